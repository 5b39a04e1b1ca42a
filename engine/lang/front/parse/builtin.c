#include "lang/front/parse/builtin.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/primary.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/instance.h"
#include "lang/model/title.h"
#include "lang/model/type.h"

// offsetof = "__builtin_offsetof" "(" type "," name ")"
static Node *parse_offsetof(void) {
    need(P_LPAREN);
    Type *type = parse_type();
    uint64_t offset = 0;
    need(P_COMMA);
    do {
        Name name = need_identifier();
        Symbol *field = is_class(type) ? find_member(type->scope, name) : NULL;
        if (field) offset += (uint64_t)base_offset(type, field->owner->type);
        if (!field || field->kind != SYMBOL_FIELD)
            fail(CODE_UNKNOWN_MEMBER, "`%s` has no field `%s`", lang_type_name(type), name_text(name));
        offset += (uint64_t)field->value;
        type = field->type;
        for (; type->kind == TYPE_ARRAY && take(P_LBRACKET); need(P_RBRACKET))
            type = type->target, offset += (uint64_t)parse_constant() * lang_size(type);
    } while (take(P_DOT));
    need(P_RPAREN);
    return constant_node(BASIC(ULONG), offset);
}

// generic = "_Generic" "(" assignment ("," (type | "default") ":" assignment)+ ")"
static Node *parse_generic(void) {
    need(P_LPAREN);
    Type *type = rvalue(parse_unevaluated(parse_assignment))->type->plain;
    // To C, an enum or a character type is an integer type by another name.
    Type *alike = is_integral(type) ? program.basics[scalar_kind(type)] : type;
    Token *chosen = NULL, *fallback = NULL;
    while (take(P_COMMA)) {
        Type *listed = take(K_DEFAULT) ? NULL : parse_type();
        bool fits =
            listed && (listed == type || listed == alike ||
                       (is_integral(listed) && !qualifiers(listed) && program.basics[scalar_kind(listed)] == type));
        Token **choice = !listed ? &fallback : fits ? &chosen : NULL;
        need(P_COLON);
        if (choice) *choice = reader.token;
        reader.token = find_outside_brackets(reader.token, P_COMMA, T_END);
    }
    need(P_RPAREN);
    Token *end = reader.token;
    if (!chosen && !fallback) fail(CODE_TYPE_MISMATCH, "this `_Generic` has no choice for `%s`", lang_type_name(type));
    reader.token = chosen ? chosen : fallback;
    Node *value = parse_assignment();
    reader.token = end;
    return value;
}

static const char *plain_name(Function *function) {
    if (function == program.top || function == program.scratch) return program.is_snippet ? "main" : "";
    if (!function->owner || function->owner->scope->is_closure) return member_title(function->name);
    return function_title(function) +
           strlen(function->owner->scope->name ? name_text(function->owner->scope->name) : "<unnamed>") + strlen("::");
}

// A pattern's parameters are written by their names.
static void write_pattern(Text *out, Type *type, const Template *generic) {
    Name names[LIMIT_ARGUMENTS] = {0};
    for (int i = 0; generic && i < generic->parameters.count; i++) names[i] = generic->parameters.items[i].name;
    text_add(out, pattern_title(type, names));
}

static void write_bindings(Text *out, const Template *generic, const Type *arguments) {
    for (int i = 0; i < generic->parameters.count; i++) {
        const TemplateParameter *parameter = &generic->parameters.items[i];
        text_add(out, out->count ? "; " : " [with ");
        if (parameter->value_type)
            write_pattern(out, parameter->value_type, generic), text_add(out, parameter->is_pack ? " ..." : " ");
        text_format(out, parameter->is_pack ? "%s = {%s}" : "%s = %s",
                    parameter->name ? name_text(parameter->name) : "auto:1", lang_type_name(arguments->items[i]));
    }
}

// Programs cut a type's name out of the text, and count on what g++ adds about the result.
static void write_result_alias(Text *out, Type *result) {
    if (lang_is(result, "std::string")) text_add(out, "; std::string = std::__cxx11::basic_string<char>");
    if (lang_is(result, "std::string_view")) text_add(out, "; std::string_view = std::basic_string_view<char>");
}

