// A query's terms, as text and as data.
#include "base/heap.h"
#include "trace/recorder.h"

static const char *variable_of(const term_ref *reference) {
    return reference->flags & REF_VARIABLE && reference->variable >= 0 ? reference->name : NULL;
}

static void add_reference(Text *out, ecs_world *world, const term_ref *reference) {
    if (reference->variable == 0 && reference->flags & REF_VARIABLE)
        text_add(out, "$this");
    else if (variable_of(reference) || (!reference->id && reference->name))
        text_format(out, "%s%s", variable_of(reference) ? "$" : "", reference->name);
    else
        label_entity(out, world, reference->id, false);
}

// A comparison, a brace, or a term that stands for the ids of another entity.
static bool is_special(const query_term *term) {
    return (term->first.id >= ECS_PRED_EQ && term->first.id <= ECS_SCOPE_CLOSE) || term->oper >= TERM_AND_FROM;
}

static void add_id(Text *out, ecs_world *world, const query_term *term) {
    if (!variable_of(&term->first) && !variable_of(&term->second)) return label_id(out, world, term->id);
    if (term->id & ECS_PAIR) text_add_char(out, '(');
    add_reference(out, world, &term->first);
    if (!(term->id & ECS_PAIR)) return;
    text_add_char(out, ',');
    add_reference(out, world, &term->second);
    text_add_char(out, ')');
}

char *term_text(ecs_world *world, const ecs_query *query, int index) {
    const query_term *term = &query->terms[index];
    if (is_special(term)) return query_term_to_string(world, term);
    Text out = {0};
    text_add(&out, term->oper == TERM_NOT ? "!" : term->oper == TERM_OPTIONAL ? "?" : "");
    add_id(&out, world, term);
    if (!term_matches_this(term) && !term_has_no_source(term)) {
        text_add(&out, " on ");
        add_reference(&out, world, &term->source);
    } else if ((term->source.flags & REF_UP) && (term->traverse != ECS_IS_A || !(term->source.flags & REF_SELF))) {
        text_add(&out, term->source.flags & REF_SELF ? "(self|" : "(");
        text_add(&out, term->source.flags & REF_CASCADE ? "cascade" : "up");
        if (term->traverse != ECS_CHILD_OF) text_add_char(&out, ' '), label_entity(&out, world, term->traverse, false);
        text_add_char(&out, ')');
    }
    return text_string(&out);
}

static void write_source(Json *json, ecs_world *world, const query_term *term) {
    if (term_has_no_source(term))
        json_string(json, "source", "none");
    else if (!term_matches_this(term) && term->source.flags & REF_VARIABLE)
        json_string(json, "source", "variable");
    else if (!term_matches_this(term))
        json_entity(json, "source", term->source.id);
    if (!(term->source.flags & REF_UP)) return;
    json_number(json, "up", (uint64_t)catalog_id(world, term->traverse));
    json_flag(json, "notSelf", !(term->source.flags & REF_SELF));
}

void json_terms(Json *json, const ecs_query *query) {
    static const char *const accesses[] = {NULL, "none", NULL, "inout", "in", "out"};
    json_open(json, "terms", "[");
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        const char *oper = term->oper == TERM_NOT ? "not" : term->oper == TERM_OPTIONAL ? "optional" : "and";
        char *text = term_text(query->world, query, i);
        json_open(json, NULL, "{");
        json_string(json, "text", text);
        heap_free(text);
        if (term->id) json_number(json, "id", (uint64_t)catalog_id(query->world, term->id));
        json_string(json, "oper", term->traits & TERM_IN_OR ? "or" : oper);
        json_flag(json, "orNext", term->oper == TERM_OR);
        json_flag(json, "filter", term->access == ACCESS_FILTER);
        if (accesses[term->access]) json_string(json, "access", accesses[term->access]);
        json_flag(json, "special", is_special(term));
        json_flag(json, "inBraces", term->traits & TERM_IN_SCOPE);
        write_source(json, query->world, term);
        json_raw(json, "}");
    }
    json_raw(json, "]");
}
