#include "advice/uses.h"

#include "base/heap.h"

#include <string.h>

void add_member(Uses *uses, const char *name) {
    for (int i = 0; i < uses->member_count; i++)
        if (!strcmp(uses->members[i], name)) return;
    if (uses->member_count < MOST_MEMBERS) uses->members[uses->member_count++] = name;
}

static void note_member(Uses *uses, const Word *word) {
    if (is_name(word)) add_member(uses, word->text);
}

static bool is_member(const Word *word) { return is(word - 1, ". -> ::"); }

// ---- Types

// Of a lambda, of a function that is being defined, or the head of a `for`.
static bool holds_declarations(const Word *opener) {
    return opener->id == P_LPAREN &&
           (is(opener - 1, "] for") || (closer_of(opener)[1].id == P_LBRACE && !is(opener - 1, "if while switch")));
}

// If `word` is the type in a declaration, the place of the variable's name, which a parameter may lack. Else NULL.
static const Word *declared_by(const Word *word) {
    if (word->id < FIRST_IDENTIFIER || is_member(word)) return NULL;
    const Word *after = word + 1;
    if (is_name(after) && after->id != K_CONST) return after;
    while (is_indirection(after) || after->id == K_CONST) after++;
    // `a * b` and `a & b` declare something only where a declaration can start.
    bool is_parameter = is(word - 1, "( ,") && holds_declarations(opener_around(word));
    bool starts_statement = word[-1].id == T_END || is(word - 1, "; { } const static");
    return after > word + 1 && (is_parameter || starts_statement) && (is_name(after) || is(after, ", )")) ? after
                                                                                                          : NULL;
}

// After an expression of the type: `.x`, `->x` or `[i].x`.
static void note_field(Uses *uses, const Word *after) {
    if (after->id == P_LBRACKET) after = closer_of(after) + 1;
    if (is(after, ". ->") && !is(after + 2, "( <")) note_member(uses, after + 1);
}

// The fields that are used through a variable of the type, until another takes its name.
static void note_variable(Uses *uses, const Word *variable) {
    uses->has_data = true;
    for (const Word *word = variable + 1; word->id != T_END && word->depth >= variable->depth - 1; word++) {
        if (word->id != variable->id || is_member(word)) continue;
        if (declared_by(word - 1) == word || declared_by(word - 2) == word) break;
        note_field(uses, word + 1);
    }
}

// `{1, "two"}` or `{.x = 1}`.
static void note_values(Uses *uses, const Word *opener) {
    int count = 0;
    for (const Word *word = opener + 1; word->depth > opener->depth && count < MOST_MEMBERS; word++) {
        bool starts_value = word->depth == opener->depth + 1 && (word == opener + 1 || word[-1].id == P_COMMA);
        if (!starts_value) continue;
        if (word->id == P_DOT) {
            note_member(uses, word + 1);
            word += 3;
        }
        uses->value_types[count++] = word->id == T_STRING ? "const char *" : is(word, "true false") ? "bool " : NULL;
    }
    if (count > uses->value_count) uses->value_count = count;
    uses->has_data |= count > 0;
}

static bool may_be_in_angles(const Word *word) { return is_name(word) || is_indirection(word) || is(word, ", ::"); }

static const Word *angle_around(const Word *word) {
    do word--;
    while (may_be_in_angles(word));
    return word->id == P_LT && is_name(word - 1) ? word : NULL;
}

// As in `auto p = e.get<Position>()` and `e.set<Position>({1, 2})`.
static void note_template_argument(Uses *uses, const Word *word, const Word *angle) {
    const Word *call = word, *start = angle - 1;
    while (may_be_in_angles(call) || is(call, "> >>")) call++;
    uses->is_type = true;
    bool is_first = word == angle + 1 + (angle[1].id == K_CONST);
    if (!is_first || call->id != P_LPAREN ||
        !is(start, "get* try_get* set* ensure* field* emplace* assign* modified order_by"))
        return;
    uses->has_data = true;
    for (const Word *argument = call + 1; argument->depth > call->depth; argument++) {
        if (argument->id != P_LBRACE || !is(argument - 1, "( ,")) continue;
        note_values(uses, argument);
        argument = closer_of(argument);
    }
    note_field(uses, closer_of(call) + 1);
    while (is_name(start) || is(start, ". ->")) start--;
    if (start->id == P_ASSIGN && is_name(start - 1)) note_variable(uses, start - 1);
}

static void note_as_type(Uses *uses, const Word *word) {
    const Word *angle = uses->is_c ? NULL : angle_around(word), *variable = declared_by(word);
    if (angle) note_template_argument(uses, word, angle);
    if (word[1].id == P_SCOPE) {
        uses->is_type = uses->is_enum = true;
        note_member(uses, word + 2);
    }
    if (variable) uses->is_type = uses->has_data = true;
    if (variable && is_name(variable)) {
        const Word *value = variable + 1 + (variable[1].id == P_ASSIGN);
        note_variable(uses, variable);
        if (value->id == P_LBRACE) note_values(uses, value);
    }
    // `Position{1, 2}`, or C's `(Position){1, 2}`.
    bool is_cast = word[-1].id == P_LPAREN && word[1].id == P_RPAREN && !is_name(word - 2);
    if (word[1 + is_cast].id == P_LBRACE) {
        uses->is_type = true;
        note_values(uses, word + 1 + is_cast);
    }
    uses->is_defined |= is(word - 1, "} struct") && is(word + 1, "; {");
}

// ---- Arguments

