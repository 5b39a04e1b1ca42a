#include "ecs/api/report.h"
#include "ecs/api/query.h"

void (*ecs_listener)(const ecs_report *report);

void ecs_set_listener(void (*listener)(const ecs_report *report)) { ecs_listener = listener; }

ecs_id ecs_called_for;
ecs_world *ecs_called_in;

void ecs_report_on(ecs_world *world, ecs_report_kind kind, ecs_id entity, ecs_id id, const char *text) {
    if (ecs_listener)
        ecs_listener(&(ecs_report){.kind = kind, .world = world, .entity = entity, .id = id, .text = text});
}

void ecs_report_end(ecs_world *world) { ecs_report_on(world, ECS_REPORT_END, 0, 0, 0); }

void ecs_define_begin(ecs_world *world, const char *what) { ecs_report_on(world, ECS_REPORT_DEFINE, 0, 0, what); }

void ecs_define_end(ecs_world *world, ecs_id entity, const struct ecs_query *query) {
    ECS_REPORT(world, END, .entity = entity, .query = query);
}