// The class or namespace, with a template's parameters in place of its arguments.
static void write_home(Text *out, Scope *home, const Template *generic) {
    const char *title = scope_title(generic ? generic->scope : home);
    text_format(out, "%s%s", title, *title ? "::" : "");
    for (int i = 0; generic && i < generic->parameters.count; i++) {
        Name name = generic->parameters.items[i].name;
        text_format(out, "%s%s%s", i ? "" : name_text(home->name), i ? ", " : "<",
                    name ? name_text(name) : "<unnamed>");
    }
    if (generic) text_add(out, ">::");
}

// As g++ writes it: `int Box<T>::size() const [with T = char]`.
static const char *pretty_name(Function *function) {
    if (function == program.top || function == program.scratch) return program.is_snippet ? "int main()" : "top level";
    Function *written = function->pattern ? function->pattern : function;
    Scope *home = function->owner ? function->owner->scope : enclosing(function->scope, SCOPE_NAMESPACE);
    Template *outer = home->generic && home->parent->generic->parameters.count ? home->parent->generic : NULL;
    Text text = {0}, with = {0};
    if (function->owner && !function->is_method) text_add(&text, "static ");
    if (function->is_virtual && !outer) text_add(&text, "virtual ");
    if (function->is_constexpr) text_add(&text, "constexpr ");
    if (function->name < FIRST_KEYWORD || function->name >= FIRST_IDENTIFIER)
        write_pattern(&text, written->result, written->generic), text_add_char(&text, ' ');
    write_home(&text, home, outer);
    text_format(&text, "%s(", plain_name(function));
    for (int i = 0; i < written->parameters.count; i++)
        text_add(&text, i ? ", " : ""),
            write_pattern(&text, written->parameters.items[i].type->plain, written->generic);
    text_add(&text, function->is_const ? ") const" : ")");
    if (written->generic) write_bindings(&with, written->generic, function->arguments);
    if (outer) write_bindings(&with, outer, home->parent->type);
    if (with.count) write_result_alias(&with, written->result), text_add_char(&with, ']');
    return format_string("%s%s", text_string(&text), text_string(&with));
}

static Node *text_node(const char *text) { return string_node(text, (uint32_t)strlen(text)); }

// In a default argument, these tell of the call.
static Node *parse_place(const char *what) {
    Position place = reader.call_site.line ? reader.call_site : here;
    need(P_LPAREN);
    need(P_RPAREN);
    if (!strcmp(what, "LINE")) return constant_node(BASIC(INT), (uint64_t)place.line);
    if (!strcmp(what, "COLUMN")) return constant_node(BASIC(INT), place.column);
    if (!strcmp(what, "FILE"))
        return rvalue(text_node(place.file ? sources.files[place.file].name : in_language("main.cpp", "main.c")));
    return rvalue(text_node(!strcmp(what, "FUNCTION") ? plain_name(reader.function) : pretty_name(reader.function)));
}

Node *parse_builtin(Name name) {
    static const char prefix[] = "__builtin_";
    const char *text = name_text(name);
    if (!strcmp(text, "__null")) return null_macro_node();
    if (!strcmp(text, "_Generic")) return parse_generic();
    if (!strcmp(text, "__func__")) return text_node(plain_name(reader.function));
    if (!strcmp(text, "__PRETTY_FUNCTION__"))
        return text_node(dialect() == DIALECT_C ? plain_name(reader.function) : pretty_name(reader.function));
    if (!strcmp(text, "__builtin_offsetof")) return parse_offsetof();
    if (is_listed("__builtin_LINE __builtin_COLUMN __builtin_FILE __builtin_FUNCTION __builtin_FUNCSIG", text))
        return parse_place(text + strlen(prefix));
    if (is_listed("__builtin_* __atomic_* __sync_* __asm __asm__ __label__", text))
        fail(CODE_UNSUPPORTED, "`%s` is not supported here", text);
    return NULL;
}
