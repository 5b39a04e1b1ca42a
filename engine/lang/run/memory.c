// Checked memory: blocks, their deaths, and what is said about a pointer that is no good.
#include "lang/run/eval.h"

// Dead slots wait this long before they are reused, so that their cause is still there to be told.
enum { DEAD_SLOTS_KEPT = 16384, GENERATION = 1 << BLOCK_INDEX_BITS };
enum { LOCAL_BLOCK_COST = 3 };

Machine machine;

static Block *slot_of(LangPtr p) {
    uint32_t index = (uint32_t)(p >> 32) & BLOCK_INDEX_MASK;
    return index && index < (uint32_t)machine.blocks.count ? &machine.blocks.items[index] : NULL;
}

static LangPtr occupy(uint32_t index, BlockKind kind, void *bytes, uint32_t size, void *owner) {
    if (!index) {
        // Half of the indices, so that the never-written pattern names no block.
        if (machine.blocks.count > BLOCK_INDEX_MASK / 4)
            stop_at_limit(CODE_MEMORY_LIMIT, "Make fewer objects, or delete those that are no longer needed.",
                          "the program has more objects than the memory limit allows");
        if (!machine.blocks.count) VEC_ADD(machine.blocks)->id = 1;
        index = (uint32_t)machine.blocks.count;
        VEC_ADD(machine.blocks)->id = index;
    }
    Block *block = &machine.blocks.items[index];
    block->bytes = bytes;
    block->size = block->capacity = size;
    block->owner = owner;
    block->kind = (uint8_t)kind;
    block->is_dead = false;
    block->address = 0;
    block->guarded = kind == BLOCK_LITERAL ? WATCHED : 0;
    return (LangPtr)block->id << 32;
}

LangPtr new_block(BlockKind kind, void *bytes, uint32_t size, void *owner) {
    uint32_t index = 0;
    if (machine.dead_count > DEAD_SLOTS_KEPT) {
        index = machine.oldest_dead;
        machine.oldest_dead = machine.blocks.items[index].next;
        machine.dead_count--;
    }
    return occupy(index, kind, bytes, size, owner);
}

// A variable reuses its own slots, so however old a pointer to it is, the slot still names the variable.
LangPtr new_local_block(Variable *variable, uint8_t *bytes) {
    uint32_t index = variable->spare_block;
    spend(LOCAL_BLOCK_COST);
    if (index) variable->spare_block = machine.blocks.items[index].next;
    return occupy(index, BLOCK_LOCAL, bytes, variable->size, variable);
}

void end_block(Block *block, const char *cause) {
    uint32_t index = block->id & BLOCK_INDEX_MASK;
    if (block->kind <= BLOCK_NEW_ARRAY) heap_free(block->bytes);
    if (block->guarded & OBSERVED) VEC_PUSH(machine.changed, (LangChange){block->id, here});
    block->bytes = NULL;
    block->size = 0;
    block->is_dead = true;
    block->cause = cause;
    block->died_at = here;
    block->id += GENERATION;
    if (block->id >= (uint32_t)-GENERATION) return;
    if (block->kind == BLOCK_LOCAL) {
        Variable *variable = block->owner;
        block->next = variable->spare_block;
        variable->spare_block = index;
        return;
    }
    *(machine.dead_count++ ? &machine.blocks.items[machine.newest_dead].next : &machine.oldest_dead) = index;
    machine.newest_dead = index;
}

LangTemporary *lang_describe_temporary(Type *type) {
    return heap_copy(&(Variable){.type = type, .size = lang_size(type)}, sizeof(Variable));
}

LangPtr lang_begin_temporary(LangTemporary *temporary, void *bytes) {
    LangPtr p = new_local_block(temporary, bytes);
    if (machine.is_following) follow_native_access(p, temporary->size, WRITES);
    return p;
}

void lang_end_temporary(LangPtr p) { end_block(slot_of(p), NULL); }

LangPtr lang_renew_temporary(LangPtr p) {
    Block *block = &machine.blocks.items[p >> 32 & BLOCK_INDEX_MASK];
    if (block->guarded || machine.is_following || block->id >= (uint32_t)(-2 * GENERATION)) {
        uint8_t *bytes = block->bytes;
        end_block(block, NULL);
        return lang_begin_temporary(block->owner, bytes);
    }
    spend(LOCAL_BLOCK_COST);
    block->died_at = here;
    return (LangPtr)(block->id += GENERATION) << 32;
}

