// The trace's lists of ids and tables, and what entities are called. Names are kept here, not asked of the ECS, since
// a step may be about an entity that is half moved or already gone.
#include "base/heap.h"
#include "trace/recorder.h"

#include <string.h>

enum { LABEL_BYTES = 100, LONGEST_PATH = 8 };

// Those who have had one name.
typedef struct {
    ecs_id first;
    bool is_shared;
} Namesakes;

typedef struct {
    Namesakes *namesakes;
    char *text;
    bool lost, is_description;
    ecs_id parent;
} KnownName;

// A pair holds indices only, so the same bits stand for another pair once an index is reused.
typedef struct {
    int number;
    ecs_id first, second;
} ListedId;

RecordedWorld *recorded(const ecs_world *world) { return &recorder.worlds.items[ecs_world_serial(world)]; }

static void set_name(ecs_world *world, ecs_id entity, const char *text, bool is_description) {
    KnownName *name = map_get(&recorded(world)->names, entity);
    if (!name) map_put(&recorded(world)->names, entity, name = NEW(KnownName));
    name->lost = !*text;
    if (name->lost) return;
    name->is_description = is_description;
    size_t size = strlen(text);
    name->namesakes = map_get(&recorded(world)->namesakes, hash_bytes(text, size));
    if (!name->namesakes)
        map_put(&recorded(world)->namesakes, hash_bytes(text, size),
                name->namesakes = heap_copy(&(Namesakes){entity}, sizeof(Namesakes)));
    name->namesakes->is_shared |= name->namesakes->first != entity;
    heap_free(name->text);
    name->text = size > LABEL_BYTES ? format_string("%.*s…", LABEL_BYTES, text) : heap_string(text, size);
}

static void note_parent(const ecs_report *report, const ecs_table *table) {
    KnownName *name = map_get(&recorded(report->world)->names, report->entity);
    if (!name) return;
    int at = ecs_table_find(table, ecs_pair(ECS_CHILD_OF, ECS_WILDCARD), 0);
    name->parent = at < 0 ? 0 : ecs_get_alive(report->world, ecs_second(ecs_table_ids(table)[at]));
}

void catalog_notice(const ecs_report *report) {
    if (report->kind == ECS_REPORT_NAME) set_name(report->world, report->entity, report->text, false);
    if (report->kind == ECS_REPORT_NAME && *report->text && ecs_is_alive(report->world, report->entity))
        note_parent(report, ecs_table_of(report->world, report->entity));
    if (report->kind == ECS_REPORT_MOVE) note_parent(report, report->table);
    if (report->kind == ECS_REPORT_END && report->count == 1 && report->entities[0] == ECS_ON_SET)
        map_put(&recorded(report->world)->set_observers, report->entity, report->world);
    recorder.renamings += report->kind == ECS_REPORT_NAME || report->kind == ECS_REPORT_DELETE;
    recorder.waiting_commands -= report->kind == ECS_REPORT_COMMAND;
    if (report->kind != ECS_REPORT_ENQUEUE || recorder.stopped) return;
    if (!recorder.waiting_commands++ && !recorder.open_merges) {
        recorder.first_command = report->command;
        recorder.commands.count = 0;
    }
    VEC_RESIZE(recorder.commands, report->command - recorder.first_command + 1);
    VEC_LAST(recorder.commands) = (QueuedCommand){report->text, here.line};
}

void catalog_describe(ecs_world *world, ecs_id entity, const char *what) {
    if (!map_get(&recorded(world)->names, entity))
        set_name(world, entity, format_string("%s on line %d", what, here.line), true);
}

// With as much of its path as tells it from others of its name.
static void label_within(Text *out, ecs_world *world, ecs_id entity, bool leaving, int levels) {
    const KnownName *name = map_get(&recorded(world)->names, entity);
    bool alive = entity && ecs_get_alive(world, ecs_index(entity)) == entity;
    const char *text = name && (!name->lost || leaving || !alive) ? name->text : NULL;
    if (!name && alive && entity < ECS_BUILTIN_END) text = ecs_identifier(world, entity, ECS_NAME);
    if (text && name && name->is_description && out == &recorder.sentence) text_add(out, out->count ? "the " : "The ");
    if (text && name && name->namesakes->is_shared && name->parent && levels > 1) {
        label_within(out, world, name->parent, true, levels - 1);
        text_add(out, "::");
    }
    if (entity == ECS_MONITOR) text = "Monitor"; // as programs write it
    if (text)
        text_add(out, text);
    else
        text_format(out, ecs_version(entity) ? "#%u v%u" : "#%u", ecs_index(entity), ecs_version(entity));
}

void label_entity(Text *out, ecs_world *world, ecs_id entity, bool leaving) {
    label_within(out, world, entity, leaving, LONGEST_PATH);
}

// The entity that has `index`; failing that `earlier`, which had it.
static ecs_id holder(ecs_world *world, uint32_t index, ecs_id earlier) {
    ecs_id alive = index ? ecs_get_alive(world, index) : 0;
    return alive ? alive : earlier ? earlier : index;
}