// The macros of the C API that take a type with data, by the place of that argument.
static const char *const takes_type_at[] = {
    "sizeof ecs_value ECS_COMPONENT_DECLARE",
    "ecs_field ecs_field_at ecs_singleton_get* ecs_singleton_set ecs_singleton_ensure ecs_set_hooks ECS_COMPONENT*",
    "ecs_get ecs_get_mut ecs_get_pair ecs_set ecs_set_pair ecs_ensure ecs_ensure_pair ecs_emplace ecs_ref_* ecs_modified",
    "ecs_get_pair_second ecs_set_pair_second",
};

// `word` is the whole of an argument.
static void note_argument(Uses *uses, const Word *word, const Word *callee) {
    int place = place_in_list(word);
    if (uses->is_c && place < COUNT_OF(takes_type_at) && is(callee, takes_type_at[place])) {
        const Word *end = closer_of(callee + 1);
        uses->is_type = uses->has_data = true;
        if (end[-1].id == P_RBRACE && !is(callee, "ecs_set_hooks")) note_values(uses, opener_around(end - 2));
        note_field(uses, end + 1);
    }
    uses->is_callback |= place == 1 && is(callee, "ECS_SYSTEM* ECS_OBSERVER*");
    uses->is_query |= is(callee, "ecs_query_*") && word[1].id == P_RPAREN;
    uses->is_entity |= is(callee, "ecs_* ECS_* > >>") || is(callee - 1, ". ->");
    // After the world, a call of the C API names the entity that it is about, unless it is about an id.
    uses->is_subject |= place == 1 && is(callee, "ecs_*") &&
                        !is(callee, "ecs_pair ecs_new_* ecs_each* ecs_count* ecs_singleton_* *_with *_all");
    uses->needs_label |= is(callee, "ecs_get_name ecs_get_path");
}

// ---- Queries

// The components that code asks a query for: `[](Position &p)`, `it.field<Position>(0)`, `ecs_field(&it, Position, 0)`.
static void note_query_terms(Uses *uses, const Word *word, const Word *end) {
    for (; word->id != T_END && word < end; word++) {
        const Word *before = word - 1 - (word[-1].id == K_CONST);
        bool is_parameter = word[1].id == P_AMP && opener_around(word)[-1].id == P_RBRACKET && declared_by(word);
        bool is_field = before->id == P_LT && is(before - 1, "field field_at");
        bool is_c_field = before->id == P_COMMA && is(opener_around(word) - 1, "ecs_field") && place_in_list(word) == 1;
        if (word->id >= FIRST_IDENTIFIER && (is_parameter || is_field || is_c_field)) add_member(uses, word->text);
    }
}

// An entity has `each` too, but for its ids, `each([](flecs::id id) {})`, or for the targets of a relationship,
// `each<Likes>(callback)` and `each(likes, callback)`.
static bool visits_ids(const Word *opener) {
    if (opener->id != P_LPAREN || place_in_list(closer_of(opener) - 1) > 0) return true;
    if (opener[1].id != P_LBRACKET) return false;
    const Word *type = closer_of(opener + 1) + 2;
    while (is(type, "const flecs ::")) type++;
    return is(type, "id id_t");
}

static void note_method(Uses *uses, const Word *method) {
    const Word *opener = method + 1;
    uses->is_entity = uses->is_subject = true;
    uses->needs_label |= is(method, "name path");
    // A query is run with a callback, and a system with nothing or a time.
    bool runs_system =
        is(method, "run") && (opener[1].id == P_RPAREN || opener[1].id == T_INTEGER || is(opener + 1, "dt delta_time"));
    uses->is_called |= runs_system;
    if (!is(method, "each run iter find changed set_var set_group count first")) return;
    if (is(method, "each") && visits_ids(opener)) return;
    uses->is_query = true;
    if (!uses->member_count) note_query_terms(uses, method, closer_of(opener));
}

static void note_use(Uses *uses, const Word *word) {
    const Word *opener = opener_around(word);
    bool is_assigned = word[-1].id == P_ASSIGN;
    note_as_type(uses, word);
    uses->is_callback |= is_assigned && is(word - 2, "callback run on_add on_set on_remove");
    uses->is_called |= word[1].id == P_LPAREN || (is_assigned && is(word - 2, "order_by_callback group_by_callback"));
    if (opener->id == P_LPAREN && is(word - 1, "( ,") && is(word + 1, ") ,")) note_argument(uses, word, opener - 1);
    // In a description or a list of ids, or joined with an id flag.
    uses->is_entity |= (opener->id == P_LBRACE && is(word + 1, ", }")) || word[1].id == P_PIPE || word[-1].id == P_PIPE;
    if (word[1].id == P_DOT) note_method(uses, word + 2);
}

Uses find_uses(const Word *words, const char *name, bool is_c) {
    Uses uses = {name, .is_c = is_c};
    const Word *word = words;
    for (; word->id != T_END; word++) {
        if (is_member(word)) continue;
        // A use of the world, or its declaration as a pointer, but not a field such as `it->world`.
        bool is_assigned = word[1].id == P_ASSIGN, is_pointer = word[-1].id == P_STAR;
        if (!uses.world && is(word, "world ecs") && is_assigned == is_pointer) uses.world = word->text;
        if (!strcmp(word->text, name)) note_use(&uses, word);
    }
    // In C a query's fields are read in a loop of its own, away from any use of its name.
    if (is_c && uses.is_query) note_query_terms(&uses, words, word);
    if (!uses.world) uses.world = "world";
    return uses;
}
