// Addons that only watch a program. Asking for one gives a warning, and the run goes on without it.
#pragma once

[[native(warn_not_simulated)]] void __not_simulated(const char *what);

/// The settings of the REST server. None is started here.
struct EcsRest {
    unsigned short port;
    char *ipaddr;
    void *impl;
};

ecs_entity_t __rest_id(ecs_world_t *world) {
    __not_simulated("the REST server");
    return flecs::world(world).component<EcsRest>();
}
#define FLECS_IDEcsRestID_ __rest_id(__only_world())
[[native(newest_world)]] ecs_world_t *__only_world();

/// For `ECS_IMPORT`. The program goes on without the module, and with a warning.
void FlecsStatsImport(ecs_world_t *) { __not_simulated("the stats module"); }
void FlecsMonitorImport(ecs_world_t *) { __not_simulated("the stats module"); }
void FlecsRestImport(ecs_world_t *) { __not_simulated("the REST server"); }
void FlecsUnitsImport(ecs_world_t *) { __not_simulated("the units module"); }
void FlecsMetricsImport(ecs_world_t *) { __not_simulated("the metrics module"); }
void FlecsAlertsImport(ecs_world_t *) { __not_simulated("the alerts module"); }

/// Describes a main loop. `frames` 0 runs until `ecs_quit`.
struct ecs_app_desc_t {
    float target_fps, delta_time;
    int threads, frames;
    bool enable_rest, enable_stats;
    unsigned short port;
    int (*init)(ecs_world_t *);
    void *ctx;
};

/// Runs that loop.
int ecs_app_run(ecs_world_t *world, ecs_app_desc_t *desc) {
    ecs_set_target_fps(world, desc->target_fps ? desc->target_fps : 60);
    ecs_set_threads(world, desc->threads);
    if (desc->enable_rest) __not_simulated("the REST server");
    if (desc->enable_stats) __not_simulated("the stats module");
    if (desc->init) desc->init(world);
    for (int frame = 0; (!desc->frames || frame < desc->frames) && ecs_progress(world, desc->delta_time); frame++) {
    }
    ecs_quit(world);
    return 0;
}

namespace flecs {

/// The settings of the REST server. None is started here.
struct Rest : EcsRest {
    Rest(unsigned short number = 0, char *address = nullptr) : EcsRest{number, address} {
        __not_simulated("the REST server");
    }
};

/// For `world.import`. The program goes on without the module, and with a warning.
struct stats {
    stats(world &) { __not_simulated("the stats module"); }
};
struct units {
    units(world &) { __not_simulated("the units module"); }
};
struct metrics {
    metrics(world &) { __not_simulated("the metrics module"); }
};
struct alerts {
    alerts(world &) { __not_simulated("the alerts module"); }
};

/// Describes a main loop, which `run` runs until `quit()`, or for so many `frames`.
struct app_builder {
    world_t *world_;
    ecs_app_desc_t desc_;

    Self &target_fps(float frames) { return desc_.target_fps = frames, *this; }
    Self &delta_time(float seconds) { return desc_.delta_time = seconds, *this; }
    Self &threads(int count) { return desc_.threads = count, *this; }
    Self &frames(int count) { return desc_.frames = count, *this; }
    Self &enable_rest(unsigned short port = 0) { return desc_.enable_rest = true, *this; }
    Self &enable_stats(bool on = true) { return desc_.enable_stats = on, *this; }
    Self &init(int (*action)(world_t *)) { return desc_.init = action, *this; }
    int run() { return ecs_app_run(world_, &desc_); }
};

[[members_of(world)]] struct world_members {
    /// Starts to describe a main loop.
    app_builder app() { return {world_}; }
};

} // namespace flecs
