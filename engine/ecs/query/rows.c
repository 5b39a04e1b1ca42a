// Terms that tell the rows of one table apart: comparisons, toggles and ids that do not fragment.
#include "ecs/query/internal.h"
#include "ecs/storage/record.h"
#include "ecs/storage/sparse.h"

static int lower_case(char c) { return c >= 'A' && c <= 'Z' ? c | 32 : c; }

static bool contains_ignoring_case(const char *text, const char *part) {
    for (;; text++) {
        int i = 0;
        while (part[i] && lower_case(text[i]) == lower_case(part[i])) i++;
        spend(1 + i);
        if (!part[i] || !*text) return !part[i];
    }
}

static bool passes(const query_search *search, row_test test, const ecs_record *record, ecs_id entity) {
    spend(2);
    switch (test.kind) {
    case ROW_IN_SET: return record && ecs_sparse_find(record, entity);
    case ROW_IS: return entity == test.id;
    case ROW_ENABLED: return ecs_is_enabled(search->world, entity, test.id);
    default: {
        const char *name = ecs_identifier(search->world, entity, ECS_NAME);
        return name && contains_ignoring_case(name, search->term->second.name);
    }
    }
}

void offer_rows(query_search *search, query_range range, row_test test, ecs_id id, ecs_id holder) {
    const ecs_record *record = test.kind == ROW_IN_SET ? ecs_record_of(search->world, test.id) : NULL;
    if (!range.table) return;
    bool in_run = false;
    for (int row = range.offset; row < range_end(range) && row < range.table->count; row++) {
        // flecs reads toggles 64 rows at a time, and no result spans two such blocks.
        bool continues = in_run && (test.kind != ROW_ENABLED || row % 64);
        in_run = passes(search, test, record, range.table->entities[row]) == test.wanted;
        if (in_run && continues)
            VEC_LAST(search->options).range.count++;
        else if (in_run)
            offer(search, (query_range){range.table, row, 1}, id, holder);
    }
}

void offer_comparison(query_search *search, query_range source) {
    const query_term *term = search->term;
    const term_ref *right = &term->second;
    row_test test = {term->first.id == ECS_PRED_MATCH ? ROW_NAME_HAS : ROW_IS, term->oper != TERM_NOT, right->id};
    if (right->variable >= 0)
        test.id = search->bindings[right->variable].entity;
    else if (right->flags & REF_NAME && test.kind == ROW_IS)
        test.id = lookup_name(search->world, right->name);

    if (ecs_is_wildcard(right->id)) {
        if (!(term->traits & TERM_IN_OR)) offer(search, source, term->id, 0);
    } else if (source.table) {
        offer_rows(search, source, test, term->id, 0);
    } else if (test.kind == ROW_IS && test.wanted && test.id && ecs_is_alive(search->world, test.id)) {
        offer(search, entity_range(search->world, test.id), term->id, 0);
    }
}

// The term has matched by type already. An optional one gives the rows where the id is on, and then, unset, the others.
void list_toggle_options(query_search *search, const query_term *term) {
    const query_iter *it = search->it;
    ecs_id id = it->ids[term->field], holder = it->sources[term->field];
    query_range range = term->source.variable < 0 ? (query_range){0} : search->bindings[term->source.variable].range;
    search->term = term;
    if (!(it->set_fields & field_bit(term)) || (!holder && !range.table)) {
        offer(search, (query_range){0}, id, 0)->absent = !(it->set_fields & field_bit(term));
        return;
    }
    for (int enabled = term->oper != TERM_NOT; enabled >= (term->oper != TERM_NOT && term->oper != TERM_OPTIONAL);
         enabled--) {
        int start = search->options.count;
        // An id from an ancestor must be on there. Even then the entity's own bit, if it has one, can switch it off.
        bool holder_is_on = !holder || holder == ECS_WILDCARD || ecs_is_enabled(search->world, holder, id);
        bool has_bits = range.table && ecs_table_find(range.table, ECS_TOGGLE | id, 0) >= 0;
        if (has_bits && holder_is_on && (enabled || !holder))
            offer_rows(search, range, (row_test){ROW_ENABLED, enabled, id}, id, 0);
        else if (holder_is_on == enabled)
            offer(search, (query_range){0}, id, 0);
        for (int i = start; i < search->options.count; i++) search->options.items[i].absent = !enabled;
    }
}
