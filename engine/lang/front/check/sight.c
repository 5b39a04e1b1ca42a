#include "lang/front/check/sight.h"

#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"

// The lowest byte is left for the unit.
static uint64_t key_of(const Scope *scope, uint32_t number, bool is_function) {
    return (uint64_t)scope->serial << 36 | (uint64_t)number << 9 | (uint64_t)is_function << 8;
}

static bool is_tracked(const Scope *scope) {
    return scope->kind == SCOPE_NAMESPACE && !scope->path && !belongs_to_library();
}

static Token *first_seen(uint64_t key) { return map_get(&program.first_seen, key | reader.token->unit); }

static void record(Sighting sighting) {
    bool is_first = !first_seen(sighting.key);
    if (is_first) map_put(&program.first_seen, sighting.key | reader.token->unit, reader.token);
    // Units are read one after another, so a function holds the default arguments of the latest.
    for (int i = 0; sighting.parameters && i < sighting.function->parameters.count; i++) {
        Token *fallback = sighting.parameters[i].fallback;
        if (fallback || is_first) sighting.function->parameters.items[i].fallback = fallback;
    }
    if (program.has_units) VEC_PUSH(program.sightings, sighting);
}

void note_name(Scope *scope, Name name) {
    if (is_tracked(scope)) record((Sighting){key_of(scope, name, false)});
}

void note_function(Scope *scope, Function *function, const Function *written) {
    if (!is_tracked(scope)) return;
    size_t size = written && program.has_units ? (size_t)written->parameters.count * sizeof(Parameter) : 0;
    note_name(scope, function->name);
    record((Sighting){key_of(scope, function->serial, true), function,
                      size ? heap_copy(written->parameters.items, size) : NULL});
}

void repeat_sightings(int first, int end) {
    int count = program.sightings.count;
    spend(end - first);
    for (int i = first; i < end; i++) record(program.sightings.items[i]);
    program.sightings.count = count;
}

static bool is_read_late(void) { return reader.scope->is_in_template || reader.call_site.line; }

bool may_be_out_of_sight(void) { return !belongs_to_library() && (program.has_units || is_read_late()); }

// A constraint is read from a copy of its tokens, which has no place among the unit's.
static bool comes_later(const Token *declaration) {
    uintptr_t place = (uintptr_t)reader.token;
    return place >= (uintptr_t)program.unit_tokens[reader.token->unit] && place < (uintptr_t)declaration;
}

static bool is_seen(Scope *scope, uint64_t key, Sight sight) {
    if (sight == SEEN_ANYWHERE || !may_be_out_of_sight() || !is_tracked(scope)) return true;
    Token *declaration = first_seen(key);
    return declaration && !(is_read_late() && comes_later(declaration));
}

bool is_name_in_sight(Scope *scope, Name name) { return is_seen(scope, key_of(scope, name, false), SEEN_BEFORE); }

bool is_function_in_sight(Scope *scope, const Function *function, Sight sight) {
    return function->is_friend || is_seen(scope, key_of(scope, function->serial, true), sight);
}

bool is_dependent_text(Token *token, Token *end) {
    for (; reader.scope->is_in_template && token < end; token++) {
        Symbol *symbol = is_identifier(token) ? find_unqualified(token->id, false) : NULL;
        if (token->id == K_THIS || (symbol && symbol->owner->is_in_template)) return true;
    }
    return false;
}
