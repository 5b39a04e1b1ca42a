#include "lang/front/parse/prototype.h"

#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/model/type.h"

// Notes each global `name(...) {`. It does not mind brackets that do not match, which the parser will report.
static void find_definitions(Token *first) {
    Token *token = first, *opener = NULL;
    for (int depth = 0; token->id != T_END; token++) {
        Name id = token->id;
        if (id == P_LPAREN && !depth && token > first) opener = token;
        if (id == P_LPAREN || (id == P_LBRACE && (depth || token == first || token[-1].id != T_STRING))) depth++;
        if (depth && (id == P_RPAREN || id == P_RBRACE)) depth--;
        if (id != P_RPAREN || depth || !opener) continue;
        Name next = token[1].id;
        if (next == P_LBRACE || next == K_NOEXCEPT || next == P_ARROW || next == K_TRY)
            map_put(&program.definitions, opener[-1].id, opener);
    }
}

// The `(` of a definition of that name, in any translation unit; or NULL.
static Token *definition_of(Name name) {
    for (int unit = 0; !program.has_found_definitions && unit <= LIMIT_FILES; unit++)
        if (program.unit_tokens[unit]) find_definitions(program.unit_tokens[unit]);
    program.has_found_definitions = true;
    return map_get(&program.definitions, name);
}

static bool takes_the_same(const Function *prototype, const Function *own) {
    if (prototype->has_open_parameters) return true;
    if (prototype->parameters.count != own->parameters.count) return own->generic && prototype->is_variadic;
    for (int i = 0; i < own->parameters.count; i++) {
        Type *written = prototype->parameters.items[i].type, *type = own->parameters.items[i].type;
        bool is_alike = type->is_dependent || (is_integral(written) ? is_integral(type) : written->kind == type->kind);
        if (!is_alike || (is_class(written) && written->plain != type->plain)) return false;
    }
    return true;
}

bool restates_library(const Function *prototype) {
    if (prototype->name < FIRST_IDENTIFIER || prototype->generic || definition_of(prototype->name)) return false;
    Symbol *symbol = find_own(program.library, prototype->name);
    for (int i = 0; symbol && i < symbol->functions.count; i++)
        if (takes_the_same(prototype, symbol->functions.items[i])) return true;
    return false;
}

static void read_signature(void *function) { parse_signature(function); }

void borrow_parameters(Function *prototype) {
    static Diagnostic unknown_type;
    Token *after = reader.token, *definition = definition_of(prototype->name);
    if (!definition) return;
    Position position = here;
    Function *defined = new_function(prototype->name, prototype->result);
    reader.token = definition;
    if (attempt(read_signature, defined, &unknown_type)) {
        prototype->parameters = defined->parameters;
        prototype->has_open_parameters = defined->has_open_parameters;
    }
    reader.token = after;
    here = position;
}
