// Threads. The host runs them one after another. Each has its own thread_local variables, and what two of them do to
// the same bytes can be found out.
#pragma once

#include "lang/lang.h"

// ---- threads.c. The main thread is 0.

int32_t lang_thread(void);
void lang_switch_thread(int32_t to);
// All but the main one end, and their thread_local variables with them.
void lang_end_threads(void);

// ---- races.c

typedef struct {
    int32_t thread;
    int32_t stamp; // the finder's own
    Position position;
    bool writes;
} LangAccess;

// Two threads have used the same bytes, at least one to write, and they held no mutex in common.
typedef struct {
    LangAccess earlier, later;
    const char *variable; // that the bytes are part of, or NULL
    void *view;           // the host's owner of them, or NULL
} LangRace;

typedef struct {
    int32_t (*stamp)(void);
    void (*found)(const LangRace *race);
    void (*gave_up)(void); // there was no room to note an access
} LangRaceFinder;

// From now on the threads count as running at the same time, and share all the memory that exists. NULL ends that.
void lang_find_races(const LangRaceFinder *finder);
// Accesses are noted only while this is on. Returns the setting before.
bool lang_note_accesses(bool on);
// For bytes that the host writes by itself, on behalf of the running thread.
void lang_note_write(LangPtr p, uint32_t size);
void lang_hold_mutex(LangPtr mutex, bool held);
bool lang_holds_mutex(void);
