// Where numbers came from: the writes behind them, each with its expression, and the writes behind what those read.
#include "trace/inquiry/internal.h"

#include <string.h>

enum { MAX_WRITES = 300, MAX_TERMS = 60 /* of one expression */, MAX_ARGUMENT_NUMBERS = 64 /* of one */ };

// A write is told from all others of its run by `at` and `turn`, and by its offset.
typedef struct {
    int at, turn; // the run's latest step, and how many writes there have been since that began
    Statement statement;
    int frames_done;
    ecs_id actor;
    uint8_t actor_kind;
    bool in_frame;
    int world;
} Stamp;
_Static_assert(sizeof(Stamp) <= sizeof(LangStamp), "a stamp is kept in the evaluator's notes");

typedef struct {
    Json *json;
    VEC(LangWrite) writes; // in the order in which they are met
    Map numbers;           // from a write to one more than its place in `writes`
    VEC(LangPlace) holders;
    int terms_left;
} Derivation;

static Stamp stamp_of(const LangWrite *write) {
    Stamp stamp;
    memcpy(&stamp, &write->stamp, sizeof stamp);
    return stamp;
}

static ecs_world *world_numbered(int serial) {
    return serial < recorder.worlds.count ? recorder.worlds.items[serial].world : NULL;
}

static void stamp_write(LangStamp *out) {
    if (inquiry.turn_step != current_step()) inquiry.turn = 0;
    inquiry.turn_step = current_step();
    Stamp stamp = {current_step(), ++inquiry.turn, current_statement()};
    const ecs_report *around = &innermost_scope()->report;
    ecs_world *world = around->world ? around->world
                       : recorder.worlds.count
                           ? world_numbered(inquiry.asked.world < recorder.worlds.count ? inquiry.asked.world : 0)
                           : NULL;
    if (screen.title) stamp.frames_done = screen.drawn, stamp.in_frame = screen.in_frame;
    if (world && !recorded(world)->ended) {
        Act act = origin_now(world, 0, false).act;
        stamp.frames_done = act.frames_done;
        stamp.actor = act.actor;
        stamp.actor_kind = act.actor_kind;
        stamp.in_frame = act.in_frame;
        stamp.world = ecs_world_serial(world);
        // A merge copies a prefab's value with no statement of its own.
        if (around->kind == ECS_REPORT_BATCH || around->kind == ECS_REPORT_COMMAND)
            stamp.statement = (Statement){act.step};
    }
    memcpy(out, &stamp, sizeof stamp);
}

static const void *describe_owner(const void *owner, LangPlace *place) {
    const ecs_value *value = recorder.settings.value_of_view(owner);
    LangPart part = recorder.settings.part_of(value);
    if (!part.bytes) return NULL;
    place->whole = part.type;
    place->host_kind = 1 + (uint32_t)ecs_world_serial(value->type->world);
    place->host[0] = value->entity;
    place->host[1] = value->id;
    return part.bytes;
}

// ---- Findings

static void json_write_number(Derivation *derivation, const LangWrite *write) {
    if (!write->position.line) return;
    Stamp stamp = stamp_of(write);
    uint64_t key = key_of((uint64_t)stamp.at << 32 | (uint32_t)stamp.turn, write->offset);
    if (!map_get(&derivation->numbers, key)) {
        VEC_PUSH(derivation->writes, *write);
        map_put(&derivation->numbers, key, heap_copy(&derivation->writes.count, sizeof(int)));
    }
    json_number(derivation->json, "write", (uint64_t)(*(int *)map_get(&derivation->numbers, key) - 1));
}

static void json_text(Json *json, const char *key, Text *text) {
    if (text->count) json_string(json, key, text_string(text));
    text_free(text);
}

static void json_value(Json *json, LangType *type, LangValue value) {
    Text text = {0};
    lang_render_number(&text, type, value);
    json_text(json, "value", &text);
}

