// flecs 4.1 queues whatever is done while the world is deferred, and 4.2 only what goes through a stage. This sends
// each change in a deferred region through the region's stage. To do so needlessly is harmless, so doubt favours it.
#include "advice/migration/receiver.h"
#include "advice/migration/rewriters.h"
#include "advice/migration/stage_names.h"
#include "base/text.h"

#include <string.h>

// Those that return the entity, and those that do not.
#define CHAINED                                                                                                        \
    "add add_* set set_second set_name set_alias set_auto_override remove remove_second emplace emplace_* assign assign_second insert auto_override child_of is_a depends_on enable disable clone"
#define FINAL "ensure ensure_second modified destruct clear enqueue"
#define OF_WORLD                                                                                                       \
    "entity prefab event add set remove ensure emplace assign insert modified delete_with remove_all is_deferred"
#define IN_C                                                                                                           \
    "ecs_add* ecs_remove* ecs_set ecs_set_id ecs_set_ptr ecs_set_pair* ecs_set_name ecs_set_alias ecs_set_symbol ecs_delete ecs_delete_with ecs_delete_children ecs_clear ecs_clone ecs_new_w* ecs_new_from_path* ecs_entity ecs_entity_init ecs_insert ecs_ensure* ecs_emplace* ecs_modified* ecs_enable* ecs_auto_override* ecs_singleton_add ecs_singleton_remove ecs_singleton_set* ecs_singleton_ensure ecs_singleton_emplace ecs_singleton_modified ecs_enqueue ecs_bulk_new* ecs_run ecs_query_iter ecs_each ecs_each_id ecs_each_pair* ecs_children ecs_is_deferred"
#define GIVES_STAGE "stage get_stage async_stage ecs_get_stage ecs_stage_new"
// These give the same through the world as through a stage.
#define READS                                                                                                          \
    "get get_mut try_get* has count lookup is_alive is_valid exists quit delta_time get_info get_world get_ctx"
#define READS_IN_C                                                                                                     \
    "ecs_get ecs_get_id ecs_get_pair* ecs_get_mut* ecs_get_name ecs_get_path* ecs_get_parent ecs_get_target* ecs_get_type* ecs_get_table ecs_get_alive ecs_get_ctx ecs_get_world* ecs_has* ecs_owns* ecs_is_alive ecs_is_valid ecs_is_enabled* ecs_count* ecs_lookup* ecs_id_* ecs_type_str ecs_table_* ecs_pair_* ecs_singleton_get* ecs_quit"

// Of variables that are declared from each other, and of functions that call each other.
enum { LONGEST_TRAIL = 6 };

typedef struct {
    Site site;
    Regions regions;
    const Word *real_world; // an iterator's `world` that is to stay the world itself
    bool shows_version;     // the edits will show that the program is for 4.2
} Staging;

static bool has_receiver(const Corpus *corpus, const Word *name, const char *receiver) {
    const char *found = receiver_of(corpus, name);
    return found && !strcmp(found, receiver);
}

static bool is_method(const Word *word) { return is(word - 1, ". ->") && call_opener(word); }

static bool changes_world(const Corpus *corpus, const Word *call) {
    return is(call, OF_WORLD) && is_method(call) && has_receiver(corpus, call, "world");
}

static bool changes_entity(const Corpus *corpus, const Word *call) {
    if (!is(call, CHAINED " " FINAL) || !is_method(call)) return false;
    const char *receiver = receiver_of(corpus, call);
    if (receiver) return !strcmp(receiver, "entity");
    if (map_get(&corpus->functions, call->id)) return false;
    // Containers have some of these names too.
    return call[1].id == P_LT || !(is(call, "clear insert emplace emplace_* assign") ||
                                   (is(call, "set remove") && has_any(corpus, "bitset list forward_list")));
}

static bool changes_anything(const Corpus *corpus, Callable callable, int trail) {
    if (!callable.body || trail == LONGEST_TRAIL) return false;
    for (const Word *word = callable.body, *end = closer_of(word); word < end; word++) {
        if (word->id < FIRST_IDENTIFIER || !call_opener(word)) continue;
        if (is(word, IN_C) || changes_world(corpus, word) || changes_entity(corpus, word)) return true;
        Callable called = callable_named(corpus, word);
        if (called.body != callable.body && changes_anything(corpus, called, trail + 1)) return true;
    }
    return false;
}

// ---- Which handles queue already

static const Word *link_after(const Word *link) {
    const Word *next = call_opener(link) ? call_opener(link) : link + 1;
    while (is(next, "( [")) next = closer_of(next) + 1;
    return is(next, ". ->") && is_name(next + 1) ? next + 1 : NULL;
}

static const Word *last_link(const Word *link) {
    while (link_after(link)) link = link_after(link);
    return link;
}

static bool is_staged(const Corpus *corpus, const Region *region, const Word *link, int trail);

