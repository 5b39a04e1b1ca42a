// Says who has made a draw call: its system, and the entity that it shows.
//
// That is the entity whose values went into the arguments. Where those of several did, it is the one whose row the
// program is at. Where none did, it is the row to which rlTranslatef has moved the matrix, or else the one that an
// each() callback is running for. Anything less sure is nobody.
#include "trace/recorder.h"

// How strongly a value suggests that its entity is the one that is drawn.
typedef enum { CLAIM_NONE, CLAIM_SINGLETON, CLAIM_CALLED_FOR, CLAIM_VALUE, CLAIM_ROW } Claim;

typedef struct {
    LangSources sources;
    Claim claim;
    ecs_world *world;
    ecs_id entity;
    bool is_tied;
    bool is_doubtful;  // every value that speaks for it may be stale
    ecs_id called_for; // the row of the innermost each() callback, unless it is subtracted
    ecs_id rival;      // whose value may have been put in the place of the others
} Choice;

static void consider(Choice *choice, Claim claim, ecs_world *world, ecs_id entity, bool may_be_stale) {
    // A background that is drawn at `-player.x` is seen from the player, and is not the player.
    if (choice->sources.is_subtracted) {
        if (entity == choice->called_for) choice->called_for = 0;
        return;
    }
    if (choice->sources.is_instead && claim == CLAIM_VALUE) choice->rival = entity;
    if (claim > choice->claim) {
        choice->claim = claim;
        choice->world = world;
        choice->entity = entity;
        choice->is_tied = false;
        choice->is_doubtful = true;
    }
    if (claim < choice->claim) return;
    choice->is_tied |= entity != choice->entity || world != choice->world;
    choice->is_doubtful &= may_be_stale;
}

static bool is_called_for(const ecs_world *world, ecs_id entity) {
    for (int i = 0; i < recorder.frame_count; i++)
        if (recorder.frames.items[i].called_for == entity && recorder.frames.items[i].world == world) return true;
    return false;
}

static void consider_value(LangSources *sources, const void *owner, bool may_be_stale) {
    const ecs_value *value = recorder.settings.value_of_view(owner);
    ecs_world *world = value->type->world;
    ecs_id entity = value->entity;
    bool is_callbacks = is_called_for(world, entity);
    bool is_row = is_callbacks || recorder.settings.is_iterated(world, entity);
    Claim claim = entity == value->id ? CLAIM_SINGLETON : is_row ? CLAIM_ROW : CLAIM_VALUE;
    consider((Choice *)sources, claim, world, entity, may_be_stale && !is_callbacks);
}

// A helper that is given `it->entities[i]` may get the row's values by itself.
static bool consider_item(LangSources *sources, LangPtr item) {
    ecs_world *world;
    ecs_id entity = recorder.settings.row_listed_at(item, &world);
    if (entity) consider((Choice *)sources, CLAIM_ROW, world, entity, false);
    return entity;
}

// A callback's parameter may be a copy of its row's value, or a value that the row inherits.
static void consider_parameter(LangSources *sources, int call) {
    const Frame *frame = &recorder.frames.items[recorder.frame_count - lang_call_depth() + call];
    if (frame->called_for) consider((Choice *)sources, CLAIM_ROW, frame->world, frame->called_for, false);
}

// A function that is given an entity, as in `place_of(boss)`, may read its values unseen.
static bool consider_argument(LangSources *sources, LangType *type) {
    const char *name = lang_type_name(type->plain);
    sources->has_list |= !sources->is_subtracted && is_listed("flecs::entity flecs::entity_view ", name);
    return is_listed("Camera2D Camera3D ", name);
}

// `mover` has the entity to which the matrix has been moved, or is NULL.
static Choice choose_by_arguments(const DrawCall *drawn, int count, const Drawer *mover) {
    Choice choice = {{consider_value, consider_item, consider_parameter, consider_argument}};
    int call = recorder.frame_count;
    while (call && !choice.called_for) choice.called_for = recorder.frames.items[--call].called_for;
    lang_find_sources(drawn->call, count, &choice.sources);
    if (mover)
        consider(&choice, CLAIM_CALLED_FOR, mover->world, mover->entity, false);
    else if (choice.called_for)
        consider(&choice, CLAIM_CALLED_FOR, recorder.frames.items[call].world, choice.called_for, false);

    // Stars in an array of the program's own, drawn relative to the player, are not the player.
    bool may_be_other = choice.sources.has_list || (choice.sources.has_counter && choice.claim != CLAIM_CALLED_FOR);
    choice.is_tied |= choice.rival && choice.rival != choice.entity;
    bool is_sure = !choice.is_tied && !choice.is_doubtful && !choice.sources.is_in_doubt &&
                   (choice.claim == CLAIM_ROW || !may_be_other);
    if (!is_sure) choice.entity = 0;
    return choice;
}

static Drawer *current_mover(void) { return &recorder.movers[recorder.matrix_depth % MAX_MATRICES]; }

// A matrix that outlasts its system or its row is a camera.
static bool is_in_force(const Drawer *mover, ecs_id system) {
    if (!mover->entity || mover->system != system) return false;
    return is_called_for(mover->world, mover->entity) || recorder.settings.is_iterated(mover->world, mover->entity);
}

static Choice choose_entity(const DrawCall *drawn, ecs_id system) {
    const Drawer *mover = is_in_force(current_mover(), system) ? current_mover() : NULL;
    int count = drawn->call->count;
    Choice choice = choose_by_arguments(drawn, count, mover);
    if (choice.entity || choice.claim < CLAIM_VALUE || drawn->call->types[count - 1]->kind != TYPE_CLASS) return choice;
    // The last argument is a colour, which may well come from a list or from another entity.
    choice = choose_by_arguments(drawn, count - 1, mover);
    return choice.claim < CLAIM_VALUE ? (Choice){0} : choice;
}

static void track_matrix(DrawKind kind) {
    if (kind == DRAW_POP && recorder.matrix_depth) recorder.matrix_depth--;
    if (kind != DRAW_PUSH) return;
    Drawer outer = *current_mover();
    recorder.matrix_depth++;
    *current_mover() = outer;
}

Drawer drawer_of(const DrawCall *drawn) {
    Drawer drawer = {0};
    for (int i = 0; i < recorder.openings.count; i++) {
        const Opening *opening = &recorder.openings.items[i];
        if (opening->kind == ECS_REPORT_SYSTEM) drawer = (Drawer){opening->world, 0, opening->world, opening->subject};
    }
    track_matrix(drawn->kind);
    bool moves = drawn->kind == DRAW_MOVE && recorder.matrix_depth;
    Choice choice = drawn->kind == DRAW_SHAPE || moves ? choose_entity(drawn, drawer.system) : (Choice){0};
    if (!choice.entity || (moves && choice.claim != CLAIM_ROW)) return drawer;
    drawer.world = choice.world;
    drawer.entity = choice.entity;
    if (moves) *current_mover() = drawer;
    return drawer;
}
