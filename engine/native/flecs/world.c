// Worlds: their lives, their settings and modes, and the operations on all entities that have an id.
#include "lang/threads.h"
#include "native/flecs/callbacks.h"

// ---- Lives

void native_new_world(LangCall *call) { call->result.p = bind_new_world(); }

void native_claim_world(LangCall *call) {
    if (call->args[0].p) bind_stage_owner(call->args[0].p)->owners++;
}

static void end_world(ecs_world *world) {
    BindWorld *state = bind_world_state(world);
    if (state->ending) return;
    ecs_through = NULL;
    if (ecs_is_readonly(world) || ecs_is_deferred(world) || ecs_is_defer_suspended(world))
        stop_aborted(
            CODE_WRONG_MODE,
            in_language(
                "End each defer_begin() with defer_end(), and each readonly_begin() with readonly_end(), first.",
                "End each ecs_defer_begin() with ecs_defer_end(), and each ecs_readonly_begin() with ecs_readonly_end(), first."),
            "the world is destroyed while it is %s", ecs_is_readonly(world) ? "readonly" : "deferred");
    state->ending = true;
    bool has_threads = ecs_stage_count(world) > 1;
    ecs_world_delete(world);
    if (has_threads) lang_end_threads();
}

void native_release_world(LangCall *call) {
    if (!call->args[0].p) return;
    BindStage *state = bind_stage_owner(call->args[0].p);
    if (--state->owners) return;
    if (!state->stage)
        end_world(state->world);
    else if (ecs_stage_is_async(state->stage))
        ecs_async_stage_free(state->stage);
}

// The world goes, whatever copies of it C++ still holds.
void native_fini(LangCall *call) {
    ecs_world *world = take_real_world(call, "fini");
    if (bind_world_state(world)->ending)
        stop_aborted(CODE_WRONG_MODE, NULL, "ecs_fini is called on a world that is being torn down");
    end_world(world);
}

void native_is_ending(LangCall *call) { call->result.u = ecs_world_is_ending(take_world(call)); }

void native_world_owners(LangCall *call) { call->result.i = bind_world_state(take_world(call))->self.owners; }

static void run_at_end(ecs_world *world, void *context) {
    const BindCallback *callback = context;
    (void)world;
    lang_invoke(callback->shape->function, callback->closure.object, NULL, 0);
}

void native_check_at_end(LangCall *call) { bind_shape(call, LEAD_NOTHING, NULL, 0, NULL, "nothing"); }

void native_at_end(LangCall *call) {
    ecs_world *world = take_real_world(call, "atfini");
    ecs_at_end(world, run_at_end, bind_callback(call));
}

void native_show_world(LangCall *call) { text_add(call->text, "world"); }

// For the headers: stops the run with a code, a message and a hint, unless a condition holds.
void native_require(LangCall *call) {
    if (!call->args[0].u)
        stop_aborted(code_named(bind_text(call->args[1])), bind_text(call->args[3]), "%s", bind_text(call->args[2]));
}

// ---- Settings

void native_set_imported(LangCall *call) {
    ecs_world *world = take_world(call);
    ecs_set_imported(world, call->args[0].u, call->args[1].u);
}

static LangPtr *take_context(LangCall *call) {
    BindWorld *state = bind_world_state(take_world(call));
    return &state->contexts[take_value(call).u % CONTEXT_COUNT];
}

void native_world_context(LangCall *call) { call->result.p = *take_context(call); }

void native_set_world_context(LangCall *call) {
    LangPtr *context = take_context(call);
    *context = take_value(call).p;
}

void native_get_scope(LangCall *call) { give_entity(call, ecs_get_scope(take_world(call))); }

void native_set_scope(LangCall *call) {
    ecs_world *world = take_world(call);
    give_entity(call, ecs_set_scope(world, take_id(call, world)));
}

void native_get_with(LangCall *call) { call->result.u = ecs_get_with(take_world(call)); }

void native_set_with(LangCall *call) {
    ecs_world *world = take_world(call);
    call->result.u = ecs_set_with(world, take_id(call, world));
}

// ---- Modes

void native_defer_begin(LangCall *call) { call->result.u = ecs_defer_begin(take_world(call)); }
void native_defer_end(LangCall *call) { call->result.u = ecs_defer_end(take_world(call), ECS_MERGE_DEFER_END); }
void native_defer_suspend(LangCall *call) { ecs_defer_suspend(take_world(call)); }
void native_defer_resume(LangCall *call) { ecs_defer_resume(take_world(call)); }
void native_is_deferred(LangCall *call) { call->result.u = ecs_is_deferred(take_world(call)); }
void native_is_defer_suspended(LangCall *call) { call->result.u = ecs_is_defer_suspended(take_world(call)); }

void native_readonly_begin(LangCall *call) {
    ecs_world *world = take_real_world(call, "readonly_begin");
    call->result.u = ecs_readonly_begin(world, take_value(call).u);
}

void native_readonly_end(LangCall *call) {
    ecs_readonly_end(take_real_world(call, "readonly_end"), ECS_MERGE_READONLY_END);
}

// ---- All entities that have an id

static void count(LangCall *call, IdReader read_id) {
    ecs_world *world = take_world(call);
    call->result.i = ecs_count(world, read_id(call, world));
}
ID_NATIVES(count)

static void delete_with(LangCall *call, IdReader read_id) {
    ecs_world *world = take_world(call);
    ecs_delete_with(world, read_id(call, world));
}
ID_NATIVES(delete_with)

static void remove_all(LangCall *call, IdReader read_id) {
    ecs_world *world = take_world(call);
    ecs_remove_all(world, read_id(call, world));
}
ID_NATIVES(remove_all)

// ---- Addons that only watch

void native_warn_not_simulated(LangCall *call) {
    warn(CODE_UNSUPPORTED, "The run goes on without it, and opens no socket.", "%s is not simulated", take_text(call));
}

void native_newest_world(LangCall *call) { call->result.p = bind_state.newest_world; }
