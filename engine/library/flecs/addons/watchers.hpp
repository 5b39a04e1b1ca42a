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
void FlecsMetricsImport(ecs_world_t *) { __not_simulated("the metrics module"); }
void FlecsAlertsImport(ecs_world_t *) { __not_simulated("the alerts module"); }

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
struct metrics {
    metrics(world &) { __not_simulated("the metrics module"); }
};
struct alerts {
    alerts(world &) { __not_simulated("the alerts module"); }
};

} // namespace flecs
