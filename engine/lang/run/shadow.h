// What is known of the numbers in memory while the program is followed.
//
// Invariant: a note counts only while its bytes still hold what it says was written. A write that goes unseen therefore
// leaves a number's origin unknown, and does not make it another's work.
#pragma once

#include "lang/inspect.h"
#include "lang/run/eval.h"

// Bytes of the program's, wherever they are.
typedef struct {
    uint64_t object;
    const uint8_t *bytes; // NULL if the pointer to them was no good
    uint32_t room;        // from there to the end of the object
    LangPlace place;
    bool is_hidden; // a temporary, or a variable of a library: what passes through it is shown in its place
} Spot;

extern const LangFollower *follower;

uint64_t object_of(const Block *block);
Spot spot_at(LangPtr p);
Spot spot_in_frame(const uint8_t *frame, const Variable *variable, uint64_t offset);

void shadow_start(void);
void shadow_end(void);
LangTermRef add_term(const LangTerm *term);
LangTermRef value_term(Type *type, uint64_t value);
LangTermRef note_read(Spot spot, Type *type, const Node *node);
// Call these three just before the bytes change.
void note_write(Spot spot, Type *type, uint64_t value, LangTermRef term);
void note_copy(Spot to, Spot from, uint32_t size);
void note_unknown(Spot spot, uint32_t size);
LangWrite new_write(LangTermRef term);
