// Notes on who wrote each number in memory, and the terms that say how it was computed.
#include "lang/run/shadow.h"

#include <stdlib.h>

enum { KEPT_TERMS = 1 << 17, MAX_NOTES = 200 * 1000, SMALL_VALUE_BYTES = 128 };
#define IS_BLOCK ((uint64_t)1 << 63)

typedef struct {
    Type *type;
    uint64_t value;
    LangWrite write;
} Note;

static struct {
    LangTerm *terms; // a ring, outside the run's heap
    LangTermRef newest;
    Map objects; // each is a Map from offsets to notes
    int note_count;
} shadow;

const LangFollower *follower;
int lang_is_moving;

void shadow_start(void) {
    shadow.terms = calloc(KEPT_TERMS, sizeof(LangTerm));
    lang_is_moving = 0;
}

void shadow_end(void) {
    free(shadow.terms);
    memset(&shadow, 0, sizeof shadow);
}

// ---- Terms

LangTermRef add_term(const LangTerm *term) {
    if (!shadow.terms || shadow.newest == UINT32_MAX) return 0;
    shadow.terms[++shadow.newest % KEPT_TERMS] = *term;
    return shadow.newest;
}

const LangTerm *lang_term(LangTermRef term) {
    return term && shadow.newest - term < KEPT_TERMS ? &shadow.terms[term % KEPT_TERMS] : NULL;
}

LangTermRef value_term(Type *type, uint64_t value) {
    return add_term(&(LangTerm){LANG_TERM_VALUE, type, {.u = value}});
}

// ---- Spots

// A view goes by its owner, since the host moves its bytes. A local need not have a block at all.
uint64_t object_of(const Block *block) {
    if (block->kind == BLOCK_VIEW && block->owner) return (uintptr_t)block->owner;
    return block->kind == BLOCK_LOCAL ? (uintptr_t)block->bytes : IS_BLOCK | block->id;
}

static void name_variable(Spot *spot, const Variable *variable) {
    bool is_static = variable->storage == STORED_STATIC && variable->name;
    spot->is_hidden = !variable->is_visible && !(is_static && *name_text(variable->name) != '_');
    spot->place.name = spot->is_hidden ? NULL : name_text(variable->name);
    spot->place.whole = spot->is_hidden ? NULL : variable->type;
}

Spot spot_at(LangPtr p) {
    // A pointer that is about to be used for another row of its array is settled by that use, too.
    const Block *block = live_block(p = settle_pointer(p));
    uint32_t offset = (uint32_t)p;
    if (!block || block->kind == BLOCK_HANDLE || offset >= block->size) return (Spot){0};
    Spot spot = {object_of(block), block->bytes + offset, block->size - offset, {.offset = offset}};
    if (block->kind == BLOCK_VIEW && block->guarded & WATCHED) follower->describe(block->owner, &spot.place);
    if ((block->kind == BLOCK_LOCAL || block->kind == BLOCK_STATIC) && block->owner) name_variable(&spot, block->owner);
    return spot;
}

Spot spot_in_frame(const uint8_t *frame, const Variable *variable, uint64_t offset) {
    const uint8_t *bytes = frame + variable->offset + SLOT_HEADER;
    Spot spot = {(uintptr_t)bytes, bytes + offset, variable->size - (uint32_t)offset, {.offset = (uint32_t)offset}};
    name_variable(&spot, variable);
    return spot;
}

static Spot spot_of_owner(const void *owner) {
    Spot spot = {(uintptr_t)owner};
    spot.bytes = follower->describe(owner, &spot.place);
    spot.room = spot.place.whole ? lang_size(spot.place.whole) : 0;
    return spot;
}

static Spot spot_beyond(Spot spot, uint32_t distance) {
    spot.bytes += distance;
    spot.room -= distance;
    spot.place.offset += distance;
    return spot;
}

// ---- Notes

static uint32_t size_of(const Type *type) { return scalar_sizes[scalar_kind(type)]; }

static bool holds(const uint8_t *bytes, Type *type, uint64_t value) {
    LangValue held = lang_decode(type, bytes);
    return held.u == value || (lang_is_real(type) && held.f != held.f && real_of(value) != real_of(value));
}

static const Note *valid_note(uint64_t object, uint32_t offset, const uint8_t *bytes, Type *type) {
    const Map *notes = map_get(&shadow.objects, object);
    const Note *note = notes ? map_get(notes, offset) : NULL;
    return note && size_of(note->type) == size_of(type) && holds(bytes, note->type, note->value) ? note : NULL;
}

static void forget_object(uint64_t object) {
    Map *notes = map_get(&shadow.objects, object);
    if (!notes) return;
    for (int i = 0; i < notes->capacity; i++) heap_free(notes->slots[i].value);
    shadow.note_count -= notes->count;
    map_free(notes);
    heap_free(notes);
    map_put(&shadow.objects, object, NULL);
}

// Forgets the blocks that have ended; or everything, if those are too few.
static void make_room(void) {
    for (int pass = 0; pass < 2 && shadow.note_count > MAX_NOTES / 2; pass++) {
        VEC(uint64_t) ended = {0};
        for (int i = 0; i < shadow.objects.capacity; i++) {
            MapSlot slot = shadow.objects.slots[i];
            if (slot.value && (pass || (slot.key & IS_BLOCK && !live_block(slot.key << 32)))) VEC_PUSH(ended, slot.key);
        }
        for (int i = 0; i < ended.count; i++) forget_object(ended.items[i]);
        VEC_FREE(ended);
    }
}

