// Looking into a running program without changing it: the parts of its values, and where each number came from.
// Nothing here runs the program's code.
#pragma once

#include "lang/lang.h"

// ---- Parts of values (parts.c)

// A value, or a field or item of one. It has no `bytes` if what was asked for does not exist.
typedef struct LangPart {
    LangType *type;
    const uint8_t *bytes;
    uint64_t object; // with `offset`, says where it lies, even after the host has moved the bytes
    uint32_t offset;
    const struct Symbol *bit_field;
} LangPart;

// `owner` is that of the host's views of these bytes, or NULL.
LangPart lang_part(LangType *type, const void *bytes, const void *owner);
// These two look through a pointer.
LangPart lang_member(LangPart whole, const char *name);
LangPart lang_item(LangPart whole, int64_t index);
// Of an array, a std::array or a std::vector; -1 for anything else.
int64_t lang_item_count(LangPart whole);
// An argument of a native's call that is a class or a pointer.
LangPart lang_argument(const LangCall *call, int index);
const char *lang_parameter_name(const LangCall *call, int index);
// A global variable or an enumerator of the program.
LangPart lang_global(const char *name);

bool lang_is_number(const LangType *type); // an enum or a bool too
bool lang_is_real(const LangType *type);
bool lang_may_hold_real(LangType *type);
// False if the part is no number, or was never written.
bool lang_number(LangPart part, LangValue *value);
// Calls `visit` for each number in a value, until that returns false. Unless `path` is NULL, it then holds the way to
// the number, such as `.items[2].x`.
typedef bool (*LangNumberVisitor)(LangPart number, void *context);
bool lang_each_number(LangPart whole, Text *path, LangNumberVisitor visit, void *context);
void lang_render_number(Text *out, LangType *type, LangValue value);

// ---- Code that has not run (unreached.c)

// Whether a statement that has not run calls one of the functions in `calls` (see is_listed) with a type or a variable
// of that name.
bool lang_unreached_call(const char *calls, const char *name, bool (*has_run)(Position statement));

// ---- What a native's arguments were computed from (sources.c). It needs a listener that hears of calls.

typedef struct LangSources LangSources;
struct LangSources {
    // Told of each watched view that they were computed from, by its owner. One that `may_be_stale` is what a call last
    // gave, which may have been in an earlier turn of a loop.
    void (*value)(LangSources *sources, const void *owner, bool may_be_stale);
    // Told of an item that they use of any other array. True if that says all there is to know of it.
    bool (*item)(LangSources *sources, LangPtr item);
    // Told of each of the user's calls in progress, from 0, with a parameter that they were computed from.
    void (*parameter)(LangSources *sources, int call);
    // Told of each argument of the calls in them. True if it says where things are seen from, and counts as subtracted.
    bool (*argument)(LangSources *sources, LangType *type);
    bool is_subtracted; // what is being told of counts against the argument, as `eye` does in `x - eye`
    bool is_instead;    // it may have replaced the rest, as `other` has after `if (mirrored) at = other;`
    bool has_list;      // they use an item of an array or a container that is not the host's, or a lent variable
    bool has_counter;   // or a variable that a loop steps
    bool is_in_doubt;   // there may be a view that has not been told of
};

// From now on, lang_note_given remembers.
void lang_keep_sources(void);
// For the host: the library's function that the program is calling gives it this view.
void lang_note_given(LangPtr pointer);
// Searches the first `count` arguments.
void lang_find_sources(const LangCall *call, int count, LangSources *found);
int lang_call_depth(void);
// Without its leading underscores.
const char *lang_native_name(const LangCall *call);

// ---- Where numbers come from (follow.c, shadow.c)
//
// While it is followed, the program leaves a term for each number that it computes, and a note on each number that it
// stores. Only the latest terms are kept.

typedef uint32_t LangTermRef; // 0 for none

// The follower's note of who makes a write, and when.
typedef struct {
    uint64_t words[5];
} LangStamp;

typedef struct {
    LangStamp stamp; // one copy writes several numbers under one stamp, and `offset` tells them apart
    uint32_t offset;
    Position position; // line 0 if the write is not known
    LangTermRef term;
} LangWrite;

// What a number was read from: a variable, a value of the host's, or else whatever `node` names.
typedef struct {
    const char *name;
    LangType *whole;
    uint32_t offset;
    uint32_t host_kind; // not 0 for a value of the host's, which says in these three whose it is
    uint64_t host[2];
    const struct Node *node;
} LangPlace;

typedef enum { LANG_TERM_VALUE, LANG_TERM_READ, LANG_TERM_OPERATION, LANG_TERM_CALL } LangTermKind;

typedef struct {
    uint8_t kind;
    LangType *type;
    LangValue value;
    const char *name; // of the operator or the native
    LangTermRef operands[3];
    LangPlace place; // of a read, as is `write`
    LangWrite write;
} LangTerm;

typedef struct {
    void (*stamp)(LangStamp *stamp);
    void (*wrote)(const LangWrite *write);
    // Fills in `whole` and the host's fields for the owner of a watched view, and gives its bytes.
    const void *(*describe)(const void *owner, LangPlace *place);
} LangFollower;

// Starts to follow the program, or with NULL ends that. It may be called at any point of a run.
void lang_follow(const LangFollower *wanted);
const LangTerm *lang_term(LangTermRef term); // NULL once it has been forgotten
LangWrite lang_last_write(LangPart number);
// A number that is passed to the native that is running, as a write to its parameter.
LangWrite lang_argument_write(const LangCall *call, int index);
// Appends what follows the name of a variable or of the host's value, such as `.x`; for any other place, all of it.
void lang_describe_place(Text *out, const LangPlace *place);

// For the host, which copies and reuses the bytes of its views without the program. These do nothing unless it is
// followed. Call this one just before the copy, with `from_owner` or else `from`.
void lang_note_copy(const void *to_owner, const void *from_owner, LangPtr from, uint32_t size);
void lang_note_reset(const void *owner);
// While this is not 0, a copy only moves a value, which stays the work of whoever wrote it.
extern int lang_is_moving;