static void json_read(Derivation *derivation, const LangTerm *read) {
    Json *json = derivation->json;
    const LangPlace *place = &read->place;
    Text path = {0};
    if (place->name) text_add(&path, place->name);
    lang_describe_place(&path, place);
    json_open(json, "read", "{");
    json_text(json, "path", &path);
    if (place->host_kind) {
        json_entity(json, "entity", place->host[0]);
        json_id(json, "id", world_numbered((int)place->host_kind - 1), place->host[1]);
        json_number(json, "world", place->host_kind - 1);
        VEC_PUSH(derivation->holders, *place);
    }
    json_write_number(derivation, &read->write);
    json_raw(json, "}");
}

// Whether the term is still whole, as far as it is going to be written.
static bool is_remembered(LangTermRef ref, int *terms_left) {
    const LangTerm *term = lang_term(ref);
    for (int i = 0; term && i < COUNT_OF(term->operands) && term->operands[i] && --*terms_left > 0; i++)
        if (!is_remembered(term->operands[i], terms_left)) return false;
    return term;
}

static void json_term(Derivation *derivation, const char *key, const LangTerm *term) {
    Json *json = derivation->json;
    bool is_cut = derivation->terms_left-- <= 0 && term->operands[0];
    for (int i = 0; i < COUNT_OF(term->operands) && term->operands[i]; i++) is_cut |= !lang_term(term->operands[i]);
    json_open(json, key, "{");
    json_value(json, term->type, term->value);
    json_flag(json, "cut", is_cut);
    if (term->kind == LANG_TERM_READ) json_read(derivation, term);
    if (term->name && !is_cut) {
        json_string(json, term->kind == LANG_TERM_CALL ? "call" : "operator", term->name);
        json_open(json, "of", "[");
        for (int i = 0; i < COUNT_OF(term->operands) && term->operands[i]; i++)
            json_term(derivation, NULL, lang_term(term->operands[i]));
        json_raw(json, "]");
    }
    json_raw(json, "}");
}

static void json_write(Derivation *derivation, int number) {
    Json *json = derivation->json;
    LangWrite write = derivation->writes.items[number];
    Stamp stamp = stamp_of(&write);
    Origin origin = {{.actor = stamp.actor,
                      .position = write.position,
                      .step = stamp.statement.step,
                      .frames_done = stamp.frames_done,
                      .actor_kind = stamp.actor_kind,
                      .in_frame = stamp.in_frame}};
    json_open(json, NULL, "{");
    json_origin(json, "origin", world_numbered(stamp.world), &origin);
    json_number(json, "world", (uint64_t)stamp.world);
    json_number(json, "at", stamp.at < 0 ? 0 : (uint64_t)stamp.at);
    json_number(json, "turn", (uint64_t)stamp.turn);
    json_number(json, "offset", write.offset);
    Text quoted = {0};
    if (stamp.statement.position.line) quote_statement(&quoted, stamp.statement.position);
    json_text(json, "statement", &quoted);
    int terms_left = derivation->terms_left = MAX_TERMS;
    if (number < MAX_WRITES && is_remembered(write.term, &terms_left))
        json_term(derivation, "term", lang_term(write.term));
    json_raw(json, "}");
}

static Derivation begin_derivation(ecs_world *world) {
    work_left = LIMIT_WORK;
    Json *json = finding_begin("derivation", world);
    json_open(json, "fields", "[");
    return (Derivation){json};
}

static _Noreturn void finish(Derivation *derivation) {
    json_raw(derivation->json, "],\"writes\":[");
    for (int i = 0; i < derivation->writes.count; i++) json_write(derivation, i);
    json_raw(derivation->json, "]");
    finding_end();
    for (int i = 0; i < derivation->holders.count; i++) {
        const LangPlace *place = &derivation->holders.items[i];
        introduce(world_numbered((int)place->host_kind - 1), place->host[0]);
    }
    stop_finished();
}

