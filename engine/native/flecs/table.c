// flecs::type, table and table_range.
#include "ecs/storage.h"
#include "native/flecs/forms.h"
#include "native/flecs/internal.h"

#include <string.h>

// The program's side of a table. It reads copies of the two lists, made when it asks for them.
typedef struct {
    ecs_table *table;
    LangPtr handle, ids, entities;
    int32_t changes; // the table's, when `entities` was copied
} BindTable;

static const char table_tag;

LangPtr bind_table_handle(ecs_world *world, ecs_table *table) {
    if (!table) return 0;
    Map *tables = &bind_world_state(world)->tables;
    BindTable *state = map_get(tables, (uint64_t)table->serial);
    if (!state) {
        map_put(tables, (uint64_t)table->serial, state = NEW(BindTable));
        state->table = table;
        state->handle = lang_handle(state, &table_tag);
        map_put(&bind_state.tables, state->handle, table);
    }
    return state->handle;
}

ecs_table *bind_table(LangPtr handle) {
    return handle ? ((BindTable *)lang_handle_owner(handle, &table_tag))->table : NULL;
}

static LangPtr copy_ids(const ecs_id *ids, int32_t count) {
    size_t size = (size_t)count * sizeof *ids;
    if (!count) return 0;
    spend(count / 8);
    LangPtr copy = lang_alloc(size);
    memcpy(lang_write(copy, size), ids, size);
    return copy;
}

// clang-format off
enum {
    TEXT, ID_COUNT, IDS, // these allow a null table
    ROW_COUNT, CAPACITY, SERIAL, ENTITIES, LOCK, UNLOCK, COLUMN, COLUMN_SIZE,
    DEPTH, TYPE_INDEX, HAS, COLUMN_INDEX, GET, // these take an id
};
// clang-format on

static LangPtr column_start(const LangCall *call, const ecs_table *table, const ecs_column *column) {
    int32_t row = 0;
    if (lang_is(call->self_type, "flecs::table_range"))
        memcpy(&row, lang_read(lang_offset(call->self, sizeof(BindEntity)), sizeof row), sizeof row);
    return column && row >= 0 && row < table->count ? bind_pointer(column->cells[row]) : 0;
}

static int64_t about_id(const LangCall *call, ecs_table *table) {
    ecs_id id = bind_id(call, table->world);
    const ecs_column *column = ecs_table_column(table, id);
    switch (call->data & 0xFF) {
    case DEPTH: return ecs_table_depth(table, id);
    case TYPE_INDEX: return ecs_table_find(table, id, 0);
    case HAS: return ecs_table_find(table, id, 0) >= 0;
    case COLUMN_INDEX: return column ? column - table->columns : -1;
    default: return (int64_t)column_start(call, table, column);
    }
}

static void method(LangCall *call) {
    BindEntity self = bind_entity_at(call->self); // a table's handle stands where an entity's id does
    int operation = call->data & 0xFF;
    if (!self.id) {
        if (operation > IDS)
            stop_aborted("A query that matches no entities has no table.", "this flecs::table is null");
        if (operation == TEXT)
            bind_return_string(call, NULL);
        else
            call->result.u = 0;
        return;
    }
    ecs_world *world = bind_world(self.world);
    BindTable *state = lang_handle_owner(self.id, &table_tag);
    ecs_table *table = state->table;
    if (table->dead)
        stop_aborted("Ask the entity for its table again.", "this table was deleted, along with an id that it held");
    int64_t result = 0;
    switch (operation) {
    case TEXT: bind_return_string(call, ecs_ids_text(world, table->ids, table->id_count)); return;
    case ID_COUNT: result = table->id_count; break;
    case IDS:
        if (!state->ids) state->ids = copy_ids(table->ids, table->id_count);
        result = (int64_t)state->ids;
        break;
    case ROW_COUNT: result = table->count; break;
    case CAPACITY: result = table->capacity; break;
    case SERIAL: result = table->serial; break;
    case ENTITIES:
        if (!state->entities || state->changes != table->changes) {
            lang_kill(state->entities, "was a table's list of entities, which had changed when it was asked for again");
            state->entities = copy_ids(table->entities, table->count);
            state->changes = table->changes;
        }
        result = (int64_t)state->entities;
        break;
    case LOCK: ecs_table_lock(table); break;
    case UNLOCK:
        if (!table->locks && !world->readonly) stop_aborted("Call lock() first.", "this table is not locked");
        ecs_table_unlock(table);
        break;
    case COLUMN:
    case COLUMN_SIZE: {
        if (call->args[0].u >= (uint64_t)table->column_count)
            stop_aborted("Tags have no column; column_index gives -1 for them.", "the table has no column %d",
                         (int)call->args[0].i);
        const ecs_column *column = &table->columns[call->args[0].u];
        result = operation == COLUMN ? (int64_t)column_start(call, table, column) : column->type->size;
        break;
    }
    default: result = about_id(call, table);
    }
    call->result.i = result;
}

