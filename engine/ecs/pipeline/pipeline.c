// Frames: runs a pipeline's systems, and merges what they queue.
#include "base/frames.h"
#include "base/screen.h"
#include "ecs/api/entity.h"
#include "ecs/api/queue.h"
#include "ecs/api/world.h"
#include "ecs/pipeline/internal.h"
#include "ecs/query/lifecycle.h"
#include "ecs/storage/record.h"
#include "ecs/storage/stage.h"
#include "ecs/world/query_entity.h"

static void register_pipeline(ecs_world *world, ecs_id entity) {
    map_put(&pipelines_of(world)->schedules, entity, NEW(schedule));
}

ecs_id pipeline_create(ecs_world *world, const query_desc *query, query_refusal *refusal) {
    ecs_define_begin(world, "pipeline");
    query_desc *own = heap_copy(query, sizeof *query);
    if (!own->entity) own->entity = ecs_new(world);
    ecs_query *made = query_create(world, own, refusal);
    heap_free(own);
    if (made && (!made->term_count || made->terms[0].id != ECS_SYSTEM)) {
        stop_aborted(CODE_INVALID_QUERY,
                     in_language("Start it with .with(flecs::System).", "Start it with the term EcsSystem."),
                     "the first term of a pipeline's query is not the System tag");
    }
    if (made) {
        register_pipeline(world, made->entity);
        ecs_add(world, made->entity, ECS_PIPELINE);
    }
    ecs_define_end(world, made ? made->entity : 0, made);
    return made ? made->entity : 0;
}

// Enabled systems by the depth of their phase: those that depend on OnStart, or all the others.
static void create_builtin(ecs_world *world, ecs_id entity, bool on_start) {
    query_desc *desc = NEW(query_desc);
    query_term *terms = desc->terms;
    desc->entity = entity;
    desc->flags = QUERY_BUILT_IN;
    desc->term_count = 5;
    terms[0].id = ECS_SYSTEM;
    terms[1].id = ECS_PHASE;
    terms[2].id = ecs_pair(ECS_DEPENDS_ON, ECS_ON_START);
    terms[3].id = terms[4].id = ECS_DISABLED;
    terms[1].source.flags = REF_CASCADE;
    terms[2].source.flags = REF_SELF | REF_UP;
    terms[3].source.flags = terms[4].source.flags = REF_UP;
    terms[1].traverse = terms[2].traverse = terms[3].traverse = ECS_DEPENDS_ON;
    terms[2].oper = on_start ? TERM_AND : TERM_NOT;
    terms[3].oper = terms[4].oper = TERM_NOT;
    for (int i = 0; i < desc->term_count; i++) terms[i].first.flags = REF_SELF;
    query_refusal refusal;
    if (query_create(world, desc, &refusal)) register_pipeline(world, entity);
    heap_free(desc);
}

static schedule *schedule_of(ecs_world *world, ecs_id pipeline) {
    const Map *schedules = &pipelines_of(world)->schedules;
    if (pipeline == ECS_BUILTIN_PIPELINE && !map_get(schedules, pipeline)) create_builtin(world, pipeline, false);
    schedule *found = map_get(schedules, pipeline);
    if (found) return found;
    stop_aborted(CODE_INVALID_ARGUMENT,
                 in_language("Make one with world.pipeline().with(flecs::System).build().",
                             "Make one with ecs_pipeline, and give it EcsSystem as its first term."),
                 "%s is not a pipeline", ecs_label(world, pipeline));
}

void pipeline_set(ecs_world *world, ecs_id pipeline) {
    schedule_of(world, pipeline);
    world->pipelines->current = pipeline;
}

ecs_id pipeline_get(ecs_world *world) { return pipelines_of(world)->current; }

static int count_active(const schedule *systems, int from, int to) {
    int count = 0;
    for (int i = from; i < to && i < systems->count; i++) count += systems->items[i].is_active;
    return count;
}

// A merge has changed which systems there are. The frame goes on after the last one that has run; if none of those is
// left, flecs goes on after as many systems as had run, and so skips some.
static int find_place(const ecs_world *world, const schedule *systems, int ran) {
    int at = systems->count;
    while (at && systems->items[at - 1].system->last_frame != world->pipelines->clock.frame_count + 1) at--;
    if (at) return at;
    while (ran && at < systems->count) ran -= systems->items[at++].is_active;
    return at;
}

