// Change detection. Tables and columns count their changes; a query remembers the counts that it last saw.
#include "ecs/query/internal.h"
#include "ecs/storage/table.h"

static ecs_column *column_of(ecs_world *world, const ecs_table *table, ecs_id source, ecs_id id) {
    if (source) table = entity_range(world, source).table;
    return table ? ecs_table_column(table, id) : NULL;
}

// The column that a cached term reads, or NULL.
static const ecs_column *read_column(const ecs_query *query, const cache_entry *entry, const cache_match *match,
                                     const query_term *term) {
    bool reads = term->access == ACCESS_DEFAULT || term->access == ACCESS_READ || term->access == ACCESS_READ_WRITE;
    if (!reads || !(query->cache->fields & match->set_fields & field_bit(term))) return NULL;
    return column_of(query->world, entry->table, match->fields[term->field].source, match->fields[term->field].id);
}

// flecs counts a write to a Sparse field, which has no column, as a change of the table's rows.
static int32_t row_version_of(const ecs_table *table) { return table->changes + table->sparse_writes; }

bool match_rows_changed(const cache_entry *entry, const cache_match *match) {
    return !match->seen || match->row_version != row_version_of(entry->table);
}

bool match_field_changed(const ecs_query *query, const cache_entry *entry, const cache_match *match,
                         const query_term *term) {
    const ecs_column *column = read_column(query, entry, match, term);
    return column && column->changes != match->fields[term->field].version;
}

void match_mark_seen(const ecs_query *query, const cache_entry *entry, cache_match *match) {
    match->seen = true;
    match->row_version = row_version_of(entry->table);
    for (int i = 0; i < query->term_count; i++) {
        const ecs_column *column = read_column(query, entry, match, &query->terms[i]);
        if (column) match->fields[query->terms[i].field].version = column->changes;
    }
    query->cache->seen_version = query->cache->version;
}

// As in flecs, a query only starts to remember what it has seen once it has been asked.
static bool match_changed(const ecs_query *query, const cache_entry *entry, const cache_match *match) {
    if (!query->cache->can_track) {
        stop_aborted(
            CODE_INVALID_QUERY,
            in_language("Build the query with detect_changes().",
                        "Build the query with the flag EcsQueryDetectChanges."),
            in_language("changed() is called on a query that does not detect changes",
                        "ecs_query_changed() or ecs_iter_changed() is called on a query that does not detect changes"));
    }
    query->cache->is_tracking = true;
    spend(query->term_count);
    bool changed = match_rows_changed(entry, match);
    for (int i = 0; i < query->term_count; i++) changed |= match_field_changed(query, entry, match, &query->terms[i]);
    return changed;
}

// Whether a value that is read from a fixed source differs from when it was last remembered.
static bool compare_fixed(const ecs_query *query, bool remember) {
    query_plan *plan = query->plan;
    bool changed = false;
    if (!plan->fixed_versions) plan->fixed_versions = NEW_ARRAY(int32_t, query->field_count);
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (!(query->fixed_fields & plan->read_fields & field_bit(term))) continue;
        const ecs_column *column = column_of(query->world, NULL, term->source.id, term->id);
        if (!column) continue;
        changed |= plan->fixed_versions[term->field] != column->changes;
        if (remember) plan->fixed_versions[term->field] = column->changes;
    }
    return changed;
}

static bool reads_fixed(const ecs_query *query) { return query->fixed_fields & query->plan->read_fields; }

bool query_changed(ecs_query *query) {
    const query_cache *cache = query->cache;
    if (!cache || query->deleted) {
        stop_aborted(
            CODE_INVALID_QUERY,
            in_language("Build the query with detect_changes(). It needs a term that can be cached.",
                        "Build the query with the flag EcsQueryDetectChanges. It needs a term that can be cached."),
            in_language("changed() is called on a query that has no cache",
                        "ecs_query_changed() or ecs_iter_changed() is called on a query that has no cache"));
    }
    if (reads_fixed(query) && !query->plan->fixed_versions) compare_fixed(query, true);
    if (reads_fixed(query) && compare_fixed(query, false)) return true;
    bool changed = cache->version != cache->seen_version;
    for (const cache_group *group = cache->first_group; group; group = group->next) {
        for (int i = 0; i < group->entries.count; i++) {
            const cache_entry *entry = group->entries.items[i];
            for (const cache_match *match = entry->matches; match; match = match->next)
                changed |= match_changed(query, entry, match);
        }
    }
    return changed;
}

bool query_result_changed(query_iter *it) {
    query_search *search = it->search;
    const ecs_query *query = it->query;
    if (!search)
        stop_aborted(CODE_INVALID_ITERATOR, "Use it while a query or a system is iterated.",
                     in_language("changed() is called where no query is iterated",
                                 "ecs_query_changed() or ecs_iter_changed() is called where no query is iterated"));
    if (reads_fixed(query) && !search->fixed_checked) {
        bool is_first = !query->plan->fixed_versions;
        search->fixed_checked = true;
        search->fixed_changed = compare_fixed(query, is_first) || is_first;
    }
    return search->fixed_changed || (search->match && match_changed(query, search->entry, search->match));
}

static void mark_written(const query_iter *it, uint32_t fields) {
    for (int i = 0; fields && i < it->query->term_count; i++) {
        const query_term *term = &it->query->terms[i];
        if (!(fields & field_bit(term))) continue;
        fields &= ~field_bit(term);
        // A value of another entity counts as read-only, unless the term says otherwise or that entity is fixed.
        ecs_id source = it->sources[term->field];
        if (source && term->access == ACCESS_DEFAULT && !term_has_fixed_source(term)) continue;
        ecs_column *column = column_of(it->world, it->table, source, it->ids[term->field]);
        if (column) column->changes++;
        ecs_table *table = source ? entity_range(it->world, source).table : it->table;
        if (!column && table && ecs_table_has(table, it->ids[term->field])) table->sparse_writes++;
    }
}

void note_result_used(query_iter *it) {
    const ecs_query *query = it->query;
    const query_search *search = it->search;
    if (it->skipped) return;
    mark_written(it, query->write_fields & ~query->fixed_fields & it->set_fields);
    if (search->match && query->cache->is_tracking) match_mark_seen(query, search->entry, search->match);
}

void note_iteration_finished(query_iter *it) {
    mark_written(it, it->query->write_fields & it->query->fixed_fields);
    if (it->query->plan->fixed_versions) compare_fixed(it->query, true);
}