const char lang_was_freed[] = "was freed", lang_was_left_out[] = "was left out";

static _Noreturn void stop_dangling(const Block *block, LangPtr p) {
    const char *start = "use of a dangling reference or pointer";
    if (block->kind == BLOCK_LOCAL) {
        const Variable *variable = block->owner;
        if (!variable->name)
            stop_aborted(CODE_DANGLING_POINTER, "Keep the value in a variable, and refer to that.",
                         "%s: the temporary `%s` that it refers to was destroyed on %s", start,
                         lang_type_name(variable->type), source_place(block->died_at));
        stop_aborted(CODE_DANGLING_POINTER,
                     "A reference, or a lambda that captures by reference, must not outlive the variable. Copy the "
                     "value, or declare the variable further out.",
                     "%s: `%s` went out of scope on %s", start, name_text(variable->name),
                     source_place(block->died_at));
    }
    if (block->cause == lang_was_left_out)
        stop_aborted(CODE_UNSUPPORTED, NULL, "the data behind this pointer, from the call on %s, is not supported here",
                     source_place(block->died_at));
    const char *hint = block->cause == lang_was_freed
                           ? "Free it once, after its last use, and set the pointer to null."
                           : in_language("Get the reference again after that line, or copy the value before it.",
                                         "Get the pointer again after that line, or copy the value before it.");
    if (block->id - (uint32_t)(p >> 32) == GENERATION)
        stop_aborted(CODE_DANGLING_POINTER, hint, "%s: what it refers to %s on %s", start, block->cause,
                     source_place(block->died_at));
    stop_aborted(CODE_DANGLING_POINTER, hint, "%s: what it refers to was moved or destroyed long ago", start);
}

_Noreturn void stop_bad_pointer(LangPtr p, uint64_t size) {
    const Block *block = slot_of(p);
    if (p >> 32 == UNWRITTEN_BITS >> 32)
        stop_aborted(CODE_INVALID_POINTER, "Give it a value where it is declared.",
                     "use of a pointer that was never initialised");
    if (!(p >> 32))
        stop_aborted(CODE_INVALID_POINTER, "Check that the pointer is not null before using it.",
                     "use of a null pointer");
    if (block && block->id > p >> 32) stop_dangling(block, p);
    if (!live_block(p) || block->kind == BLOCK_HANDLE)
        stop_aborted(CODE_INVALID_POINTER, NULL, "use of a pointer that does not point at an object of its type");
    const Variable *variable = block->kind == BLOCK_LOCAL || block->kind == BLOCK_STATIC ? block->owner : NULL;
    stop_aborted(
        CODE_OUT_OF_RANGE, "Check the index, or the size of the buffer.",
        "access out of range: %llu bytes at offset %d of %s, which has %u bytes", (unsigned long long)size, (int32_t)p,
        variable && variable->name ? format_string("`%s`", name_text(variable->name)) : "an object", block->size);
}

void report_write(void) {
    LangPtr first = machine.written;
    int32_t rows = machine.written_rows;
    machine.written = 0;
    const Block *only = rows == 1 && machine.host->written ? live_block(first) : NULL;
    if (only) return machine.host->written(only->owner);
    for (int32_t row = 0; row < rows && live_block(first) && machine.host->written; row++) {
        const Block *block = live_block(row ? machine.host->neighbour(live_block(first)->owner, row) : first);
        if (block) machine.host->written(block->owner);
    }
}

static bool holds(const Block *block, LangPtr p, uint64_t size) {
    return block && size <= block->size && (uint32_t)p <= block->size - size;
}

LangPtr settle_pointer(LangPtr p) {
    const Block *block = live_block(p);
    if (!block || !block->address || (uint32_t)p < block->size) return p;
    int32_t offset = (int32_t)p, size = (int32_t)block->size, distance = offset / size - (offset % size < 0);
    LangPtr neighbour = machine.host->neighbour(block->owner, distance);
    return neighbour ? neighbour + (uint32_t)(offset - distance * size) : p;
}

