// Calls into the program, which may come back into the ECS in the middle of an operation.
#pragma once

#include "ecs/api/build.h"
#include "ecs/storage/layout.h"

// An observer, or a hook of a component.
typedef struct {
    ecs_id entity;
    const char *hook;
    int line;           // where an observer was made
    ecs_stage *through; // that of the operation that it interrupts
} ecs_actor;

// What all the worlds of a run share.
extern struct ecs_run {
    const struct ecs_build *build;
    bool reverse_observers;
    int32_t world_count, command_count, column_count;
    int32_t callbacks;                // how many calls into the program are in progress
    int32_t merges;                   // and how many merges
    VEC(ecs_actor) actors;            // the observers and hooks among them
    VEC(struct ecs_outer_hold) holds; // see world/queue/hold.c
    VEC(void *) retired;
    void (*identifier_freed)(const char *text, const char *how);
    Position merge_position; // what caused the latest merge
} ecs_run;

// Frees memory that an operation further up the stack may still point to, once none can.
void ecs_retire(void *memory);
void ecs_retire_identifier(char *text, const char *how); // and tells the host
void ecs_free_retired(void);
void ecs_actor_enter(ecs_world *world, ecs_actor actor);
void ecs_actor_leave(void);
_Noreturn void ecs_stop_endless(ecs_world *world, const ecs_actor *cycle, int32_t count);
