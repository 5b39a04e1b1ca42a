// Timers and rate filters. Each frame they set the TickSource of their entity, which decides whether a system runs.
#include "ecs/api/entity.h"
#include "ecs/pipeline/internal.h"
#include "ecs/storage/record.h"
#include "ecs/storage/table.h"

static void *edit(ecs_world *world, ecs_id entity, ecs_id component, ecs_value **value) {
    *value = ecs_ensure(world, entity, component);
    return (*value)->as.words;
}

// A system with a timer or a rate filter of its own is its own tick source.
static void finish_edit(ecs_world *world, ecs_id entity, ecs_id component, ecs_value *value) {
    ecs_value_written(value);
    ecs_modified(world, entity, component);
    ecs_system *system = system_of_entity(world, entity);
    if (system) system->tick_source = entity;
}

void timer_set_interval(ecs_world *world, ecs_id entity, float interval) {
    ecs_value *value;
    ecs_timer *timer = edit(world, entity, ECS_TIMER, &value);
    timer->timeout = interval;
    timer->active = true;
    finish_edit(world, entity, ECS_TIMER, value);
}

void timer_set_timeout(ecs_world *world, ecs_id entity, float timeout) {
    ecs_value *value;
    ecs_timer *timer = edit(world, entity, ECS_TIMER, &value);
    *timer = (ecs_timer){.timeout = timeout, .active = true, .single_shot = true};
    finish_edit(world, entity, ECS_TIMER, value);
}

void timer_set_rate(ecs_world *world, ecs_id entity, int32_t rate, ecs_id source) {
    ecs_value *value;
    ecs_rate_filter *filter = edit(world, entity, ECS_RATE_FILTER, &value);
    *filter = (ecs_rate_filter){.source = source, .rate = rate};
    finish_edit(world, entity, ECS_RATE_FILTER, value);
}

void timer_set_active(ecs_world *world, ecs_id entity, bool active) {
    ecs_value *value;
    ecs_timer *timer = edit(world, entity, ECS_TIMER, &value);
    timer->active = active;
    if (active) timer->time = 0;
    ecs_value_written(value);
}

float timer_get_timeout(ecs_world *world, ecs_id entity) {
    const ecs_value *value = ecs_get(world, entity, ECS_TIMER);
    return value ? ((const ecs_timer *)value->as.words)->timeout : 0;
}

// Timers follow unscaled time. What is left over counts towards the next tick, unless a whole tick was missed.
static void advance_timer(ecs_timer *timer, ecs_tick_source *tick, float raw_delta) {
    float elapsed = timer->time + raw_delta;
    tick->tick = timer->active && elapsed >= timer->timeout;
    if (timer->active) timer->time = elapsed;
    if (!tick->tick) return;
    tick->time_elapsed = elapsed - timer->overshoot;
    float left_over = elapsed - timer->timeout;
    timer->time = timer->overshoot = left_over > timer->timeout ? 0 : left_over;
    timer->active = !timer->single_shot;
}

static void advance_filter(ecs_world *world, ecs_rate_filter *filter, ecs_tick_source *tick, float delta_time) {
    const ecs_value *source = filter->source ? ecs_get(world, filter->source, ECS_TICK_SOURCE) : NULL;
    filter->time_elapsed += delta_time;
    if (source && !((const ecs_tick_source *)source->as.words)->tick) {
        tick->tick = false;
        return;
    }
    if (!filter->rate)
        stop_aborted(CODE_INVALID_ARGUMENT, "A rate of n ticks on every nth tick of its source.",
                     "a rate filter has a rate of 0");
    tick->tick = ++filter->tick_count % filter->rate == 0;
    tick->time_elapsed = filter->time_elapsed;
    if (tick->tick) filter->time_elapsed = 0;
}

static void advance_row(ecs_world *world, ecs_value *driver, ecs_value *output, float delta_time) {
    ecs_tick_source *tick = (void *)output->as.words;
    ecs_tick_source before = *tick;
    spend(10);
    if (!driver)
        *tick = (ecs_tick_source){true, delta_time};
    else if (driver->id == ECS_TIMER)
        advance_timer((void *)driver->as.words, tick, world->pipelines->clock.delta_time_raw);
    else
        advance_filter(world, (void *)driver->as.words, tick, delta_time);
    if (driver) ecs_value_written(driver);
    if (tick->tick != before.tick || tick->time_elapsed != before.time_elapsed) ecs_value_written(output);
}

// The three built-in systems see to timers, to rate filters, and to the tick sources that have neither.
static bool is_concerned(const ecs_table *table, ecs_id builtin_system, const ecs_column **drivers) {
    const ecs_column *timers = ecs_table_column(table, ECS_TIMER), *filters = ecs_table_column(table, ECS_RATE_FILTER);
    *drivers = builtin_system == ECS_PROGRESS_TIMERS ? timers : filters;
    return builtin_system == ECS_PROGRESS_TICK_SOURCE ? !timers && !filters && table->count : *drivers != NULL;
}

bool timers_exist(ecs_world *world, ecs_id builtin_system) {
    const ecs_record *record = ecs_record_of(world, ECS_TICK_SOURCE);
    const ecs_column *drivers;
    for (int i = 0; record && i < record->queryable; i++) {
        if (is_concerned(record->tables.items[i], builtin_system, &drivers)) return true;
    }
    return false;
}

void timers_advance(ecs_world *world, ecs_id builtin_system, float delta_time) {
    const ecs_record *record = ecs_record_of(world, ECS_TICK_SOURCE);
    ECS_REPORT(world, SYSTEM, .subject = builtin_system, .other = ECS_PRE_FRAME, .stage = ecs_stage_at(world, 0));
    for (int i = 0; record && i < record->queryable; i++) {
        const ecs_table *table = record->tables.items[i];
        const ecs_column *drivers;
        if (!is_concerned(table, builtin_system, &drivers)) continue;
        for (int row = 0; row < table->count; row++) {
            advance_row(world, drivers ? drivers->cells[row] : NULL,
                        ecs_table_column(table, ECS_TICK_SOURCE)->cells[row], delta_time);
        }
    }
    ecs_report_end(world);
}