// How many rows of one array the range is, if it is several whole ones; else 0. A range that ends within another row
// is far more often a buffer's overflow.
static int32_t count_rows(LangPtr p, uint64_t size) {
    const Block *block = live_block(p);
    if (!block || !block->address || (uint32_t)p || size % block->size) return 0;
    int32_t rows = (int32_t)(size / block->size);
    uintptr_t last_bytes = (uintptr_t)block->bytes + (uintptr_t)(size - block->size);
    spend(rows);
    const Block *last = live_block(machine.host->neighbour(block->owner, rows - 1));
    return last && (uintptr_t)last->bytes == last_bytes ? rows : 0;
}

uint8_t *access_slowly(LangPtr p, uint64_t size, int access, const Node *node) {
    Block *block = live_block(p);
    int32_t rows = holds(block, p, size);
    if (!rows) {
        p = settle_pointer(p);
        rows = holds(live_block(p), p, size) ? 1 : count_rows(p, size);
        block = live_block(p);
    }
    if (!rows || (access & WRITES && block->kind == BLOCK_LITERAL)) {
        move_to(node);
        if (!rows) stop_bad_pointer(p, size);
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, "Copy it into an array or a std::string first.",
                     "a string literal cannot be changed");
    }
    uint8_t *bytes = block->bytes + (uint32_t)p;
    int guarded = block->guarded & access;
    const Block *probed = rows > 1 ? live_block(machine.probed) : NULL;
    if (probed && probed->address - block->address < size) guarded |= access & PROBED;
    if (guarded & PROBED && machine.probed_words) {
        *machine.probed_words |= rows > 1 ? UINT64_MAX : lang_words((uint32_t)p, (uint32_t)size);
    } else if (guarded & PROBED) {
        lang_probe(0);
        move_to(node);
        if (machine.listener->read) machine.listener->read();
    }
    if (guarded & OBSERVED) {
        block->guarded &= (uint8_t)~OBSERVED;
        VEC_PUSH(machine.changed, (LangChange){block->id, here});
    }
    if (guarded & WATCHED) {
        if (machine.written && (machine.written >> 32 != p >> 32 || machine.written_rows != rows)) report_write();
        machine.written = p;
        machine.written_rows = rows;
    }
    if (guarded & SHARED) note_shared_access(p, (uint32_t)size, rows, access & WRITES, node);
    return bytes;
}

uint8_t *access_guarded(LangPtr p, uint64_t size, int access, const Node *node) {
    return access_to_write(p, (uint32_t)size, access, node);
}

static uint8_t *access_range(LangPtr p, uint64_t size, int access) {
    static uint8_t nothing;
    if (!size) return &nothing;
    if (size > LIMIT_MEMORY_BYTES) stop_bad_pointer(p, size);
    spend((int)(size / 64));
    if (machine.is_following) follow_native_access(p, size, access);
    return access_bytes(p, (uint32_t)size, access, NULL);
}

const void *lang_read(LangPtr p, uint64_t size) { return access_range(p, size, READS); }
void *lang_write(LangPtr p, uint64_t size) { return access_range(p, size, WRITES); }

void lang_observe(LangObserver observer) { machine.observer = observer; }

const int *const lang_change_count = &machine.changed.count;
LangChange lang_next_change(void) { return machine.changed.count ? VEC_POP(machine.changed) : (LangChange){0}; }

const void *lang_peek(LangPtr p, uint64_t size) {
    Block *block = live_block(p);
    if (block && machine.observer && block->kind != BLOCK_HANDLE) {
        block->guarded |= OBSERVED;
        machine.observer(block->id, block->bytes, block->size, size);
    }
    return holds(block, p, size) && block->kind != BLOCK_HANDLE ? block->bytes + (uint32_t)p : NULL;
}

uint32_t lang_remaining(LangPtr p) {
    Block *block = live_block(p);
    return holds(block, p, 0) ? block->size - (uint32_t)p : 0;
}

const char *lang_string(LangPtr p, uint32_t *length) {
    p = settle_pointer(p);
    const char *text = lang_read(p, 1), *end = memchr(text, 0, lang_remaining(p));
    if (!end)
        stop_aborted(CODE_OUT_OF_RANGE, "End the text with '\\0', and leave room for it.",
                     "access out of range: the string has no terminating null character");
    spend((int)((end - text) / 64));
    if (length) *length = (uint32_t)(end - text);
    return text;
}

