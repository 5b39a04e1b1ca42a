// Systems that have matched nothing in a whole run, and whether they only wait for a case that has not come up.
#include "trace/inquiry/internal.h"

static bool has_run(Position statement) { return map_get(&inquiry.reached, hash_bytes(&statement, sizeof statement)); }

static bool is_declared_written(const ecs_world *world, ecs_id id) {
    for (int i = 0; i < inquiry.runners.count; i++) {
        const ecs_query *query = inquiry.runners.items[i]->query;
        for (int at = 0; query && query->world == world && at < query->term_count; at++) {
            const query_term *term = &query->terms[at];
            bool writes = term->access == ACCESS_WRITE || term->access == ACCESS_READ_WRITE;
            if (term_has_no_source(term) && writes && ecs_id_matches(id, term->id)) return true;
        }
    }
    return false;
}

// Whether any entity has the id: one that queries see, or else a prefab or a disabled one.
static bool is_held(const ecs_world *world, ecs_id id, bool hidden) {
    const ecs_table *table;
    for (int i = 0; (table = ecs_table_with(world, id, i)); i++) {
        bool is_hidden = ecs_table_find(table, ECS_PREFAB, 0) >= 0 || ecs_table_find(table, ECS_DISABLED, 0) >= 0;
        if (ecs_table_count(table) && is_hidden == hidden) return true;
    }
    return false;
}

static bool may_yet_come(ecs_world *world, ecs_id id) {
    static const char adding_calls[] =
        "add* set* emplace* ensure* insert obtain ecs_add* ecs_set* ecs_emplace* ecs_ensure* "
        "ecs_new* ecs_entity_init ecs_bulk*";
    ecs_id first = ecs_get_alive(world, ecs_is_pair(id) ? ecs_first(id) : ecs_index(id));
    const char *name = first ? ecs_identifier(world, first, ECS_NAME) : NULL;
    return !name || map_get(&inquiry.added_in_frames, key_in(world, ecs_index(first))) ||
           is_declared_written(world, id) || is_held(world, id, true) ||
           lang_unreached_call(adding_calls, name, has_run);
}

// All that no entity has may yet come; or else some of what no entity has together may.
static bool waits_for_its_case(const ecs_query *query) {
    bool lacks_any = false, may_change = false;
    for (int i = 0; i < query->term_count; i++) {
        const query_term *term = &query->terms[i];
        if (!term->id || term_has_no_source(term) || (term->oper != TERM_AND && term->oper != TERM_OR)) continue;
        bool may_come = may_yet_come(query->world, term->id);
        bool is_lacking =
            !(term->traits & (TERM_IN_OR | TERM_DONT_FRAGMENT)) && !is_held(query->world, term->id, false);
        if (is_lacking && !may_come) return false;
        lacks_any |= is_lacking;
        may_change |= may_come;
    }
    return lacks_any || may_change;
}

void write_totals(ecs_world *world) {
    for (int i = 0; inquiry.asked.pitfalls && i < inquiry.runners.count; i++) {
        const Runner *runner = inquiry.runners.items[i];
        if (runner->kind != RUNNER_SYSTEM || !runner->query || runner->world != world) continue;
        if (runner->has_matched || !runner->turns) continue;
        Json *json = finding_begin("never-matches", world);
        json_number(json, "query", (uint64_t)runner->number);
        json_number(json, "turns", (uint64_t)runner->turns);
        json_flag(json, "waits", waits_for_its_case(runner->query));
        json_check(json, "nothing", runner->query, 0);
        finding_end();
    }
}