static void json_field(Derivation *derivation, const char *path, LangType *type, LangValue value,
                       const LangWrite *write) {
    json_open(derivation->json, NULL, "{");
    json_string(derivation->json, "path", path);
    json_value(derivation->json, type, value);
    json_write_number(derivation, write);
    json_raw(derivation->json, "}");
}

_Noreturn void finish_with_derivation(ecs_world *world, const NamedNumber *numbers, int count) {
    Derivation derivation = begin_derivation(world);
    for (int i = 0; i < count; i++) {
        LangValue value;
        LangWrite write = lang_last_write(numbers[i].part);
        if (lang_number(numbers[i].part, &value))
            json_field(&derivation, numbers[i].path, numbers[i].part.type, value, &write);
    }
    finish(&derivation);
}

static void finish_if_asked(const LangWrite *write) {
    Stamp stamp = stamp_of(write);
    const Asked *asked = &inquiry.asked;
    if (stamp.at + 1 != asked->step || stamp.turn != asked->turn || write->offset != (uint32_t)asked->offset) return;
    Derivation derivation = begin_derivation(world_numbered(stamp.world));
    VEC_PUSH(derivation.writes, *write);
    finish(&derivation);
}

// ---- The arguments of a draw call

typedef struct {
    Derivation derivation;
    Text path;
    int numbers_left;
} Arguments;

static bool json_argument_part(LangPart number, void *context) {
    Arguments *arguments = context;
    LangValue value;
    LangWrite write = lang_last_write(number);
    if (lang_number(number, &value))
        json_field(&arguments->derivation, text_string(&arguments->path), number.type, value, &write);
    return --arguments->numbers_left > 0;
}

// Only a run that asks about this call makes such a write, so it takes no turn from those that follow.
static LangWrite write_of_argument(const LangCall *call, int index) {
    LangWrite write = lang_argument_write(call, index);
    inquiry.turn -= write.position.line != 0;
    write.offset = LIMIT_OBJECT_BYTES + (uint32_t)index;
    return write;
}

static void json_argument(Arguments *arguments, const LangCall *call, int index) {
    const char *name = lang_parameter_name(call, index);
    LangType *type = call->types[index];
    if (lang_is_number(type)) {
        LangWrite write = write_of_argument(call, index);
        return json_field(&arguments->derivation, name, type, call->args[index], &write);
    }
    LangPart whole = lang_argument(call, index);
    bool is_list = type->kind == TYPE_POINTER;
    int64_t count = !is_list ? 1 : type->target->kind == TYPE_CLASS ? call->args[index + 1].i : 0;
    arguments->numbers_left = MAX_ARGUMENT_NUMBERS;
    for (int i = 0; i < count && arguments->numbers_left > 0; i++) {
        arguments->path.count = 0;
        text_add(&arguments->path, name);
        if (is_list) text_format(&arguments->path, "[%d]", i);
        lang_each_number(is_list ? lang_item(whole, i) : whole, &arguments->path, json_argument_part, arguments);
    }
}

void derive_arguments_if_asked(const LangCall *call) {
    if (!inquiry.is_following || inquiry.asked.component || recorder.step_count != inquiry.asked.step) return;
    for (int i = 0; inquiry.asked.turn && i < call->count; i++) {
        LangWrite write = lang_is_number(call->types[i]) ? write_of_argument(call, i) : (LangWrite){0};
        if (write.position.line) finish_if_asked(&write);
    }
    if (inquiry.asked.turn) return;
    Arguments arguments = {begin_derivation(world_numbered(inquiry.asked.world))};
    for (int i = 0; i < call->count; i++) json_argument(&arguments, call, i);
    finish(&arguments.derivation);
}

void follow_if_due(void) {
    static const LangFollower follower = {stamp_write, finish_if_asked, describe_owner};
    if (inquiry.asked.topic != TOPIC_ORIGIN || inquiry.is_following || recorder.step_count < inquiry.asked.follow_from)
        return;
    inquiry.is_following = true;
    inquiry.asked.entity = inquiry.entity_to_follow;
    note_value_so_far();
    lang_follow(&follower);
}