LangPtr lang_alloc(uint64_t size) {
    if (size > LIMIT_OBJECT_BYTES)
        stop_at_limit(CODE_MEMORY_LIMIT, "Make it smaller.",
                      "an object of %llu bytes is over the memory limit of %d MB for one object",
                      (unsigned long long)size, LIMIT_OBJECT_BYTES >> 20);
    spend(12);
    return new_block(BLOCK_OWNED, memset(heap_alloc((size_t)size), LANG_UNWRITTEN, (size_t)size), (uint32_t)size, NULL);
}

LangPtr lang_new_string(const char *text, size_t length) {
    return new_block(BLOCK_OWNED, heap_string(text, length), (uint32_t)length + 1, NULL);
}

LangPtr lang_view(void *bytes, uint32_t size, void *owner) {
    LangPtr view = new_block(BLOCK_VIEW, bytes, size, owner);
    if (machine.races) share_block(view, true);
    return view;
}

LangPtr lang_handle(void *owner, const void *tag) { return new_block(BLOCK_HANDLE, (void *)tag, 0, owner); }
bool lang_alive(LangPtr p) { return live_block(p) != NULL; }

bool lang_views(LangPtr p, const void *bytes) {
    uint32_t id = (uint32_t)(p >> 32), index = id & BLOCK_INDEX_MASK;
    const Block *blocks = machine.blocks.items;
    return index < (uint32_t)machine.blocks.count && blocks[index].id == id && blocks[index].bytes == bytes;
}

void lang_truncate(LangPtr p, uint64_t size) {
    Block *block = live_block(p);
    if (block && block->kind == BLOCK_OWNED && size <= block->capacity) block->size = (uint32_t)size;
}

void lang_place(LangPtr p, void *bytes, uint64_t address) {
    Block *block = live_block(p);
    if (!block || block->kind != BLOCK_VIEW) return;
    block->bytes = bytes;
    block->address = address;
}

// 0 if its block has none, or has been forgotten.
uint64_t placed_address(LangPtr p) {
    const Block *block = slot_of(p);
    if (!block || !block->address || block->id - (uint32_t)(p >> 32) != (block->is_dead ? GENERATION : 0)) return 0;
    return block->address + (uint64_t)(int32_t)p;
}

static void guard_view(LangPtr p, int access, bool on) {
    Block *block = live_block(p);
    if (block && block->kind == BLOCK_VIEW)
        block->guarded = (uint8_t)(on ? block->guarded | access : block->guarded & ~access);
}

void lang_watch(LangPtr p, bool on) { guard_view(p, WATCHED, on); }

void lang_probe(LangPtr p) {
    guard_view(machine.probed, PROBED, false);
    guard_view(machine.probed = p, PROBED, true);
    machine.probed_words = NULL;
}

void lang_probe_words(LangPtr p, uint64_t *words) {
    lang_probe(p);
    machine.probed_words = words;
}

uint64_t lang_words(uint32_t offset, uint32_t size) {
    uint32_t first = offset / 4 < 63 ? offset / 4 : 63, last = (offset + size - 1) / 4;
    return (last < 63 ? ((uint64_t)2 << last) - 1 : UINT64_MAX) >> first << first;
}

void lang_kill(LangPtr p, const char *cause) {
    if (machine.written && machine.written >> 32 == p >> 32) report_write();
    Block *block = live_block(p);
    if (!block) return;
    if (block->kind >= BLOCK_STATIC)
        stop_aborted(CODE_INVALID_POINTER, NULL, "memory is freed that was never allocated on the heap");
    end_block(block, cause);
}

void *lang_handle_owner(LangPtr handle, const void *tag) {
    Block *block = live_block(handle);
    if (!block) stop_bad_pointer(handle, 0);
    if (block->kind != BLOCK_HANDLE || block->bytes != tag)
        stop_aborted(CODE_INVALID_POINTER, NULL, "use of a pointer that does not point at an object of its type");
    return block->owner;
}

void *lang_owner(LangPtr p) {
    Block *block = live_block(p);
    return block && (block->kind == BLOCK_VIEW || block->kind == BLOCK_HANDLE) ? block->owner : NULL;
}
