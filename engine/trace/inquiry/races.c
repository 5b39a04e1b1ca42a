// The pitfall of workers that race: for some memory, or for one stage's queue.
#include "lang/threads.h"
#include "trace/inquiry/internal.h"

typedef struct {
    ecs_id system;
    int32_t first_step;
} Turn;

// What is known of the workers since the pipeline last merged.
typedef struct Stretch {
    ecs_world *world;
    VEC(Turn) turns;
    Map first_commands;  // from a stage's number to the LangAccess that first queued something there
    int32_t turn_scopes; // how many scopes are open around the turn in progress; 0 between turns
} Stretch;

static void json_access(Json *json, const char *key, const LangAccess *access) {
    const Stretch *stretch = inquiry.stretch;
    int turn = stretch->turns.count - 1;
    while (turn && stretch->turns.items[turn].first_step > access->stamp) turn--;
    json_open(json, key, "{");
    json_position(json, access->position);
    json_number(json, "step", (uint64_t)access->stamp);
    json_number(json, "worker", (uint64_t)access->thread);
    json_entity(json, "system", stretch->turns.items[turn].system);
    json_flag(json, "writes", access->writes);
    json_raw(json, "}");
}

// One finding for each thing that is raced for, and each pair of lines. NULL if it has been made already.
static Json *begin_race(uint64_t about, const LangAccess *earlier, const LangAccess *later) {
    uint64_t first = (uint64_t)earlier->position.line << 8 | earlier->position.file;
    uint64_t second = (uint64_t)later->position.line << 8 | later->position.file;
    uint64_t key[] = {about, first + second, first * second};
    uint64_t topic = hash_bytes(key, sizeof key);
    if (map_get(&inquiry.told, topic)) return NULL;
    map_put(&inquiry.told, topic, &inquiry);
    // Memory without a name, such as the items of a vector, adds nothing to what has one.
    key[0] = 0;
    map_put(&inquiry.told, hash_bytes(key, sizeof key), &inquiry);
    Json *json = finding_begin("race", inquiry.stretch->world);
    json_access(json, "earlier", earlier);
    json_access(json, "later", later);
    return json;
}

static void race_for_memory(const LangRace *race) {
    const ecs_value *value = race->view ? recorder.settings.value_of_view(race->view) : NULL;
    uint64_t about = value ? value->id : (uintptr_t)race->variable;
    Json *json = begin_race(about, &race->earlier, &race->later);
    if (!json) return;
    if (race->variable) json_string(json, "variable", race->variable);
    if (value) json_entity(json, "entity", value->entity);
    if (value) json_id(json, "id", inquiry.stretch->world, value->id);
    finding_end();
}

static void race_for_queue(const ecs_report *enqueue) {
    uint64_t stage = (uint64_t)ecs_stage_number(enqueue->stage);
    LangAccess access = {lang_thread(), current_step(), here, true};
    const LangAccess *first = map_get(&inquiry.stretch->first_commands, stage);
    if (!first) map_put(&inquiry.stretch->first_commands, stage, heap_copy(&access, sizeof access));
    // An async stage belongs to no worker, so a mutex can guard it.
    if (!first || first->thread == access.thread || (ecs_stage_is_async(enqueue->stage) && lang_holds_mutex())) return;
    Json *json = begin_race(ECS_PAIR, first, &access);
    if (!json) return;
    json_integer(json, "stage", ecs_stage_number(enqueue->stage));
    finding_end();
}

static void give_up(void) { inquiry.races_are_cut = true; }

static void begin_turn(const ecs_report *worker) {
    static const LangRaceFinder finder = {current_step, race_for_memory, give_up};
    if (!inquiry.stretch) {
        inquiry.stretch = heap_copy(&(Stretch){worker->world}, sizeof(Stretch));
        lang_find_races(&finder);
    }
    VEC_PUSH(inquiry.stretch->turns, (Turn){worker->subject, current_step()});
    inquiry.stretch->turn_scopes = inquiry.scopes.count;
    lang_note_accesses(true);
}

void races_on_report(const ecs_report *report) {
    if (report->kind == ECS_REPORT_WORKER && report->flag) begin_turn(report);
    if (!inquiry.stretch || !inquiry.stretch->turn_scopes) return;
    if (report->kind == ECS_REPORT_END && inquiry.scopes.count == inquiry.stretch->turn_scopes) {
        inquiry.stretch->turn_scopes = 0;
        lang_note_accesses(false);
    }
    if (report->kind == ECS_REPORT_ENQUEUE) race_for_queue(report);
    if (report->kind == ECS_REPORT_WRITE) recorder.settings.note_write(report->value);
}

void end_stretch_of_races(ecs_world *world) {
    Stretch *stretch = inquiry.stretch;
    if (!stretch || stretch->world != world) return;
    if (inquiry.races_are_cut && !map_get(&inquiry.told, 0)) {
        map_put(&inquiry.told, 0, &inquiry);
        finding_begin("races-cut", world);
        finding_end();
    }
    lang_find_races(NULL);
    for (int i = 0; i < stretch->first_commands.capacity; i++) heap_free(stretch->first_commands.slots[i].value);
    map_free(&stretch->first_commands);
    VEC_FREE(stretch->turns);
    heap_free(stretch);
    inquiry.stretch = NULL;
}
