// Says who has made a draw call: its system, and the entity that it shows.
//
// That is the entity whose values went into the arguments. Where those of several did, it is the one whose row the
// program is at. Where none did, it is the one that an each() callback is running for. Anything less sure is nobody.
#include "trace/recorder.h"

// How strongly a value suggests that its entity is the one that is drawn.
typedef enum { CLAIM_NONE, CLAIM_SINGLETON, CLAIM_CALLED_FOR, CLAIM_VALUE, CLAIM_ROW } Claim;

typedef struct {
    LangSources sources;
    Claim claim;
    ecs_world *world;
    ecs_id entity;
    bool is_tied;
    bool is_doubtful; // every value that speaks for it may be stale
} Choice;

static void consider(Choice *choice, Claim claim, ecs_world *world, ecs_id entity, bool may_be_stale) {
    if (claim > choice->claim) *choice = (Choice){choice->sources, claim, world, entity, .is_doubtful = true};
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

static Choice choose_entity(const DrawCall *drawn) {
    Choice choice = {{consider_value, consider_item, consider_parameter}};
    lang_find_sources(drawn->call, &choice.sources);
    int call = recorder.frame_count;
    while (call && !recorder.frames.items[call - 1].called_for) call--;
    if (call)
        consider(&choice, CLAIM_CALLED_FOR, recorder.frames.items[call - 1].world,
                 recorder.frames.items[call - 1].called_for, false);

    // Stars in an array of the program's own, drawn relative to the player, are not the player.
    bool may_be_other = choice.sources.has_list || (choice.sources.has_counter && choice.claim != CLAIM_CALLED_FOR);
    bool is_sure = !choice.is_tied && !choice.is_doubtful && !choice.sources.is_in_doubt &&
                   (choice.claim == CLAIM_ROW || !may_be_other);
    return is_sure ? choice : (Choice){0};
}

Drawer drawer_of(const DrawCall *drawn) {
    Drawer drawer = {0};
    for (int i = 0; i < recorder.openings.count; i++) {
        const Opening *opening = &recorder.openings.items[i];
        if (opening->kind == ECS_REPORT_SYSTEM) drawer = (Drawer){opening->world, 0, opening->world, opening->subject};
    }
    Choice choice = drawn->kind == DRAW_SHAPE ? choose_entity(drawn) : (Choice){0};
    if (!choice.entity) return drawer;
    drawer.world = choice.world;
    drawer.entity = choice.entity;
    return drawer;
}
