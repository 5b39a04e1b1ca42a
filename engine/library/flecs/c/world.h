// Worlds, their modes, frames and modules, in C.
#pragma once

/// Makes a world. In one from `ecs_mini`, the addons' modules are not found until they are imported.
ecs_world_t *ecs_init() {
    ecs_world_t *world = flecs::__new_world();
    flecs::__claim(world);
    __number_as_in_c(world);
    return world;
}
[[native(number_as_in_c)]] void __number_as_in_c(ecs_world_t *);
ecs_world_t *ecs_mini() {
    ecs_world_t *world = ecs_init();
    for (ecs_entity_t module = __doc_module; module <= __meta_module; module++) __set_imported(world, module, false);
    return world;
}
ecs_world_t *ecs_init_w_args(int argc, char *argv[]) { return ecs_init(); }

/// Tears the world down, and gives 0.
[[native(fini)]] int ecs_fini(ecs_world_t *world);

/// Whether the world is being torn down.
[[native(is_ending)]] bool ecs_is_fini(const ecs_world_t *world);

/// Calls a function when the world is torn down.
void ecs_atfini(ecs_world_t *world, ecs_fini_action_t action, void *context) {
    flecs::world(world).atfini(action, context);
}

/// A pointer of the program's own that the world keeps.
void ecs_set_ctx(ecs_world_t *world, void *context, ecs_ctx_free_t release) {
    flecs::world(world).set_ctx(context, release);
}
void ecs_set_binding_ctx(ecs_world_t *world, void *context, ecs_ctx_free_t release) {
    flecs::world(world).set_binding_ctx(context, release);
}
void *ecs_get_ctx(const ecs_world_t *world) { return __context(world, 0); }
void *ecs_get_binding_ctx(const ecs_world_t *world) { return __context(world, 1); }
[[native(world_context)]] void *__context(const ecs_world_t *, int which);
[[native(set_world_context)]] void __context(ecs_world_t *, int which, const void *context);

/// New entities become children of the scope, and lookups start there. Returns the scope before.
[[native(set_scope)]] ecs_entity_t ecs_set_scope(ecs_world_t *world, ecs_entity_t scope);
[[native(get_scope)]] ecs_entity_t ecs_get_scope(const ecs_world_t *world);

#if FLECS_VERSION_MINOR == 1
/// New entities get this id. Returns the one before.
[[native(set_with)]] ecs_id_t ecs_set_with(ecs_world_t *world, ecs_id_t id);
[[native(get_with)]] ecs_id_t ecs_get_with(const ecs_world_t *world);
#endif

/// New entities lose this from the start of their names. Returns the prefix before.
const char *ecs_set_name_prefix(ecs_world_t *world, const char *prefix) {
    auto before = (const char *)__context(world, 2);
    __context(world, 2, prefix);
    return before;
}

/// Sets further scopes that lookups search, as a list that ends with 0. Returns the list before.
[[native(set_lookup_path)]] ecs_entity_t *ecs_set_lookup_path(ecs_world_t *world, const ecs_entity_t *scopes);

#if FLECS_VERSION_MINOR == 1
/// Starts to queue operations rather than apply them. Calls nest.
[[native(defer_begin)]] bool ecs_defer_begin(ecs_world_t *world);

/// Ends an `ecs_defer_begin`. The outermost one merges the queue.
[[native(defer_end)]] bool ecs_defer_end(ecs_world_t *world);

/// Applies operations at once until `ecs_defer_resume`. The queue waits.
[[native(defer_suspend)]] void ecs_defer_suspend(ecs_world_t *world);
[[native(defer_resume)]] void ecs_defer_resume(ecs_world_t *world);

/// Whether operations are being queued, or that is suspended.
[[native(is_deferred)]] bool ecs_is_deferred(const ecs_world_t *world);
[[native(is_defer_suspended)]] bool ecs_is_defer_suspended(const ecs_world_t *world);
#endif

/// Brackets the mode that systems run in, where storage cannot change shape. Its end merges each stage's queue.
[[native(readonly_begin)]] bool ecs_readonly_begin(ecs_world_t *world, bool multi_threaded);
[[native(readonly_end)]] void ecs_readonly_end(ecs_world_t *world);

/// Reserves room for entities, which changes nothing that a program can see.
void ecs_dim(ecs_world_t *world, int count) {}

/// Takes `EcsEmpty` off the queries and systems that a table has matched.
[[native(drop_empty_tags)]] void ecs_run_aperiodic(ecs_world_t *world, ecs_flags32_t flags);

