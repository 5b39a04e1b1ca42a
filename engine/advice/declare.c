#include "advice/declare.h"

#include "base/text.h"

#include <string.h>

enum { MOST_MEMBERS = 16 };

// What the uses of a name show it to be.
typedef struct Uses {
    const Word *words;
    const char *name;
    bool is_c, is_type, has_data, is_defined, is_enum, is_callback, is_query, is_entity, is_called;
    int value_count; // the most values that braces give it
    const char *value_types[MOST_MEMBERS];
    const char *members[MOST_MEMBERS]; // fields, constants, or the terms of a query
    int member_count;
} Uses;

static void add_member(Uses *uses, const Word *word) {
    for (int i = 0; i < uses->member_count; i++)
        if (!strcmp(uses->members[i], word->text)) return;
    if (is_name(word) && uses->member_count < MOST_MEMBERS) uses->members[uses->member_count++] = word->text;
}

// After an expression of the type: `.x`, `->x` or `[i].x`.
static void note_field(Uses *uses, const Word *after) {
    if (is(after, "[")) after = closer_of(after) + 1;
    if (is(after, ". ->") && !is(after + 2, "( <")) add_member(uses, after + 1);
}

static void note_variable(Uses *uses, const Word *variable) {
    uses->has_data = true;
    for (const Word *word = variable + 1; *word->text && word->depth >= variable->depth - 1; word++) {
        if (strcmp(word->text, variable->text) != 0 || is(word - 1, ". -> ::")) continue;
        if (is(word + 1, "= , )") && (is_capitalized(word - 1) || is_capitalized(word - 2))) break;
        note_field(uses, word + 1);
    }
}

static void note_values(Uses *uses, const Word *opener) {
    int count = 0;
    for (const Word *word = opener + 1; word->depth > opener->depth; word++) {
        if (word->depth > opener->depth + 1 || (word > opener + 1 && !is(word - 1, ",")) || count == MOST_MEMBERS)
            continue;
        if (is(word, ".")) add_member(uses, word + 1), word += 3;
        uses->value_types[count++] = *word->text == '"' ? "const char *" : is(word, "true false") ? "bool " : NULL;
    }
    if (count > uses->value_count) uses->value_count = count;
    uses->has_data |= count > 0;
}

static const Word *angle_around(const Word *word) {
    for (word--; is_name(word) || is(word, ", :: * &"); word--) {
    }
    return is(word, "<") && is_name(word - 1) ? word : NULL;
}

// As in `auto p = e.get<Position>()` and `e.set<Position>({1, 2})`.
static void note_template_argument(Uses *uses, const Word *word, const Word *angle) {
    const Word *call = word, *start = angle - 1;
    while (is_name(call) || is(call, ", :: * & >")) call++;
    uses->is_type = true;
    if (word != angle + 1 + is(angle + 1, "const") || !is(call, "(") ||
        !is(start, "get* try_get* set* ensure* field* emplace* assign* modified order_by"))
        return;
    uses->has_data = true;
    for (const Word *argument = call + 1; argument->depth > call->depth; argument++)
        if (is(argument, "{") && is(argument - 1, "( ,")) note_values(uses, argument), argument = closer_of(argument);
    note_field(uses, closer_of(call) + 1);
    while (is_name(start) || is(start, ". ->")) start--;
    if (is(start, "=")) note_variable(uses, start - 1);
}

