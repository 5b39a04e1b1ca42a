// Terms as the C API writes them.
#include "native/flecs/query/builder.h"
#include "native/flecs/query/query.h"

#include <string.h>

enum { FLAG_SHIFT = 56 };

// The layouts of ecs_term_ref_t and ecs_term_t.
typedef struct {
    ecs_id id;
    LangPtr name;
} Reference;

typedef struct {
    ecs_id id;
    Reference source, first, second;
    ecs_id traverse;
    int16_t access, oper;
    int8_t field;
} Term;

static term_ref read_reference(Reference given) {
    return (term_ref){.id = given.id << 8 >> 8,
                      .flags = (uint8_t)(given.id >> FLAG_SHIFT),
                      .name = given.name ? format_string("%s", lang_string(given.name, NULL)) : NULL};
}

static Reference shown_reference(term_ref ref) {
    return (Reference){ref.id | (ecs_id)ref.flags << FLAG_SHIFT, bind_lasting_text(ref.name)};
}

// The terms end at the first that names no id.
void native_set_terms(LangCall *call) {
    query_desc *desc = &take_builder(call)->query;
    desc->entity = call->args[1].u;
    for (desc->term_count = 0; desc->term_count < QUERY_MAX_TERMS; desc->term_count++) {
        Term given;
        memcpy(&given, lang_read(lang_offset(call->args[0].p, (int64_t)sizeof given * desc->term_count), sizeof given),
               sizeof given);
        if (!given.id && !given.first.id && !given.first.name) return;
        desc->terms[desc->term_count] = (query_term){.id = given.id,
                                                     .source = read_reference(given.source),
                                                     .first = read_reference(given.first),
                                                     .second = read_reference(given.second),
                                                     .traverse = given.traverse,
                                                     .oper = (uint8_t)given.oper % (TERM_NOT_FROM + 1),
                                                     .access = (uint8_t)given.access % (ACCESS_WRITE + 1)};
    }
}

void native_copy_terms(LangCall *call) {
    const ecs_query *query = take_query(call)->query;
    call->result.p = lang_alloc((uint64_t)query->term_count * sizeof(Term));
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        Term shown;
        memset(&shown, 0, sizeof shown);
        shown.id = term->id;
        shown.source = shown_reference(term->source);
        shown.first = shown_reference(term->first);
        shown.second = shown_reference(term->second);
        shown.traverse = term->traverse;
        shown.access = term->access;
        shown.oper = term->oper;
        shown.field = term->field;
        memcpy(lang_write(lang_offset(call->result.p, (int64_t)sizeof shown * i), sizeof shown), &shown, sizeof shown);
    }
}