/// Runs one frame, and returns false once `ecs_quit` has been called. With a time of 0 the frame lasts 1/60 s.
[[native(progress), loop_test]] bool ecs_progress(ecs_world_t *world, float delta_time);

/// Makes `ecs_progress` return false.
[[native(quit), way_out]] void ecs_quit(ecs_world_t *world);
[[native(should_quit)]] bool ecs_should_quit(const ecs_world_t *world);

/// Brackets a frame in which the program runs systems itself.
[[native(frame_begin)]] float ecs_frame_begin(ecs_world_t *world, float delta_time);
[[native(frame_end)]] void ecs_frame_end(ecs_world_t *world);

/// Calls a function once, when this frame ends.
[[native(after_frame)]] void ecs_run_post_frame(ecs_world_t *world, ecs_fini_action_t action, void *context);

/// Sets the simulated clock: the length of a frame, its scale, or the total time back to 0. Nothing waits.
[[native(set_target_fps)]] void ecs_set_target_fps(ecs_world_t *world, float frames);
[[native(set_time_scale)]] void ecs_set_time_scale(ecs_world_t *world, float scale);
[[native(reset_clock)]] void ecs_reset_clock(ecs_world_t *world);

/// The frame count and the clock.
[[native(world_info)]] const ecs_world_info_t *ecs_get_world_info(const ecs_world_t *world);

// `GameUnits` lives at `game.units`.
std::string __module_path(const char *name) {
    std::string path;
    for (; *name; name++) {
        if (isupper(*name) && !path.empty()) path += '.';
        path += char(tolower(*name));
    }
    return path;
}

/// Calls a module's import function, unless the module is there already. Gives the module's entity.
#define ECS_IMPORT(world, name) ecs_import(world, name##Import, #name)
#define ecs_import_c ecs_import
ecs_entity_t ecs_import(ecs_world_t *world, ecs_module_action_t import, const char *name) {
    ecs_entity_t scope = ecs_set_scope(world, 0);
    const void *prefix = __context(world, 2);
    std::string path = __module_path(name);
    if (!ecs_lookup(world, path.c_str())) import(world);
    ecs_entity_t module = ecs_lookup(world, path.c_str());
    flecs::__require(module || !strncmp(name, "Flecs", 5), "invalid-argument",
                     "the import function did not define its module",
                     "Start it with ECS_MODULE, and the name that ECS_IMPORT is given.");
    ecs_set_scope(world, scope);
    __context(world, 2, prefix);
    return module;
}

/// In an import function: makes the module's entity, and the scope of what follows.
#define ECS_MODULE(world, name) ecs_entity_t ecs_id(name) = __enter_module(world, 0, #name)
#define ECS_MODULE_DEFINE(world, name) ecs_id(name) = __enter_module(world, ecs_id(name), #name)
ecs_entity_t __enter_module(ecs_world_t *world, ecs_entity_t module, const char *name) {
    ecs_set_scope(world, 0);
    if (!module || !ecs_exists(world, module)) {
        std::string path = __module_path(name);
        module = ecs_set_symbol(world, __named(world, module, path.c_str()), path.c_str());
    }
    ecs_add_id(world, module, EcsModule);
    ecs_set_scope(world, module);
    return module;
}

[[value(ECS_DOC_MODULE)]] const ecs_entity_t __doc_module;
[[value(ECS_SYSTEM_MODULE)]] const ecs_entity_t __system_module;
[[value(ECS_PIPELINE_MODULE)]] const ecs_entity_t __pipeline_module;
[[value(ECS_TIMER_MODULE)]] const ecs_entity_t __timer_module;
[[value(ECS_META_MODULE)]] const ecs_entity_t __meta_module;
[[native(set_imported)]] void __set_imported(ecs_world_t *, ecs_entity_t module, bool is_imported);

/// For `ECS_IMPORT`, in a world from `ecs_mini`. Any other has these modules already.
void FlecsSystemImport(ecs_world_t *world) { __set_imported(world, __system_module, true); }
void FlecsPipelineImport(ecs_world_t *world) {
    FlecsSystemImport(world), __set_imported(world, __pipeline_module, true);
}
void FlecsTimerImport(ecs_world_t *world) { FlecsPipelineImport(world), __set_imported(world, __timer_module, true); }
void FlecsMetaImport(ecs_world_t *world) { __set_imported(world, __meta_module, true); }
void FlecsDocImport(ecs_world_t *world) { __set_imported(world, __doc_module, true); }

namespace __snippet {
#ifndef __cplusplus
ecs_world_t *world = ecs_init();
ecs_world_t *ecs = world;
#endif
} // namespace __snippet