static void show(LangCall *call) {
    BindEntity shown;
    memcpy(&shown, call->shown, sizeof shown);
    const ecs_table *table = map_get(&bind_state.tables, shown.id);
    if (!table || table->dead || table->world->stage >= ECS_ENDING) {
        text_add(call->text, table ? "deleted" : "null");
        return;
    }
    text_add_char(call->text, '[');
    for (int i = 0; i < table->id_count; i++) {
        if (i) text_add(call->text, ", ");
        bind_add_label(call->text, table->world, table->ids[i]);
    }
    text_add_char(call->text, ']');
}

// clang-format off
static const LangEntry classes[] = {
    /// The sorted list of ids that an entity or table has.
    {"struct type { private: world_t *world_ = nullptr; table_t *table_ = nullptr; }"},
    /// Stores all the entities that have the same ids: a row for each entity, and a column for each component.
    {"struct table { protected: world_t *world_ = nullptr; table_t *table_ = nullptr; }"},
    /// Some rows of a table.
    {"struct table_range : table { private: int offset_ = 0, count_ = 0; }"},
};

static const LangEntry shared_methods[] = {
    {"Self() {}"}, {"Self(world_t *world, table_t *table) : world_(world), table_(table) {}"},
    /// Its ids as text, such as `Position, (Identifier,Name)`.
    {"string str() const", method, TEXT},
    {"__show", show},
};

static const LangEntry type_methods[] = {
    /// How many ids it has.
    {"int count() const", method, ID_COUNT},
    /// The id at a position.
    {"id get(int index) const { __require(index >= 0 && index < count(), \"the type has no id at this index\", "
     "\"Indices run from 0 to count() - 1.\"); return id(world_, array()[index]); }"},
    /// Its raw ids.
    {"id_t *array() const", method, IDS}, {"const id_t *begin() const", method, IDS},
    {"const id_t *end() const { return count() ? begin() + count() : nullptr; }"},
    {"operator const void *() const { return table_; }"},
};

static const LangEntry table_methods[] = {
    /// Its ids.
    {"flecs::type type() const { return flecs::type(world_, table_); }"},
    /// How many rows it has.
    {"int count() const", method, ROW_COUNT},
    /// How many rows it has room for.
    {"int size() const", method, CAPACITY},
    /// A number that no other table of the world has.
    {"unsigned long id() const", method, SERIAL},
    /// The entity of each row.
    {"const entity_t *entities() const", method, ENTITIES},
    /// Whether it has the id. Wildcards match.
    ID_FORMS("bool ", "has", method, HAS | ID_SECOND_FIRST),
    /// The id's position in its type, or -1.
    ID_FORMS("int ", "type_index", method, TYPE_INDEX | ID_SECOND_FIRST),
    /// The id's column, or -1.
    ID_FORMS("int ", "column_index", method, COLUMN_INDEX | ID_SECOND_FIRST),
    /// The size of one value in a column.
    {"size_t column_size(int column) const", method, COLUMN_SIZE},
    /// How many steps its entities are from the root of an acyclic relationship.
    {"int depth(entity_t relationship) const", method, DEPTH},
    {"template<class Relationship> int depth() const", method, DEPTH},
    /// While a table is locked, adding or removing a row aborts.
    {"void lock() const", method, LOCK}, {"void unlock() const", method, UNLOCK},
    /// The pointer that the C API takes. Equal tables have equal pointers.
    {"table_t *get_table() const { return table_; }"}, {"operator table_t *() const { return table_; }"},
};

static const LangEntry column_methods[] = {
    /// A component's column, as an array with a value for each row. Null if there is none.
    TYPED_VALUE_FORMS("", " *", "get", method, GET), UNTYPED_VALUE_FORMS("", "get", method, GET),
    TYPE_FORM("__actual<T> *", "try_get", method, GET), TARGET_FORM("First *", "try_get", method, GET),
    UNTYPED_VALUE_FORMS("", "try_get", method, GET),
    {"void *get_column(int column) const", method, COLUMN},
};

static const LangEntry range_methods[] = {
    {"Self() {}"},
    {"Self(world_t *world, table_t *rows, int offset, int count) : offset_(offset), count_(count) "
     "{ world_ = world; table_ = rows; }"},
    /// Its first row.
    {"int offset() const { return offset_; }"},
    /// How many rows it has.
    {"int count() const { return count_; }"},
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs", classes),
    LANG_SECTION("flecs::type flecs::table", shared_methods),
    LANG_SECTION("flecs::type", type_methods),
    LANG_SECTION("flecs::table", table_methods),
    LANG_SECTION("flecs::table flecs::table_range", column_methods),
    LANG_SECTION("flecs::table_range", range_methods),
};
BIND_LIBRARY(bind_table_library, sections);