static void note_argument(Uses *uses, const Word *word, const Word *callee) {
    bool is_second = is(word - 3, "(");
    uses->is_callback |= is_second && is(callee, "ECS_SYSTEM* ECS_OBSERVER*");
    bool takes_value =
        is(callee,
           "ecs_field ecs_field_at ecs_singleton_get* ecs_singleton_ensure ecs_set_hooks ECS_COMPONENT* sizeof") ||
        (!is_second && is(callee, "ecs_get ecs_get_mut ecs_ensure ecs_emplace ecs_ref_* ecs_modified"));
    if (uses->is_c && is_capitalized(word) && (is(word + 2, "{") ? is(callee, "ecs_*") : takes_value)) {
        uses->is_type = uses->has_data = true;
        if (is(word + 2, "{") && !is(callee, "ecs_set_hooks")) note_values(uses, word + 2);
        note_field(uses, closer_of(callee + 1) + 1);
    }
    uses->is_query |= is(callee, "ecs_query_*") && !is(word + 1, ",");
    uses->is_entity |= is(callee, "ecs_* ECS_*") || is(callee - 1, ". >") || is(callee, ">");
}

static void note_query_terms(Uses *uses, const Word *word, const Word *end) {
    for (; *word->text && word < end; word++)
        if (is_capitalized(word) &&
            (is(word + 1, "&") || is(word - 2, "field") || is(word - 3, "field ecs_field") ||
             is(word - 4, "ecs_field") || is(word - 5, "ecs_field")) &&
            !is(word - 1, "="))
            add_member(uses, word);
}

static void note_use(Uses *uses, const Word *word) {
    const Word *angle = uses->is_c ? NULL : angle_around(word), *opener = opener_around(word), *declared = word + 1;
    while (is(declared, "* & const")) declared++;
    uses->is_defined |= is(word - 1, "} struct") && is(word + 1, "; {");
    uses->is_callback |= is(word - 1, "=") && is(word - 2, "callback run on_add on_set on_remove");
    uses->is_called |= is(word + 1, "(") || (is(word - 1, "=") && is(word - 2, "order_by_callback group_by_callback"));
    if (angle) note_template_argument(uses, word, angle);
    if (is(word + 1, "::")) uses->is_type = uses->is_enum = true, add_member(uses, word + 2);
    if (is_capitalized(word) && is_name(declared) && (declared == word + 1 || is(declared + 1, "= , ) ;"))) {
        uses->is_type = true, note_variable(uses, declared);
        if (is(declared + 1, "{") || is(declared + 2, "{")) note_values(uses, declared + 1 + is(declared + 1, "="));
    }
    if (is(word + 1, "&")) uses->is_type = uses->has_data = true;
    if (is(word + 1, "{") || (is(word - 1, "(") && is(word + 1, ")") && is(word + 2, "{") && !is_name(word - 2)))
        uses->is_type = true, note_values(uses, word + 1 + is(word + 1, ")"));
    if (is(opener, "(") && is(word - 1, "( ,") && is(word + 1, ") ,")) note_argument(uses, word, opener - 1);
    uses->is_entity |= (is(opener, "{") && is(word + 1, ", }")) || is(word + 1, ". |") || is(word - 1, "|");
    if (!is(word + 1, ".") || !is(word + 2, "each run iter find changed set_var set_group count first")) return;
    uses->is_query |= !is(word + 2, "each run") || *word->text == 'q' || *word->text == 'f';
    if (uses->is_query && !uses->member_count) note_query_terms(uses, word, closer_of(word + 3));
}

static const char *struct_body(Uses *uses) {
    static const char *const axes[] = {"x", "y", "z", "w"};
    Text text = {0};
    int count = uses->value_count, axis = 0;
    if (!count && !uses->member_count) count = is(&(Word){uses->name}, "Position Velocity") ? 2 : 1;
    if (count == 1) add_member(uses, &(Word){uses->member_count ? "" : "value"});
    // Fields that are named like axes keep their usual order, whichever is used first.
    bool has_axes = true;
    for (int i = 0; i < uses->member_count; i++) {
        has_axes &= is(&(Word){uses->members[i]}, "x y z");
        if (has_axes && count < *uses->members[i] - 'w') count = *uses->members[i] - 'w';
    }
    if (has_axes) uses->member_count = 0;
    while (uses->member_count < count)
        add_member(uses, &(Word){axis < 4 ? axes[axis] : format_string("field%d", axis + 1)}), axis++;
    for (int i = 0; i < uses->member_count; i++)
        text_format(&text, " %s%s;", uses->value_types[i] ? uses->value_types[i] : "float ", uses->members[i]);
    return text_string(&text);
}

