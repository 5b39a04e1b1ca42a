#include "lang/front/template/guide.h"

#include "lang/front/check/overload.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/instance.h"
#include "lang/model/type.h"

bool starts_guide(void) {
    Token *name = reader.token + at(K_EXPLICIT);
    return is_identifier(name) && name[1].id == P_LPAREN && after_brackets(name + 1)->id == P_ARROW;
}

Function *parse_guide_function(void) {
    Function *function = new_function(0, BASIC(VOID));
    function->is_user = true;
    function->scope = reader.scope;
    parse_signature(function);
    return function;
}

// guide = "explicit"? name signature ";"
void declare_guide(Template *generic) {
    take(K_EXPLICIT);
    Name name = need_identifier();
    generic->kind = TEMPLATE_GUIDE;
    generic->declaration = reader.token;
    Function *function = parse_guide_function();
    function->name = name_of(format_string("__make_%s", name_text(name)));
    function->generic = generic;
    add_function(generic->scope, function);
    need(P_SEMICOLON);
}

static void read_constructor(void *function) { parse_signature(function); }

// A base or a field, as the parameter that an aggregate's value stands for.
static void read_part(void *context) {
    Function *function = context;
    Specifiers specifiers = {0};
    take(K_PUBLIC);
    if (at(K_USING) || at(K_TEMPLATE) || at(K_STRUCT) || at(K_CLASS) || at(K_ENUM)) return;
    parse_specifiers(&specifiers);
    if (!specifiers.type || specifiers.is_static || specifiers.is_typedef) return;
    Type *type = parse_pointers(specifiers.type);
    if (take(P_ELLIPSIS)) type = intern_type((Type){.kind = TYPE_PACK, .target = type});
    if (at(K_OPERATOR) || (is_identifier(reader.token) && reader.token[1].id == P_LPAREN)) return;
    do VEC_PUSH(function->parameters, ((Parameter){.type = type}));
    while (is_identifier(advance()) && take(P_COMMA));
}

// The constructors of the primary template as patterns, or with none the list of its parts.
static Functions implicit_guides(Template *generic) {
    Functions guides = {0};
    Function *parts = new_function(0, BASIC(VOID));
    Context saved = enter_context(bind_parameters(generic, NULL), generic->declaration);
    reader.is_pattern = true;
    Token *token = generic->declaration, *opener = find_outside_brackets(token, P_LBRACE, P_SEMICOLON);
    for (; token < opener; token = after_brackets(token))
        if (token->id == P_COLON) reader.token = token + 1, attempt(read_part, parts, NULL);
    for (token++; opener->id == P_LBRACE && token->id != P_RBRACE && token->id != T_END;
         token = after_brackets(token)) {
        Name before = token[-1].id;
        reader.token = token + 1;
        if (token->id == generic->name && at(P_LPAREN) && before != P_TILDE) {
            Function *constructor = new_function(0, BASIC(VOID));
            if (attempt(read_constructor, constructor, NULL)) VEC_PUSH(guides, constructor);
        } else if (token == opener + 1 || before == P_SEMICOLON || before == P_RBRACE) {
            reader.token = token;
            attempt(read_part, parts, NULL);
        }
    }
    leave_context(&saved);
    if (!guides.count) VEC_PUSH(guides, parts);
    return guides;
}

Type *deduce_class_arguments(Template *generic, Symbol *guides, Nodes args) {
    Type *only = args.count == 1 ? args.items[0]->type : BASIC(VOID);
    if (is_class(only) && only->scope->generic == generic) return only->plain;
    Function *guide =
        guides ? choose_overload(&(Overloads){.candidates = guides->functions, .args = args.items, .count = args.count})
               : NULL;
    if (guide) return guide->result;
    Functions patterns = implicit_guides(generic);
    for (int i = 0; i < patterns.count; i++) {
        Function *pattern = patterns.items[i];
        bool takes_any = pattern->parameters.count && is_expansion(VEC_LAST(pattern->parameters).type);
        Type *arguments = takes_any || args.count <= pattern->parameters.count
                              ? deduce_arguments(generic, pattern, NULL, args.items, args.count, NULL)
                              : NULL;
        if (arguments) return instantiate_type(generic, flattened(arguments));
    }
    stop_with_error(CODE_TYPE_MISMATCH, "Write them between `<` and `>`.",
                    "the template arguments of `%s` cannot be deduced from these values", name_text(generic->name));
}