static ListedId halves(ecs_world *world, ecs_id id) {
    if (!(id & ECS_PAIR)) return (ListedId){.first = id & ~ECS_ID_FLAGS};
    const ListedId *listed = map_get(&recorded(world)->ids, id);
    ListedId earlier = listed ? *listed : (ListedId){0};
    ecs_id second = ecs_is_value_pair(id) ? 0 : holder(world, ecs_second(id), earlier.second);
    return (ListedId){0, holder(world, ecs_first(id), earlier.first), second};
}

void label_halves(Text *out, ecs_world *world, ecs_id pair, const char *separator) {
    ListedId parts = halves(world, pair);
    label_entity(out, world, parts.first, false);
    text_add(out, separator);
    if (ecs_is_value_pair(pair))
        text_format(out, "@%u", ecs_second(pair));
    else
        label_entity(out, world, parts.second, false);
}

void label_id(Text *out, ecs_world *world, ecs_id id) {
    if (id & ECS_AUTO_OVERRIDE) text_add(out, "auto_override|");
    if (id & ECS_TOGGLE) text_add(out, "toggle|");
    if (id & ECS_PAIR) {
        text_add_char(out, '(');
        label_halves(out, world, id, ",");
        text_add_char(out, ')');
    } else {
        label_entity(out, world, halves(world, id).first, false);
    }
}

void label_table(Text *out, ecs_table *table) {
    text_add_char(out, '[');
    int start = out->count;
    for (int i = 0; i < ecs_table_id_count(table); i++) {
        if (ecs_table_ids(table)[i] == ecs_pair(ECS_IDENTIFIER, ECS_NAME)) continue;
        if (out->count > start) text_add(out, ", ");
        if (out->count > start + LABEL_BYTES) {
            text_add(out, "…");
            break;
        }
        label_id(out, ecs_table_world(table), ecs_table_ids(table)[i]);
    }
    text_add(out, out->count > start ? "]" : ecs_table_id_count(table) ? "name only]" : " ]");
}

static const char *role_of(ecs_id id) {
    if (ecs_is_wildcard(id)) return "wildcard";
    if (id == ecs_pair(ECS_IDENTIFIER, ECS_NAME)) return "name";
    if (ecs_is_pair_of(id, ECS_CHILD_OF)) return "child-of";
    if (ecs_is_pair_of(id, ECS_IS_A)) return "is-a";
    return id == ECS_PREFAB ? "prefab" : id == ECS_DISABLED ? "disabled" : NULL;
}

int catalog_id(ecs_world *world, ecs_id id) {
    ListedId parts = halves(world, id), *listed = map_get(&recorded(world)->ids, id);
    if (listed && listed->first == parts.first && listed->second == parts.second) return listed->number;
    Text label = {0};
    label_id(&label, world, id);
    const char *text = text_string(&label), *role = role_of(id);
    if (!listed) map_put(&recorded(world)->ids, id, listed = NEW(ListedId));
    parts.number = recorder.id_count++;
    *listed = parts;

    Json *json = &recorder.ids;
    json_open(json, NULL, "{");
    json_string(json, "label", text);
    json_entity(json, "first", parts.first);
    if (parts.second) json_entity(json, "second", parts.second);
    if (role) json_string(json, "role", role);
    json_raw(json, "}");
    text_free(&label);
    return parts.number;
}

int catalog_table(ecs_table *table) {
    Map *tables = &recorded(ecs_table_world(table))->tables;
    int *number = map_get(tables, (uint64_t)ecs_table_serial(table));
    if (number) return *number;
    // All that can stop the run comes before the entry is written.
    int *ids = NEW_ARRAY(int, ecs_table_id_count(table));
    for (int i = 0; i < ecs_table_id_count(table); i++)
        ids[i] = catalog_id(ecs_table_world(table), ecs_table_ids(table)[i]);
    map_put(tables, (uint64_t)ecs_table_serial(table), number = NEW(int));

    Json *json = &recorder.tables;
    json_open(json, NULL, "{");
    json_number(json, "world", (uint64_t)ecs_world_serial(ecs_table_world(table)));
    json_open(json, "ids", "[");
    for (int i = 0; i < ecs_table_id_count(table); i++) json_number(json, NULL, (uint64_t)ids[i]);
    json_raw(json, "]}");
    heap_free(ids);
    return *number = recorder.table_count++;
}

void json_entity(Json *json, const char *key, ecs_id entity) { json_number(json, key, short_entity(entity)); }

void json_entities(Json *json, const char *key, const ecs_id *entities, int count) {
    json_open(json, key, "[");
    for (int i = 0; i < count; i++) json_entity(json, NULL, entities[i]);
    json_raw(json, "]");
}

const char *value_text(const ecs_value *value) {
    recorder.value.count = 0;
    recorder.settings.render(&recorder.value, value);
    const char *text = text_string(&recorder.value);
    recorder.has_cut_value |= strstr(text, CUT_MARK) != NULL;
    return text;
}

const char *whole_value_text(const ecs_value *value) {
    lang_render_room = LIMIT_WHOLE_VALUE_TEXT;
    const char *text = value_text(value);
    lang_render_room = LIMIT_VALUE_TEXT;
    return text;
}