static const char *listed(Uses *uses, const char *format) {
    Text text = {0};
    for (int i = 0; i < uses->member_count; i++)
        text_add(&text, i ? ", " : ""), text_format(&text, format, uses->members[i]);
    return text_string(&text);
}

static Declaration declare_in_c(Uses *uses, const char *world, bool needs_id) {
    const char *name = uses->name;
    if (!strcmp(name, "world") || !strcmp(name, "ecs"))
        return (Declaration){format_string("ecs_world_t *%s = ecs_init();", name), "a world"};
    if (needs_id && (uses->has_data || uses->is_defined))
        return (Declaration){format_string("ECS_COMPONENT(%s, %s);", world, name), "a component"};
    if (uses->is_callback && !needs_id)
        return (Declaration){format_string("void %s(ecs_iter_t *it) { }", name), "an empty callback"};
    if (uses->is_type && !needs_id)
        return (Declaration){format_string("typedef struct {%s } %s;", struct_body(uses), name), "a struct"};
    if (uses->is_query) {
        note_query_terms(uses, uses->words, word_at(uses->words, (Position){INT32_MAX}));
        return (Declaration){format_string("ecs_query_t *%s = ecs_query(%s, { .terms = { %s } });", name, world,
                                           uses->member_count ? listed(uses, "{ ecs_id(%s) }") : "{ EcsAny }"),
                             "a query"};
    }
    if (needs_id || (uses->is_entity && is_capitalized(&(Word){name})))
        return (Declaration){format_string("ECS_TAG(%s, %s);", world, name), "a tag"};
    return (Declaration){uses->is_entity ? format_string("ecs_entity_t %s = ecs_new(%s);", name, world) : NULL,
                         "an entity"};
}

static Declaration declare_in_cpp(Uses *uses, const char *world, bool needs_id) {
    const char *name = uses->name;
    if (needs_id)
        return (Declaration){
            format_string(uses->is_type || uses->is_defined ? "%s.component<%s>();" : "%s.entity(\"%s\");", world,
                          name),
            "an entity of the world"};
    if (uses->is_enum)
        return (Declaration){format_string("enum class %s { %s };", name, listed(uses, "%s")), "an enum"};
    if (uses->is_type && !uses->has_data && !is(&(Word){name}, "Position Velocity"))
        return (Declaration){format_string("struct %s { };", name), "a tag"};
    if (uses->is_type) return (Declaration){format_string("struct %s {%s };", name, struct_body(uses)), "a struct"};
    if (uses->is_query)
        return (Declaration){format_string("auto %s = %s.query<%s>();", name, world, listed(uses, "%s")), "a query"};
    const char *label = is_capitalized(&(Word){name}) ? format_string("\"%s\"", name) : "";
    return (Declaration){
        uses->is_entity ? format_string("flecs::entity %s = %s.entity(%s);", name, world, label) : NULL, "an entity"};
}

Declaration declaration_for(const Word *words, const char *name, bool is_c, bool needs_id) {
    Uses uses = {words, name, is_c};
    const char *world = NULL;
    for (const Word *word = words; *word->text; word++) {
        if (!world && is(word, "world ecs") && !is(word - 1, ". -> ::") && !is(word + 1, "=") == !is(word - 1, "*"))
            world = word->text;
        if (!strcmp(word->text, name) && !is(word - 1, ". -> ::")) note_use(&uses, word);
    }
    if (uses.is_called || !strcmp(name, "it")) return (Declaration){0};
    if (is(&(Word){name}, "delta_time dt"))
        return (Declaration){format_string("float %s = 1.0f / 60;", name), "a time step"};
    return (is_c ? declare_in_c : declare_in_cpp)(&uses, world ? world : "world", needs_id);
}
