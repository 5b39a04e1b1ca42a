// flecs's own counters, mutexes and thread ids, and the order of what runs after a frame.
#include <flecs.h>
#include <stdio.h>

typedef struct {
    int turns, on_main, position;
} Job;

static _Thread_local int turns;
static int counted, guarded;
static ecs_os_mutex_t guard;
static ecs_os_thread_id_t main_thread;

void after_frame(ecs_world_t *world, void *stage) { printf("after the frame: stage %d\n", (int)(long)stage); }

void Work(ecs_iter_t *it) {
    Job *job = ecs_field(it, Job, 0);
    for (int i = 0; i < it->count; i++) {
        job[i] = (Job){++turns, ecs_os_thread_self() == main_thread, it->frame_offset + i};
        ecs_os_ainc(&counted);
        ecs_os_mutex_lock(guard);
        guarded++;
        ecs_os_mutex_unlock(guard);
    }
    ecs_run_post_frame(it->world, after_frame, (void *)(long)ecs_stage_get_id(it->world));
}

// With terms that match nothing, a callback runs on the first worker alone.
void Declare(ecs_iter_t *it) { ecs_os_ainc(it->ctx); }

int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Job);
    ECS_TAG(world, Late);
    ecs_entity_t jobs[7];
    for (int i = 0; i < 7; i++) {
        jobs[i] = ecs_insert(world, ecs_value(Job, {0}));
        if (i > 3) ecs_add(world, jobs[i], Late);
    }
    int callbacks = 0, runs = 0;
    ecs_system(world, {.phase = EcsOnUpdate, .query.expr = "Job", .callback = Work, .multi_threaded = true});
    ecs_system(world, {.phase = EcsOnUpdate,
                       .query.expr = "[out] Late()",
                       .callback = Declare,
                       .ctx = &callbacks,
                       .multi_threaded = true});
    ecs_system(
        world,
        {.phase = EcsOnUpdate, .query.expr = "[out] Late()", .run = Declare, .ctx = &runs, .multi_threaded = true});
    guard = ecs_os_mutex_new();
    main_thread = ecs_os_thread_self();
    ecs_set_threads(world, 3);
    ecs_progress(world, 1);
    for (int i = 0; i < 7; i++) {
        const Job *job = ecs_get(world, jobs[i], Job);
        printf("turn %d, on main %d, position %d\n", job->turns, job->on_main, job->position);
    }
    printf("counted %d, guarded %d, callbacks %d, runs %d\n", counted, guarded, callbacks, runs);
    printf("Job is sparse: %d\n", (ecs_id_get_flags(world, ecs_id(Job)) & EcsIdSparse) != 0);
    ecs_os_mutex_free(guard);
    puts("END");
    return ecs_fini(world);
}
