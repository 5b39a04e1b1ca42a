#include "lang/model/title.h"

#include "lang/model/type.h"

// Aliases can double a name's length with each line of source.
enum { LONGEST_TITLE = 1000 };

static void write_type(Text *out, Type *type);

static void write_types(Text *out, Type **types, int count) {
    for (int i = 0; i < count && out->count < LONGEST_TITLE; i++) {
        if (i && !(types[i]->kind == TYPE_PACK && !types[i]->count && !types[i]->target)) text_add(out, ", ");
        write_type(out, types[i]);
    }
}

static void write_parameters(Text *out, Type *function) {
    text_add_char(out, '(');
    write_types(out, function->items, function->count);
    text_add(out, function->number & FUNCTION_IS_NOEXCEPT ? ") noexcept" : ")");
}

const char *member_title(Name name) {
    if (name >= FIRST_IDENTIFIER || name == K_THIS) return name_text(name);
    if (name >= FIRST_KEYWORD)
        return name == NAME_CONSTRUCTOR ? "constructor" : name == NAME_DESTRUCTOR ? "destructor" : "conversion";
    return format_string("operator%s%s", name_text(name), name == P_LPAREN ? ")" : name == P_LBRACKET ? "]" : "");
}

static void write_scope(Text *out, Scope *scope) {
    Scope *parent = scope->parent;
    while (parent->kind >= SCOPE_BLOCK && (!parent->function || parent->function->owner)) parent = parent->parent;
    if (parent->kind != SCOPE_NAMESPACE ||
        (parent != program.global && parent != program.library && parent != program.global->parent)) {
        nest();
        write_scope(out, parent);
        unnest();
        text_add(out, "::");
    }
    if (scope->function) {
        text_add(out, member_title(scope->function->name));
        write_parameters(out, without_noexcept(function_type(scope->function)));
    } else if (scope->name)
        text_add(out, name_text(scope->name));
    else
        text_add(out, scope->is_closure ? "<lambda>" : scope->kind == SCOPE_NAMESPACE ? "{anonymous}" : "<unnamed>");
    if (scope->generic) {
        text_add_char(out, '<');
        Type **arguments = scope->type->items;
        int count = scope->type->count;
        write_types(out, arguments, count - (scope->path && lang_is(arguments[count - 1], "std::allocator")));
        if (scope->is_in_template && out->items[out->count - 1] == '>') text_add_char(out, ' ');
        text_add_char(out, '>');
    }
}

static void write_value(Text *out, const Type *value) {
    Type *type = value->target;
    const char *name;
    int64_t number;
    if (type && type->kind == TYPE_BOOL) return text_add(out, value->number ? "true" : "false");
    if (type && type->kind == TYPE_CHAR && value->number >= ' ') return text_format(out, "'%c'", (char)value->number);
    for (int i = 0; type && lang_enumerator(type, i, &name, &number); i++) {
        const char *scope = scope_title(type->scope->is_scoped ? type->scope : type->scope->parent);
        if (number == value->number) return text_format(out, "%s%s%s", scope, *scope ? "::" : "", name);
    }
    text_format(out, "%lld", (long long)value->number);
}

// Or a reference. One to a function stands between the result and the parameters.
static void write_pointer(Text *out, Type *type) {
    static const char *const marks[] = {"*", "&", "&&"};
    Type *target = type->target;
    bool is_function = target->kind == TYPE_FUNCTION;
    write_type(out, is_function ? target->target : target);
    text_format(out, is_function ? " (%s)" : "%s", marks[type->kind - TYPE_POINTER]);
    if (is_function) write_parameters(out, target);
    if (type->is_const) text_add(out, " const");
    if (type->is_volatile) text_add(out, " volatile");
}

// A pointer to a member, a function, an expansion or an array: its target, and then something more.
static void write_suffixed(Text *out, Type *type) {
    write_type(out, type->target);
    switch (type->kind) {
    case TYPE_MEMBER: text_format(out, " %s::*", lang_type_name(type->items[0])); break;
    case TYPE_FUNCTION: write_parameters(out, type); break;
    case TYPE_UNKNOWN: text_add(out, "<...>"); break;
    case TYPE_PACK: text_add(out, "..."); break;
    default: text_format(out, type->count < 0 ? "[]" : "[%d]", type->count);
    }
}

static void write_type(Text *out, Type *type) {
    static const char *const basic_names[] = {"void",
                                              "bool",
                                              "char",
                                              "signed char",
                                              "unsigned char",
                                              "short",
                                              "unsigned short",
                                              "int",
                                              "unsigned int",
                                              "long",
                                              "unsigned long",
                                              "long long",
                                              "unsigned long long",
                                              "float",
                                              "double",
                                              "std::nullptr_t"};
    bool is_prefixed = type->kind != TYPE_POINTER && type->kind != TYPE_ARRAY;
    if (type->is_const && is_prefixed) text_add(out, "const ");
    if (type->is_volatile && is_prefixed) text_add(out, "volatile ");
    nest();
    if (type->kind <= TYPE_NULLPTR)
        text_add(out, !type->number            ? basic_names[type->kind]
                      : type->number == K_LONG ? "long double"
                                               : name_text((Name)type->number));
    else if (type->scope)
        write_scope(out, type->scope);
    else if (type->kind <= TYPE_RVALUE_REF)
        write_pointer(out, type);
    else if (type->kind == TYPE_VALUE)
        write_value(out, type);
    else if (type->target)
        write_suffixed(out, type);
    else if (type->kind == TYPE_PACK)
        write_types(out, type->items, type->count);
    else if (type->kind == TYPE_PARAMETER && type->number < LIMIT_ARGUMENTS && program.parameter_names[type->number])
        text_add(out, name_text(program.parameter_names[type->number]));
    else
        text_add(out, type->kind == TYPE_AUTO ? "auto" : "T");
    unnest();
}

const char *scope_title(Scope *scope) {
    if (!scope->title) {
        Text text = {0};
        if (scope->parent && scope != program.global) write_scope(&text, scope);
        scope->title = text_string(&text);
    }
    return scope->title;
}

const char *type_list_text(Type **types, int count) {
    Text text = {0};
    write_types(&text, types, count);
    return text_string(&text);
}

const char *pattern_title(Type *type, const Name *names) {
    memcpy(program.parameter_names, names, sizeof program.parameter_names);
    const char *title = type_list_text(&type, 1);
    memset(program.parameter_names, 0, sizeof program.parameter_names);
    return title;
}

const char *lang_type_name(Type *type) {
    if (!type->name) type->name = type_list_text(&type, 1);
    return type->name;
}

const char *function_title(Function *function) {
    if (function->title) return function->title;
    Scope *owner = function->owner ? function->owner->scope : NULL;
    if (!owner) return function->title = member_title(function->name);
    if (owner->is_closure) return function->title = "lambda";
    const char *class_name = owner->name ? name_text(owner->name) : "<unnamed>";
    const char *name = function->name == NAME_CONSTRUCTOR  ? class_name
                       : function->name == NAME_DESTRUCTOR ? format_string("~%s", class_name)
                       : function->name == NAME_CONVERSION
                           ? format_string("operator %s", lang_type_name(function->result))
                           : member_title(function->name);
    return function->title = format_string("%s::%s", class_name, name);
}
