#include "lang/front/parse/unit.h"

#include "lang/front/check/sight.h"
#include "lang/front/parse/reader.h"

typedef struct Declaration {
    Token *start, *end;
    int first_sighting, end_sighting;
    struct Declaration *next;
} Declaration;

// From its scope and its tokens up to its body or its end. Thousands of templates may start alike.
static uint64_t key_of(const Token *token) {
    uint64_t key = reader.scope->serial;
    for (; token->id != T_END; token++) {
        key = key * 0x9E3779B97F4A7C15U + token->id;
        if (token->id == P_SEMICOLON || token->id == P_LBRACE) break;
    }
    return key;
}

static bool same_token(const Token *a, const Token *b) {
    if (a->id != b->id) return false;
    return a->id == T_STRING ? !strcmp(a->string.bytes, b->string.bytes) : a->integer == b->integer;
}

bool skip_known_declaration(void) {
    if (!program.has_units || belongs_to_library()) return false;
    for (Declaration *known = map_get(&program.declarations, key_of(reader.token)); known; known = known->next) {
        Token *theirs = known->start, *ours = reader.token;
        while (theirs < known->end && same_token(theirs, ours)) theirs++, ours++;
        spend(1 + (int)(ours - reader.token) / 4);
        if (theirs != known->end || known->start->unit == reader.token->unit) continue;
        repeat_sightings(known->first_sighting, known->end_sighting);
        reader.token = ours;
        return true;
    }
    return false;
}

// What is `static` belongs to each unit anew, and a namespace may hold such a thing.
void remember_declaration(Token *start, int first_sighting) {
    bool has_own_constant = reader.has_own_constant;
    reader.has_own_constant = false;
    if (!program.has_units || has_own_constant || !start->unit || (start->id == K_EXTERN && start[1].id == T_STRING) ||
        start->id == K_USING)
        return;
    for (Token *token = start; token < reader.token && token->id != P_LBRACE && token->id != P_LPAREN; token++)
        if (token->id == K_STATIC || token->id == K_NAMESPACE) return;
    Declaration known = {start, reader.token, first_sighting, program.sightings.count,
                         map_get(&program.declarations, key_of(start))};
    map_put(&program.declarations, key_of(start), heap_copy(&known, sizeof known));
}
