// Finds data races. The blocks that threads share are guarded, so that every access to them comes here.
//
// The order in which the threads really ran counts for nothing: any two accesses race unless a mutex is held at both.
// What a thread allocates meanwhile is taken for its own, since another could learn of it only by a race or a mutex.
#include "lang/run/eval.h"
#include "lang/threads.h"

enum { WORD = 8, MAX_NOTES = 1 << 20 };

// What one thread has done to some bytes of one word.
typedef struct {
    LangAccess access;
    uint64_t mutexes;
    uint8_t bytes;    // a bit for each
    int32_t previous; // the word's note before this one, counted from 1
} Note;

typedef struct Races {
    const LangRaceFinder *finder;
    VEC(Note) notes;
    Map latest;           // from a word to its last note, counted from 1
    VEC(LangPtr) mutexes; // each has the bit of its place, and those past the last bit share that
    uint64_t held;
    bool is_noting;
} Races;

// The library's own variables stand for those that a real library keeps safe, such as std::cout.
void share_block(LangPtr p, bool shared) {
    Block *block = machine.races ? live_block(p) : NULL;
    if (!block || block->kind == BLOCK_HANDLE || block->kind == BLOCK_LITERAL) return;
    const Variable *variable = block->kind == BLOCK_STATIC ? block->owner : NULL;
    if (variable && !variable->is_visible) return;
    block->guarded = (uint8_t)(shared ? block->guarded | SHARED : block->guarded & ~SHARED);
}

void lang_find_races(const LangRaceFinder *finder) {
    if (machine.races) {
        VEC_FREE(machine.races->notes);
        VEC_FREE(machine.races->mutexes);
        map_free(&machine.races->latest);
        heap_free(machine.races);
    }
    machine.races = finder ? heap_copy(&(Races){finder}, sizeof(Races)) : NULL;
    for (int i = 1; finder && i < machine.blocks.count; i++)
        share_block((LangPtr)machine.blocks.items[i].id << 32, true);
}

bool lang_note_accesses(bool on) {
    bool was_on = machine.races && machine.races->is_noting;
    if (machine.races) machine.races->is_noting = on;
    return was_on;
}

void lang_hold_mutex(LangPtr mutex, bool held) {
    Races *races = machine.races;
    if (!races) return;
    int place = 0;
    while (place < races->mutexes.count && races->mutexes.items[place] != mutex) place++;
    if (place == races->mutexes.count && place < 63) VEC_PUSH(races->mutexes, mutex);
    races->held = held ? races->held | 1ULL << place : races->held & ~(1ULL << place);
}

bool lang_holds_mutex(void) { return machine.races && machine.races->held; }

static void tell(const Block *block, const Note *earlier, const Note *later) {
    const Variable *variable = block->kind == BLOCK_STATIC || block->kind == BLOCK_LOCAL ? block->owner : NULL;
    machine.races->finder->found(&(LangRace){
        .earlier = earlier->access,
        .later = later->access,
        .variable = variable && variable->name ? name_text(variable->name) : NULL,
        .view = block->kind == BLOCK_VIEW ? block->owner : NULL,
    });
}

static void note_word(const Block *block, uint32_t word, Note note) {
    Races *races = machine.races;
    uint64_t key = (uint64_t)block->id << 32 | word;
    note.previous = (int32_t)(uintptr_t)map_get(&races->latest, key);
    const Note *rival = NULL;
    for (int32_t at = note.previous; at; at = races->notes.items[at - 1].previous) {
        const Note *other = &races->notes.items[at - 1];
        if (other->access.thread == note.access.thread) {
            bool covers = !(note.bytes & ~other->bytes) && other->access.writes >= note.access.writes;
            if (covers && other->mutexes == note.mutexes) return;
        } else if ((other->bytes & note.bytes) && !(other->mutexes & note.mutexes)) {
            // The earliest write says most about a race.
            if (other->access.writes || (note.access.writes && !(rival && rival->access.writes))) rival = other;
        }
    }
    if (rival) tell(block, rival, &note);
    if (races->notes.count == MAX_NOTES) return races->finder->gave_up();
    VEC_PUSH(races->notes, note);
    map_put(&races->latest, key, (void *)(uintptr_t)races->notes.count); // NOLINT(performance-no-int-to-ptr)
}

static void note_bytes(const Block *block, uint32_t from, uint32_t to, LangAccess access) {
    for (uint32_t start = from / WORD * WORD; start < to; start += WORD) {
        uint32_t first = from > start ? from - start : 0, end = to - start < WORD ? to - start : WORD;
        note_word(block, start / WORD, (Note){access, machine.races->held, (uint8_t)((1U << end) - (1U << first))});
    }
}

void note_shared_access(LangPtr p, uint32_t size, int32_t rows, bool writes, const Node *node) {
    Races *races = machine.races;
    if (!races) live_block(p)->guarded &= (uint8_t)~SHARED;
    if (!races || !races->is_noting) return;
    // Finding races is not charged to the program, which therefore runs just as it does without.
    int work = work_left;
    work_left = LIMIT_WORK;
    LangAccess access = {machine.thread, races->finder->stamp(), node && node->at.line ? node->at : here, writes};
    for (int32_t row = 0; row < rows; row++) {
        const Block *block = live_block(row ? machine.host->neighbour(live_block(p)->owner, row) : p);
        if (block) note_bytes(block, (uint32_t)p, (uint32_t)p + size / (uint32_t)rows, access);
    }
    work_left = work;
}

void lang_note_write(LangPtr p, uint32_t size) {
    if (live_block(p)) note_shared_access(p, size, 1, true, NULL);
}
