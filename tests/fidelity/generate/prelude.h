// What every random C program starts with.
#include <flecs.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    int value;
} Health, Mana, Shield, Loud, Owes, Ping;
ECS_COMPONENT_DECLARE(Health);
ECS_COMPONENT_DECLARE(Mana);
ECS_COMPONENT_DECLARE(Shield);
ECS_COMPONENT_DECLARE(Loud);
ECS_COMPONENT_DECLARE(Owes);
ECS_COMPONENT_DECLARE(Ping);
ECS_TAG_DECLARE(Npc);
ECS_TAG_DECLARE(Frozen);
ECS_TAG_DECLARE(Likes);
ECS_TAG_DECLARE(Near);

ECS_CTOR(Loud, loud, {
    loud->value = 7;
    puts("    ctor");
})
ECS_DTOR(Loud, loud, { printf("    dtor %d\n", loud->value); })
ECS_COPY(Loud, to, from, { printf("    copy %d\n", to->value = from->value); })
ECS_MOVE(Loud, to, from, { printf("    move %d\n", to->value = from->value); })

typedef void (*Reaction)(ecs_world_t *world, ecs_entity_t self);
ecs_entity_t e[8], p[4];
int budget = 12; // of reactions, so that no loop is endless

const char *name_of(ecs_world_t *world, ecs_entity_t entity) {
    const char *name = ecs_get_name(world, entity);
    return name ? name : "?";
}

void show_text(const char *format, char *text) {
    printf(format, text ? text : "");
    ecs_os_free(text);
}

#define SHOW_VALUE(T)                                                                                                  \
    if (ecs_get(world, entity, T))                                                                                     \
        printf(" " #T "%s%d", ecs_owns(world, entity, T) ? "=" : "~", ecs_get(world, entity, T)->value);

void show(ecs_world_t *world, ecs_entity_t entity) {
    if (!ecs_is_alive(world, entity)) {
        puts("dead");
        return;
    }
    show_text("%s", ecs_entity_str(world, entity));
    printf(" depth %d", ecs_get_depth(world, entity, EcsChildOf));
    SHOW_VALUE(Health)
    SHOW_VALUE(Mana)
    SHOW_VALUE(Shield) SHOW_VALUE(Loud) printf(" %d%d", ecs_has(world, entity, Npc), ecs_has(world, entity, Frozen));
    for (ecs_iter_t it = ecs_children(world, entity); ecs_children_next(&it);)
        for (int row = 0; row < it.count; row++) printf(" >%s", name_of(world, it.entities[row]));
    for (int i = 0; ecs_get_target(world, entity, Likes, i); i++)
        printf(" likes %s", name_of(world, ecs_get_target(world, entity, Likes, i)));
    puts("");
}

void show_rows(ecs_iter_t *it, Reaction reaction) {
    for (int row = 0; row < it->count; row++) {
        printf(" %s", name_of(it->world, it->entities[row]));
        for (int field = 0; field < it->field_count; field++) {
            if (!ecs_field_is_set(it, field)) {
                printf(" -");
                continue;
            }
            int own = ecs_field_is_self(it, field), is_sparse = it->row_fields >> field & 1;
            show_text(" %s", ecs_id_str(it->world, ecs_field_id(it, field)));
            if (!own) printf("@%s", name_of(it->world, ecs_field_src(it, field)));
            if (!ecs_field_size(it, field)) continue;
            Health *values =
                is_sparse ? ecs_field_at_w_size(it, sizeof(int), field, row) : ecs_field_w_size(it, sizeof(int), field);
            if (values) printf("=%d", values[own && !is_sparse ? row : 0].value);
        }
        puts("");
        if (reaction && budget-- > 0) reaction(it->world, it->entities[row]);
    }
}

// The context of a system or an observer.
typedef struct {
    const char *name;
    Reaction reaction;
} Part;

void observed(ecs_iter_t *it) {
    Part *part = it->ctx;
    printf("  %s %s", part->name, name_of(it->world, it->event));
    show_text(" %s:", ecs_id_str(it->world, it->event_id));
    show_rows(it, part->reaction);
}

void run_system(ecs_iter_t *it) {
    Part *part = it->ctx;
    printf("  %s %g:", part->name, it->delta_system_time);
    show_rows(it, part->reaction);
}

// Workers really run at once in flecs, so each only notes what it sees, in a log of its own.
char logs[4][2048];

void run_threaded_system(ecs_iter_t *it) {
    Part *part = it->ctx;
    for (int row = 0; row < it->count; row++) {
        char *log = logs[ecs_stage_get_id(it->world)];
        sprintf(log + strlen(log), " %s:%s@%d", part->name, name_of(it->world, it->entities[row]), it->frame_offset);
        part->reaction(it->world, it->entities[row]);
    }
}

void show_logs(void) {
    for (int worker = 0; worker < 4; worker++) printf("worker%s\n", logs[worker]), *logs[worker] = 0;
}

void through(ecs_world_t *stage, Reaction reaction, ecs_entity_t self) { reaction(stage, self); }

void show_share(ecs_iter_t *it) {
    while (ecs_iter_next(it)) {
        printf("  on stage %d from %d:", ecs_stage_get_id(it->world), it->frame_offset);
        show_rows(it, NULL);
    }
}

void hooked(ecs_iter_t *it) {
    Health *values = ecs_field_w_size(it, sizeof(int), 0);
    for (int row = 0; row < it->count; row++) {
        printf("  hook %s", name_of(it->world, it->event));
        show_text(" %s", ecs_id_str(it->world, it->event_id));
        printf(" %s %d\n", name_of(it->world, it->entities[row]), values[row].value);
    }
}

void show_results(ecs_query_t *query) {
    for (ecs_iter_t it = ecs_query_iter(query->world, query); ecs_query_next(&it);) {
        printf("  result of %d\n", it.count);
        show_rows(&it, NULL);
    }
}

int by_value(ecs_entity_t first, const void *a, ecs_entity_t second, const void *b) {
    return *(const int *)a - *(const int *)b;
}