static bool variable_is_staged(const Corpus *corpus, const Region *region, const Word *name, int trail) {
    const Word *declared = declaration_of(corpus, name), *parameters = region->callable.parameters;
    if (!declared || trail == LONGEST_TRAIL) return false;
    if (declared[1].id == P_ASSIGN && is_name(declared + 2) && is(last_link(declared + 2), GIVES_STAGE)) return true;
    if (region->kind == REGION_BLOCK) return false;
    if (parameters && is_within(declared, parameters, closer_of(parameters))) {
        int place = place_in_list(declared);
        return region->kind == REGION_CALLBACK ? !place : kind_of_parameter(item_at(parameters, place));
    }
    if (!is_within(declared, region->first, name - 1) || !is(declared + 1, "= ( {") || !is_name(declared + 2))
        return false;
    const Word *value = last_link(declared + 2);
    // A change that starts at the world is about to be staged.
    for (const Word *link = value; link; link = link_before(link))
        if (changes_world(corpus, link)) return true;
    return is_staged(corpus, region, value, trail + 1);
}

// Whether the chain, up to and with this link, gives a handle that queues.
static bool is_staged(const Corpus *corpus, const Region *region, const Word *link, int trail) {
    for (const Word *before; (before = link_before(link)); link = before) {
        if (is(link, "mut " GIVES_STAGE)) return true;
        bool is_of_iter = is(link, "world") && has_receiver(corpus, link, "iter");
        if (is(link, "get* try_get* ensure* field*") || (!call_opener(link) && !is_of_iter)) return false;
    }
    return is(link, "ecs_get_stage ecs_stage_new") ||
           (!call_opener(link) && variable_is_staged(corpus, region, link, trail));
}

// ---- Rewriting

// The region in which a suspension interrupts the queuing.
static Region *outer_of(const Staging *staging, const Region *suspension) {
    return region_at(&staging->regions, chain_start(suspension->begin));
}

static const char *real_world_in(const Staging *staging, const Region *suspension) {
    const Word *call = suspension->begin;
    bool in_c = is(call, "ecs_*");
    const Word *link = in_c ? last_link(call + 2) : link_before(call);
    const char *world = world_of_bracket(suspension);
    if ((is(link, "world") && has_receiver(staging->site.corpus, link, "iter")) ||
        !is_staged(staging->site.corpus, outer_of(staging, suspension), link, 0))
        return world;
    return format_string(in_c ? "(ecs_world_t *)ecs_get_world(%s)" : "%s.get_world()", world);
}

// What the handle that ends with `link` is to go through instead, or NULL if it is right as it is.
static const char *route_for(Staging *staging, Region *region, const Word *link, StageForm form, const char *fallback) {
    const Corpus *corpus = staging->site.corpus;
    if (region->kind == REGION_SUSPENDED) {
        const Region *outer = outer_of(staging, region);
        bool is_real = is(link, "world") && has_receiver(corpus, link, "iter");
        // In a callback even a handle that does not queue says so, or a later migration would take it for an old one.
        bool is_said = outer && (is_staged(corpus, outer, link, 0) || (form == STAGE_ARGUMENT && !outer->begin));
        return is_said && !is_real ? real_world_in(staging, region) : NULL;
    }
    if (is_staged(corpus, region, link, 0)) return NULL;
    const char *stage = stage_at(&staging->site, region, link, form);
    return stage ? stage : fallback;
}

static const Word *end_of_link(const Word *link) {
    const Word *last = call_opener(link) ? closer_of(call_opener(link)) : link;
    while (last[1].id == P_LBRACKET) last = closer_of(last + 1);
    return last;
}

// A handle that is kept would go on queuing after the region, so it is turned back into one of the world.
static void unstage_if_kept(Staging *staging, const Region *region, const Word *call, const char *world) {
    const Word *start = chain_start(call), *last = last_link(call);
    bool is_local = start[-1].id == P_ASSIGN && is_declared_at(start - 2) && region->kind != REGION_BLOCK;
    bool is_kept = is(start - 1, "= return") || is(opener_around(start) - 1, "push_back emplace_back push");
    if (is_kept && !is_local && is(last, CHAINED " entity prefab"))
        insert_after(&staging->site, end_of_link(last), format_string(".stage(%s)", world));
}

