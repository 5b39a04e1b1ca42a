// Which commands are behind each thing that a batch does. A batch acts for all of them at once, in one move.
#include "base/heap.h"
#include "trace/recorder.h"

enum { EXACT_FIT = 6 };

// How well an effect accounts for something that happens to `id`; with 0, to an entity as a whole.
static int fit_of(const ecs_effect *effect, ecs_id id, bool removes) {
    // A term with `not` hears of a removal as an addition, and an override that goes uncovers the prefab's value.
    if (id && ecs_id_matches(effect->id, id)) return effect->removes == removes ? EXACT_FIT : EXACT_FIT - 1;
    // A prefab brings its own ids and children along, and a parent passes its ids down.
    int reach = ecs_is_pair_of(effect->id, ECS_IS_A) ? 2 : ecs_is_pair(effect->id);
    return effect->removes == removes ? 2 + reach : reach > 0;
}

static int best_fit(const ecs_report *batch, ecs_id id, bool removes) {
    int best = 0;
    for (int i = 0; i < batch->effect_count && best < EXACT_FIT; i++)
        if (fit_of(&batch->effects[i], id, removes) > best) best = fit_of(&batch->effects[i], id, removes);
    return best;
}

const ecs_effect *effect_behind(const ecs_report *batch, ecs_id id, bool removes) {
    int best = best_fit(batch, id, removes);
    for (int i = batch->effect_count; i--;)
        if (fit_of(&batch->effects[i], id, removes) == best) return &batch->effects[i];
    return NULL;
}

bool is_removal(const ecs_report *report) {
    return report->kind == ECS_REPORT_SPARSE_REMOVE || report->event == ECS_ON_REMOVE ||
           (report->kind == ECS_REPORT_HOOK && report->reason == ECS_HOOK_REMOVE);
}

Causes causes_of(const ecs_report *report) {
    Causes causes = {0};
    const Opening *around = NULL;
    for (int i = recorder.openings.count; i-- && !around;)
        if (recorder.openings.items[i].depth < recorder.depth) around = &recorder.openings.items[i];
    bool has_own_command = report->kind == ECS_REPORT_WRITE && report->command >= 0;
    if (!around || !around->batch || around->depth + 1 != recorder.depth || has_own_command) return causes;

    const ecs_report *batch = around->batch;
    bool is_own = report->entity == batch->entity;
    bool is_move = is_own && (report->kind == ECS_REPORT_MOVE || report->kind == ECS_REPORT_ROW_DELETE);
    // What happens to another entity's storage is no doing of a command that names the same id.
    ecs_id id = is_own || report->event ? report->id : 0;
    if (report->kind == ECS_REPORT_CONSTRUCT && is_own) {
        const ecs_effect *last = effect_behind(batch, id, false);
        if (last) causes.items[causes.count++] = last;
        return causes;
    }
    int best = best_fit(batch, id, is_removal(report));
    for (int i = 0; i < batch->effect_count && causes.count < COUNT_OF(causes.items); i++) {
        const ecs_effect *effect = &batch->effects[i];
        bool is_cause = is_move ? effect->lasts : fit_of(effect, id, is_removal(report)) == best;
        if (is_cause && !(causes.count && causes.items[causes.count - 1]->command == effect->command))
            causes.items[causes.count++] = effect;
    }
    return causes;
}