static void begin_stretch(ecs_world *world, const system_desc *opener) {
    if (opener->immediate)
        ecs_systems_begin(world);
    else
        ecs_readonly_begin(world, false);
    world->is_threaded = opener->multi_threaded && world->pipelines->workers.has_started;
}

// Runs from `at` up to the next merge, and merges. Returns where the next stretch starts.
static int run_stretch(ecs_world *world, const schedule *systems, int at, float delta_time) {
    ecs_clock *clock = &world->pipelines->clock;
    const system_desc *opener = NULL;
    for (; at < systems->count && !(opener && systems->items[at].starts_stretch); at++) {
        ecs_system *system = systems->items[at].system;
        if (system->query && system->query->deleted) continue;
        if (!systems->items[at].is_active) {
            if (system->query) ecs_reason_about(system->query, ECS_REASON_IDLE);
            continue;
        }
        system->last_frame = clock->frame_count + 1;
        if (!system->query) {
            timers_advance(world, system->entity, delta_time);
            continue;
        }
        if (!opener) {
            opener = &system->desc;
            begin_stretch(world, opener);
        }
        system_invoke(world, system, delta_time, world->is_threaded);
    }
    world->is_threaded = false;
    if (opener && opener->immediate)
        ecs_systems_end(world);
    else if (opener)
        ecs_readonly_end(world, count_active(systems, at, systems->count) ? ECS_MERGE_SYNC_POINT : ECS_MERGE_FRAME_END);
    if (opener) ECS_REASON(world, STRETCH_END, .count = 0);
    return at;
}

static void tell_schedule(ecs_query *query, const schedule *systems, bool is_new) {
    ECS_REASON(query->world, SCHEDULE, .query = query, .systems = systems->items, .count = systems->count,
               .flag = is_new);
}

void pipeline_tell_schedule(ecs_world *world) {
    // The built-in pipeline is made at its first use, which cannot be now.
    if (!world->pipelines || !world->pipelines->systems.count || ecs_is_deferred(world) || ecs_is_readonly(world))
        return;
    if (pipeline_get(world) == ECS_BUILTIN_PIPELINE) schedule_of(world, ECS_BUILTIN_PIPELINE);
    ecs_query *query = query_of_entity(world, pipeline_get(world));
    if (!query) return;
    schedule systems = {0};
    schedule_make(query, &systems);
    tell_schedule(query, &systems, true);
    VEC_FREE(systems);
}

void pipeline_run(ecs_world *world, ecs_id pipeline, float delta_time) {
    if (!pipeline) pipeline = pipeline_get(world);
    schedule *systems = schedule_of(world, pipeline);
    ecs_query *query = query_of_entity(world, pipeline);
    if (ecs_is_deferred(world) || ecs_is_readonly(world)) {
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Call it outside systems and observers, and after defer_end().",
                                 "Call it outside systems and observers, and after ecs_defer_end()."),
                     "a pipeline cannot run while the world is deferred");
    }
    workers_require_one_per_stage(world);
    nest();
    ecs_id scope = ecs_set_scope(world, 0);
    query_refresh_caches(world);
    tell_schedule(query, systems, schedule_update(query, systems));
    for (int at = 0; at < systems->count;) {
        at = run_stretch(world, systems, at, delta_time);
        query_refresh_caches(world);
        if (query->deleted) break;
        int ran = count_active(systems, 0, at);
        if (!schedule_update(query, systems)) continue;
        tell_schedule(query, systems, true);
        at = find_place(world, systems, ran);
    }
    ecs_set_scope(world, scope);
    unnest();
}

ecs_clock *pipeline_clock(ecs_world *world) { return &pipelines_of(world)->clock; }

