// Terms and queries written in the query language.
#include "ecs/query/internal.h"

static void add_path(Text *text, ecs_world *world, ecs_id entity) {
    spend(20);
    char *path = ecs_is_alive(world, entity) ? ecs_path(world, 0, entity, ".", NULL) : ecs_label(world, entity);
    text_add(text, path);
    heap_free(path);
}

static void add_reference(Text *text, ecs_world *world, const term_ref *ref) {
    if (ref->flags & REF_VARIABLE && !ecs_is_wildcard(ref->id)) text_add_char(text, '$');
    if (ref->id)
        add_path(text, world, ref->id);
    else
        text_add(text, ref->name ? ref->name : "#0");
}

static void add_source(Text *text, ecs_world *world, const query_term *term) {
    uint8_t flags = term->source.flags;
    add_reference(text, world, &term->source);
    if (!(flags & (REF_UP | REF_CASCADE))) return;
    if (flags & REF_SELF) text_add(text, "|self");
    text_add(text, flags & REF_CASCADE ? "|cascade" : "|up");
    if (flags & REF_DESCENDING) text_add(text, "|desc");
    if (!term->traverse) return;
    text_add_char(text, ' ');
    add_path(text, world, term->traverse);
}

static void add_comparison(Text *text, ecs_world *world, const query_term *term) {
    bool is_match = term->first.id == ECS_PRED_MATCH, is_not = term->oper == TERM_NOT;
    add_reference(text, world, &term->source);
    text_add(text, is_match ? " ~= " : is_not ? " != " : " == ");
    if (term->second.flags & REF_NAME)
        text_format(text, "\"%s%s\"", is_match && is_not ? "!" : "", term->second.name);
    else
        add_reference(text, world, &term->second);
}

static void add_term(Text *text, ecs_world *world, const query_term *term, bool follows_or) {
    static const char *const accesses[] = {"", "[none] ", "", "[inout] ", "[in] ", "[out] "};
    if (term_is_brace(term)) {
        text_add_char(text, term->first.id == ECS_SCOPE_OPEN ? '{' : '}');
        return;
    }
    if (term_is_comparison(term)) {
        add_comparison(text, world, term);
        return;
    }
    if (!follows_or && (term->access != ACCESS_NONE || term->oper != TERM_NOT)) text_add(text, accesses[term->access]);
    if (term->oper == TERM_NOT) text_add_char(text, '!');
    if (term->oper == TERM_OPTIONAL) text_add_char(text, '?');
    if (!(term->id & ECS_PAIR) && term->id & ECS_ID_FLAGS) {
        text_add(text, term->id & ECS_TOGGLE ? "TOGGLE|" : "AUTO_OVERRIDE|");
    }
    add_reference(text, world, &term->first);
    text_add_char(text, '(');
    if (!term_has_no_source(term) || ref_is_set(&term->second)) add_source(text, world, term);
    if (ref_is_set(&term->second)) {
        text_add_char(text, ',');
        add_reference(text, world, &term->second);
    }
    text_add_char(text, ')');
}

char *query_term_to_string(ecs_world *world, const query_term *term) {
    Text text = {0};
    add_term(&text, world, term, false);
    return text_string(&text);
}

char *query_to_string(const ecs_query *query) {
    Text text = {0};
    text_add(&text, "");
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        bool follows_or = i && term[-1].oper == TERM_OR;
        if (follows_or)
            text_add(&text, " || ");
        else if (i && term[-1].first.id != ECS_SCOPE_OPEN && term->first.id != ECS_SCOPE_CLOSE)
            text_add(&text, ", ");
        add_term(&text, query->world, term, follows_or);
    }
    return text_string(&text);
}