static void stage_change(Staging *staging, Region *region, const Word *call) {
    Site *site = &staging->site;
    const Word *owner = link_before(call), *start = chain_start(call);
    for (const Word *link = owner; link; link = link_before(link))
        if (changes_world(site->corpus, link) || changes_entity(site->corpus, link)) return;
    if (!owner) return;
    const char *handle = format_string(call[-1].id == P_DOT ? "%s" : "(*%s)", text_of(start, call - 2));
    bool is_suspended = region->kind == REGION_SUSPENDED;
    if (changes_world(site->corpus, call)) {
        // An entity is made at once through either.
        if (is(call, "entity") && call[2].id == P_RPAREN && !link_after(call) && region->kind == REGION_BLOCK) return;
        const char *route = route_for(staging, region, owner, STAGE_VALUE, format_string("%s.get_stage(0)", handle));
        if (!route) return;
        replace_words(site, start, call - 1, format_string("%s.", route));
        if (!is_suspended && is(call, "entity prefab")) unstage_if_kept(staging, region, call, handle);
        return;
    }
    const char *route =
        route_for(staging, region, owner, STAGE_ARGUMENT, format_string("%s.world().get_world().get_stage(0)", handle));
    if (!route) return;
    replace_words(site, call - 1, call - 1, format_string("%sstage(%s).", call[-1].text, route));
    if (region->kind == REGION_BLOCK && !region->may_be_nested && !is(region->begin, "ecs_*"))
        unstage_if_kept(staging, region, call, world_of_bracket(region));
}

static void stage_argument(Staging *staging, Region *region, const Word *first, HandleKind kind) {
    if (!first || first->id < FIRST_IDENTIFIER) return;
    const Word *link = last_link(first), *last = end_of_link(link);
    if (last + 1 != item_end(first)) return;
    for (const Word *earlier = link; earlier; earlier = link_before(earlier))
        if (changes_world(staging->site.corpus, earlier) || changes_entity(staging->site.corpus, earlier)) return;
    const char *text = text_of(first, last), *route;
    if (kind == HANDLE_ENTITY) {
        const char *fallback = format_string("%s.world().get_world().get_stage(0)", text);
        if ((route = route_for(staging, region, link, STAGE_ARGUMENT, fallback)))
            insert_after(&staging->site, last, format_string(".stage(%s)", route));
    } else if (kind == HANDLE_WORLD || kind == HANDLE_C_WORLD) {
        const char *fallback = kind == HANDLE_C_WORLD ? format_string("ecs_get_stage(%s, 0)", text) : NULL;
        if ((route = route_for(staging, region, link, kind == HANDLE_WORLD ? STAGE_VARIABLE : STAGE_VALUE, fallback)))
            replace_words(&staging->site, first, last, route);
    }
}

static void stage_call(Staging *staging, Region *region, const Word *call) {
    const Corpus *corpus = staging->site.corpus;
    const Word *arguments = call_opener(call), *parameter;
    if (changes_world(corpus, call) || changes_entity(corpus, call)) return stage_change(staging, region, call);
    if (is(call, IN_C) || (is(call, "mut") && is_method(call)))
        return stage_argument(staging, region, item_at(arguments, 0), HANDLE_C_WORLD);
    Callable called = callable_named(corpus, call);
    if (!called.parameters || is_declared_at(call) || !changes_anything(corpus, called, 0)) return;
    for (int i = 0; (parameter = item_at(called.parameters, i)); i++)
        stage_argument(staging, region, item_at(arguments, i), kind_of_parameter(parameter));
}

// An iterator's `world` was its stage.
static void stage_iter_world(Staging *staging, const Region *region, const Word *word) {
    if (!is(word - 1, ". ->") || !has_receiver(staging->site.corpus, word, "iter")) return;
    const Word *start = chain_start(word), *next = link_after(word);
    bool reads = next ? is(next, READS) : start[-1].id == P_LPAREN && is(start - 2, READS_IN_C);
    if (reads || (next && is(next, "defer*")) || is(start - 2, "ecs_defer_*")) return;
    if (region && region->kind == REGION_SUSPENDED) {
        staging->real_world = word;
        return;
    }
    replace_words(&staging->site, word, word, "stage");
    staging->shows_version = true;
}

// A program whose only change is to keep an iterator's `world` would look as if it had not been migrated.
static void show_version(Staging *staging) {
    const Word *word = staging->real_world;
    if (!word || staging->shows_version) return;
    if (word[1].id == P_LPAREN) return replace_words(&staging->site, word, word, "stage().get_world");
    insert_before(&staging->site, chain_start(word), "(ecs_world_t *)ecs_get_world(");
    replace_words(&staging->site, word, word, "stage)");
}

Edits through_stages(Corpus *corpus, bool is_begun) {
    Staging staging = {{corpus}, find_regions(corpus)};
    for (Region *region = staging.regions.items; region && region < staging.regions.items + staging.regions.count;
         region++)
        if (region->begin) rewrite_brackets(&staging.site, &staging.regions, region);
    for (int file = 0; file < corpus->files.count; file++)
        for (const Word *word = corpus->files.items[file]; word->id != T_END; word++) {
            bool is_world = word->id >= FIRST_IDENTIFIER && is(word, "world");
            if (!is_world && (word->id < FIRST_IDENTIFIER || !call_opener(word))) continue;
            renew_work();
            Region *region = region_at(&staging.regions, word);
            if (is_begun && !(region && region->begin)) continue;
            if (is_world)
                stage_iter_world(&staging, region, word);
            else if (region)
                stage_call(&staging, region, word);
        }
    show_version(&staging);
    return staging.site.edits;
}