static void put_note(Spot spot, Note note) {
    if (shadow.note_count >= MAX_NOTES) make_room();
    Map *notes = map_get(&shadow.objects, spot.object);
    if (!notes) map_put(&shadow.objects, spot.object, notes = NEW(Map));
    Note *kept = map_get(notes, spot.place.offset);
    if (!kept) map_put(notes, spot.place.offset, kept = NEW(Note)), shadow.note_count++;
    *kept = note;
}

typedef VEC(uint32_t) Distances;

// How far from the spot each note within `size` bytes is.
static Distances notes_within(Spot spot, uint32_t size) {
    const Map *notes = map_get(&shadow.objects, spot.object);
    Distances found = {0};
    bool by_offset = notes && size < (uint32_t)notes->capacity;
    for (uint32_t i = 0; notes && i < (by_offset ? size : (uint32_t)notes->capacity); i++) {
        uint32_t distance = by_offset ? i : (uint32_t)notes->slots[i].key - spot.place.offset;
        if (by_offset ? map_get(notes, spot.place.offset + i) != NULL : notes->slots[i].value && distance < size)
            VEC_PUSH(found, distance);
    }
    return found;
}

void note_unknown(Spot spot, uint32_t size) {
    Distances notes = notes_within(spot, size);
    for (int i = 0; i < notes.count; i++) {
        Map *all = map_get(&shadow.objects, spot.object);
        heap_free(map_get(all, spot.place.offset + notes.items[i]));
        map_put(all, spot.place.offset + notes.items[i], NULL);
        shadow.note_count--;
    }
    VEC_FREE(notes);
}

LangWrite new_write(LangTermRef term) {
    LangWrite write = {.position = here, .term = term};
    follower->stamp(&write.stamp);
    return write;
}

LangWrite lang_last_write(LangPart number) {
    const Note *note = valid_note(number.object, number.offset, number.bytes, number.type);
    return note ? note->write : (LangWrite){0};
}

LangTermRef note_read(Spot spot, Type *type, const Node *node) {
    if (!spot.bytes || spot.room < size_of(type)) return 0;
    const Note *note = valid_note(spot.object, spot.place.offset, spot.bytes, type);
    if (spot.is_hidden) return note ? note->write.term : 0;
    LangTerm term = {LANG_TERM_READ, type, lang_decode(type, spot.bytes), .place = spot.place};
    term.place.node = node;
    if (note) term.write = note->write;
    return add_term(&term);
}

void note_write(Spot spot, Type *type, uint64_t value, LangTermRef term) {
    LangWrite write = new_write(term ? term : value_term(type, value));
    if (!spot.bytes || spot.room < size_of(type)) return;
    // A write that changes nothing leaves the host's value the work of whoever last changed it.
    if (spot.place.host_kind && holds(spot.bytes, type, value)) return;
    put_note(spot, (Note){type, value, write});
    follower->wrote(&write);
}

// A container that grows copies from one nameless block to another.
static bool only_moves(Spot to, Spot from) {
    return lang_is_moving > 0 || from.is_hidden || (!from.place.whole && !to.place.whole && !to.is_hidden);
}

static bool note_as_found(LangPart number, void *object) {
    LangValue value;
    bool is_own = number.object == *(uint64_t *)object && !number.bit_field;
    if (is_own && lang_number(number, &value) && !valid_note(number.object, number.offset, number.bytes, number.type))
        put_note((Spot){number.object, .place.offset = number.offset}, (Note){number.type->plain, value.u});
    return true;
}

// A copy of a small value of the host's says whose that is, even if nobody knows who wrote it.
static void note_unwritten_numbers(Spot from) {
    if (!from.place.host_kind || lang_size(from.place.whole) > SMALL_VALUE_BYTES) return;
    LangPart whole = {from.place.whole, from.bytes - from.place.offset, from.object};
    lang_each_number(whole, NULL, note_as_found, &from.object);
}

void note_copy(Spot to, Spot from, uint32_t size) {
    LangWrite write = new_write(0);
    if (!to.bytes || to.room < size) return;
    if (!to.place.host_kind) note_unwritten_numbers(from);
    Distances sources = from.bytes && from.room >= size ? notes_within(from, size) : (Distances){0};
    VEC(Note) copies = {0};
    for (int i = 0; i < sources.count; i++) {
        Spot source = spot_beyond(from, sources.items[i]), target = spot_beyond(to, sources.items[i]);
        Note note = *(Note *)map_get(map_get(&shadow.objects, from.object), source.place.offset);
        if (sources.items[i] + size_of(note.type) > size || !holds(source.bytes, note.type, note.value)) continue;
        const Note *same = valid_note(to.object, target.place.offset, target.bytes, note.type);
        if (same && to.place.host_kind && same->value == note.value) {
            note = *same;
        } else if (!only_moves(to, from)) {
            write.offset = sources.items[i];
            write.term = note_read(source, note.type, NULL);
            note.write = write;
            follower->wrote(&write);
        }
        sources.items[copies.count] = sources.items[i];
        VEC_PUSH(copies, note);
    }
    note_unknown(to, size);
    for (int i = 0; i < copies.count; i++) put_note(spot_beyond(to, sources.items[i]), copies.items[i]);
    VEC_FREE(copies);
    VEC_FREE(sources);
}

void lang_note_copy(const void *to_owner, const void *from_owner, LangPtr from, uint32_t size) {
    if (!follower) return;
    int work = work_left;
    note_copy(spot_of_owner(to_owner), from_owner ? spot_of_owner(from_owner) : spot_at(from), size);
    work_left = work;
}

void lang_note_reset(const void *owner) {
    if (follower) forget_object((uintptr_t)owner);
}