float frame_begin(ecs_world *world, float delta_time) {
    ecs_clock *clock = pipeline_clock(world);
    if (clock->in_frame || ecs_is_readonly(world)) {
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Call progress() from main, not from a system or an observer.",
                                 "Call ecs_progress() from main, not from a system or an observer."),
                     "a frame is begun while %s", clock->in_frame ? "another is in progress" : "the world is readonly");
    }
    ECS_REASON(world, FRAME_BEGIN, .count = 0);
    spend(100);
    int frame_limit = LIMIT_SIMULATED_FRAMES * limit_factor;
    if (delta_time == 0 && ++world->pipelines->simulated_frames > frame_limit && !frames_are_bounded()) {
        stop_at_raisable_limit(
            LIMIT_FACTOR, CODE_WORK_LIMIT,
            in_language(
                "A game's main loop never ends. Call world.quit() from a system, or call progress() a fixed number of times.",
                "A game's main loop never ends. Call ecs_quit() from a system, or call ecs_progress() a fixed number of times."),
            "the program reached the limit of %d frames on the simulated clock", frame_limit);
    }
    if (delta_time == 0 || clock->target_fps != 0) {
        float simulated = 1.0F / (clock->target_fps != 0 ? clock->target_fps
                                  : screen.is_open       ? (float)screen.rate
                                                         : 60.0F);
        clock->world_time_raw += simulated;
        if (delta_time == 0) delta_time = simulated;
    }
    if (!screen.is_open)
        simulated_nanoseconds += (uint64_t)(1e9 / (clock->target_fps >= 0.001F ? clock->target_fps : 60.0));
    clock->delta_time_raw = delta_time;
    clock->delta_time = delta_time * clock->time_scale;
    clock->world_time += clock->delta_time;
    clock->in_frame = true;
    query_refresh_caches(world);
    return clock->delta_time;
}

void frame_end(ecs_world *world) {
    ecs_clock *clock = pipeline_clock(world);
    if (!clock->in_frame || ecs_is_readonly(world)) {
        stop_aborted(CODE_WRONG_MODE,
                     in_language("Pair each frame_end() with an earlier frame_begin().",
                                 "Pair each ecs_frame_end() with an earlier ecs_frame_begin()."),
                     "a frame is ended while %s", clock->in_frame ? "the world is readonly" : "none is in progress");
    }
    ECS_REASON(world, FRAME_END, .count = 0);
    clock->frame_count++;
    for (int i = 0; i < world->pipelines->after_frame.count; i++) {
        frame_action action = world->pipelines->after_frame.items[i].action;
        action.run(world, action.context);
        ecs_through = NULL;
    }
    world->pipelines->after_frame.count = 0;
    clock->in_frame = false;
    world_frame_finished();
}

void frame_run_after(ecs_world *world, frame_action action) {
    if (!pipeline_clock(world)->in_frame)
        stop_aborted(CODE_WRONG_MODE, "Call it from a system.", "run_post_frame is called outside a frame");
    pipeline_state *state = world->pipelines;
    int32_t stage = ecs_stage_in_use(world)->number, at = state->after_frame.count;
    if (stage < 0) return; // flecs looks only in the world's own stages
    while (at && state->after_frame.items[at - 1].stage > stage) at--;
    *VEC_INSERT(state->after_frame, at) = (waiting_action){action, stage};
}

static void run_startup_systems(ecs_world *world) {
    const ecs_record *record = ecs_record_of(world, ecs_pair(ECS_DEPENDS_ON, ECS_ON_START));
    if (!record || !record->tables.count) return;
    ecs_define_begin(world, "startup pipeline");
    ecs_id startup = ecs_new(world);
    create_builtin(world, startup, true);
    ecs_define_end(world, startup, NULL);
    world->hides_stages = true;
    pipeline_run(world, startup, 0);
    world->hides_stages = false;
    query_entity_deleted(world, startup);
    ecs_define_begin(world, "finished pipeline");
    ecs_delete(world, startup);
    ecs_define_end(world, startup, NULL);
}

bool pipeline_progress(ecs_world *world, float delta_time) {
    ecs_clock *clock = pipeline_clock(world);
    if (!clock->in_frame && !frame_admit()) {
        clock->should_quit = true;
        return false;
    }
    delta_time = frame_begin(world, delta_time);
    ECS_REPORT(world, FRAME, .count = (int32_t)clock->frame_count + 1, .delta_time = delta_time);
    if (!clock->frame_count) run_startup_systems(world);
    pipeline_run(world, 0, delta_time);
    frame_end(world);
    ecs_report_end(world);
    return !clock->should_quit;
}
