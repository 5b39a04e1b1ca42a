// The C++ subset as its libraries and its host see it: types, checked memory, native functions and running a program.
#ifndef LANG_LANG_H
#define LANG_LANG_H

#include "base/text.h"
#include "lang/lex/token.h"

// ---- Types. Equal types are the same pointer. Sizes and layout are those of x86-64 Linux.
// wchar_t, the charN_t and long double have the kind that they are stored as, and their keyword as their `number`.

// clang-format off
typedef enum {
    TYPE_VOID, TYPE_BOOL, TYPE_CHAR, TYPE_SCHAR, TYPE_UCHAR, TYPE_SHORT, TYPE_USHORT, TYPE_INT, TYPE_UINT, TYPE_LONG,
    TYPE_ULONG, TYPE_LLONG, TYPE_ULLONG, TYPE_FLOAT, TYPE_DOUBLE, TYPE_NULLPTR,
    TYPE_ENUM,      // target: the underlying type
    TYPE_POINTER, TYPE_LVALUE_REF, TYPE_RVALUE_REF,
    TYPE_ARRAY,     // target: the element; count: the length, or -1
    TYPE_FUNCTION,  // target: the result; items: the parameters
    TYPE_CLASS,     // items: the template arguments, if any
    TYPE_PACK,      // a template argument that is a list: items
    TYPE_VALUE,     // a template argument that is a constant: number, and as target its type, unless it is an integer
    TYPE_PARAMETER, TYPE_AUTO, TYPE_UNKNOWN, // only while checking
    TYPE_MEMBER,    // a pointer to a member. target: the member's type; items: the class; number: a function is const
} LangKind;
// clang-format on

typedef struct LangType LangType;
struct LangType {
    uint8_t kind;
    bool is_const, is_volatile;
    bool is_dependent; // names a template parameter or `auto`
    uint16_t depth;
    int count;
    LangType *plain;        // the same type without const and volatile
    LangType *qualified[3]; // of a plain type: with const, volatile or both, once that has been made
    LangType *target;
    LangType **items;
    int64_t number;
    struct Scope *scope; // of a class or an enum
    void *host;          // free for the host; use the one in `plain`
    const char *name;    // once lang_type_name has made it
    uint32_t serial;
};

typedef struct LangField {
    const char *name;
    LangType *type;
    uint32_t offset;
} LangField;

typedef enum {
    LANG_CONSTRUCT,
    LANG_COPY,
    LANG_MOVE,
    LANG_COPY_ASSIGN,
    LANG_MOVE_ASSIGN,
    LANG_DESTROY,
    LANG_VALUE_INIT, // T(): zeroes first, unless the constructor is the user's
    LANG_SPECIAL_COUNT
} LangSpecial;
typedef enum { LANG_MISSING, LANG_TRIVIAL, LANG_NONTRIVIAL } LangAbility;

LangType *lang_basic(LangKind kind);   // TYPE_VOID to TYPE_NULLPTR
LangType *lang_type(const char *text); // any type in library notation, such as "const std::string &"; keep the result
LangType *lang_const(LangType *type);
LangType *lang_derive(LangKind kind, LangType *target); // a pointer or a reference to `target`
LangType *lang_array(LangType *element, int count);
LangType *lang_bare(LangType *type); // without reference and const
uint32_t lang_size(LangType *type);
uint32_t lang_align(LangType *type);
bool lang_is_empty(LangType *type);
LangType *lang_base(LangType *type);               // a class's base, or NULL; a base is at offset 0
bool lang_derives(LangType *type, LangType *base); // true for the same class too
bool lang_is(LangType *type, const char *name);    // a library class or any instance of a template, as "std::vector"
const char *lang_type_name(LangType *type);        // as g++ prints it: "ns::T", "main()::Local", "const char*"
bool lang_field(LangType *type, int index, LangField *field); // a class's own fields; false past the last
bool lang_enumerator(LangType *type, int index, const char **name, int64_t *value); // in declaration order
bool lang_static_constant(LangType *type, const char *name, int64_t *value);        // an integral static member
// The instance for `type` of a library's class template, such as "std::hash"; NULL if the program specialises none.
LangType *lang_specialization(const char *name, LangType *type);
LangAbility lang_ability(LangType *type, LangSpecial special); // a move falls back on a copy, as in C++

// ---- Memory. Every object lives in a block; a pointer holds the block in its high half and an offset in its low half.
// A never-written byte holds LANG_UNWRITTEN, so memcpy carries that fact along. Bytes are not aligned for the host.

typedef uint64_t LangPtr; // 0 is null; add a byte offset with lang_offset
#define LANG_UNWRITTEN 0xF5
// Bytes from outside, as of a file, may hold that pattern by chance. After this they do not count as never written.
void lang_accept_bytes(const void *bytes, size_t size);

// Any scalar. Integers are extended to 64 bits by their own signedness, and a float is held as a double.
// A reference, and a class passed by value, is a pointer.
typedef union LangValue {
    int64_t i;
    uint64_t u;
    double f;
    LangPtr p;
} LangValue;

static inline LangPtr lang_offset(LangPtr p, int64_t bytes) {
    return (p & ~(LangPtr)UINT32_MAX) | (uint32_t)(p + (uint64_t)bytes);
}

LangPtr lang_alloc(uint64_t size);                          // never-written bytes, freed with the block
LangPtr lang_view(void *bytes, uint32_t size, void *owner); // the host's bytes: kill it before they go away
void lang_truncate(LangPtr p, uint64_t size); // how much of a lang_alloc block may be used; never past its size
void lang_watch(LangPtr p, bool on);          // whether writes reach LangHost.written
void lang_probe(LangPtr p); // its next read reaches LangListener.read; one view at a time, and 0 for none
// In place of that, every read of it adds its lang_words to `*words`, until the next lang_probe.
void lang_probe_words(LangPtr p, uint64_t *words);
uint64_t lang_words(uint32_t offset, uint32_t size); // a bit for each four bytes; the last stands for all the rest
// Says where a view's bytes are now. With an address it is a row of an array: pointers step from it to the other rows
// (LangHost.neighbour), and compare and subtract by that address even once they are dead.
void lang_place(LangPtr p, void *bytes, uint64_t address);
// Until this is called with NULL, each block that is peeked at is marked, and `observer` is told of it. Once a marked
// block has been written to or has ended, lang_next_change says so, once; after the last it gives block 0.
typedef struct {
    uint32_t block;
    Position position;
} LangChange;
typedef void (*LangObserver)(uint32_t block, const void *bytes, uint32_t size, uint64_t peeked_size);
void lang_observe(LangObserver observer);
LangChange lang_next_change(void);
extern const int *const lang_change_count; // how many it has yet to give
// Ends a block. Using it later stops with "... it <cause> on line N", N being the current line. The cause must last
// for the run: "was moved to another table". Null and dead blocks are ignored.
void lang_kill(LangPtr p, const char *cause);
extern const char lang_was_freed[];    // the cause for free(), which has a hint of its own
extern const char lang_was_left_out[]; // for data that a library cannot give, so that using it is unsupported
bool lang_alive(LangPtr p);
bool lang_views(LangPtr p, const void *bytes); // whether its block is alive, and has these bytes
// The safe way to keep a host pointer in a scenario's object. `tag` is any address that names the kind of owner.
LangPtr lang_handle(void *owner, const void *tag);
void *lang_handle_owner(LangPtr handle, const void *tag);   // stops if it is null, killed or of another kind
void *lang_handle_owner_at(LangPtr place, const void *tag); // of the handle that is stored there
void *lang_owner(LangPtr p);                                // of a live view or handle, else NULL

// These stop the run unless the whole range is valid. The result is good until scenario code runs or the block dies.
const void *lang_read(LangPtr p, uint64_t size);
void *lang_write(LangPtr p, uint64_t size);
const char *lang_string(LangPtr p, uint32_t *length);     // NUL-terminated inside its block; `length` may be NULL
const void *lang_peek(LangPtr p, uint64_t size);          // NULL in place of stopping
uint32_t lang_remaining(LangPtr p);                       // bytes from `p` to the end of its block; 0 if it is invalid
LangPtr lang_new_string(const char *text, size_t length); // a new block, with a NUL added
LangValue lang_load(LangType *type, LangPtr p);           // warns if it was never written
void lang_store(LangType *type, LangPtr p, LangValue value);
LangValue lang_decode(LangType *type, const void *bytes);

// Runs a special member on any type. `from` is 0 for those that have no source. Stops if the type lacks it.
void lang_special(LangType *type, LangSpecial special, LangPtr object, LangPtr from);

// Appends short text such as `{x: 10, y: ?}`. Never stops the run and never runs scenario code.
void lang_render(Text *out, LangType *type, const void *bytes);
extern int lang_render_room; // in bytes; LIMIT_VALUE_TEXT unless a whole value is wanted

// ---- Libraries

typedef struct LangCall {
    int count;        // of arguments, without `this`; packs and `...` are spread out, defaults filled in
    LangValue *args;  // NULL while checking
    LangType **types; // the parameters' types; for `...`, the promoted arguments'
    LangType **targs; // the function's template arguments; a pack is one TYPE_PACK
    int targ_count;
    LangType *self_type;   // the class, without const, or NULL; its template arguments are its `items`
    LangPtr self;          // `this`, in a constructor too
    LangType *result_type; // the checker of a function declared `auto` sets it
    bool is_discarded;     // the call is a statement of its own, so nothing reads its result
    LangValue result;      // set it for a scalar or a reference; for a class, `result.p` is where to construct it
    void **cache;          // one slot per call site, NULL at first, kept from checking to running
    struct Node *site;
    const void *shown; // for `__show`: the object's bytes
    Text *text;        // for `__show`: where to append
} LangCall;

typedef void (*LangNative)(LangCall *call);

// The index of a library's headers, which engine/library/index makes. A section holds the entries of one or more
// scopes, such as "", "std" or "std::vector std::deque"; macros are in "#". Each entry is a byte of flags and
// then one declaration, terminated, with a tab before each name that it declares and a line break before a function's
// body.
enum {
    LANG_ENTRY_NATIVE = 1, // each of these three uses up a binding, in this order
    LANG_ENTRY_CHECK = 2,
    LANG_ENTRY_VALUE = 4,
    LANG_ENTRY_IN_C = 8,
    LANG_ENTRY_IN_CPP = 16,
    LANG_ENTRY_DELETED = 32, // a function that is there only to be refused
};
typedef union LangBinding {
    LangNative native;
    int value;
} LangBinding;
// Text that the WebAssembly module leaves out, and gets from its host when a run first needs it.
typedef struct LangLibraryPart {
    const char *stamp; // its first line: its name, a space and a hash
    size_t size;
    const char *text; // NULL until then
} LangLibraryPart;
typedef struct LangSection {
    const char *scopes;
    const char *text; // with a `part`: only the flags and the names of each entry, or NULL
    const LangBinding *bindings;
    int edition;           // it is seen only in this edition of its library; 0: in all
    LangLibraryPart *part; // NULL, or what holds the whole text
    size_t offset;         // in the part
} LangSection;

typedef struct LangLibrary {
    const LangSection *sections; // ends with one that has no scopes
    // Told of a name that is not found, before the nearest one is suggested; it may stop with a better message.
    // `scope` is "" for an unqualified name, else the namespace or the class (and then each base), as in a section.
    void (*missing)(const char *scope, const char *name);
    // Each of these may be NULL.
    const char *files;    // its own files' names, with spaces between: a program's copy of one is never read
    const char *folder;   // of its other headers, with the slash
    const char *c_prefix; // its structs whose names start so are initialised by C's rules, in C++ too
    int edition;
    bool is_closed; // none of its names exists for a program that includes none of its files
} LangLibrary;

// The bytes of a reference or class argument, and of `this`, checked; and of a class result, to be filled in.
const void *lang_arg(LangCall *call, int index);
void *lang_self(LangCall *call);
void *lang_result(LangCall *call);

// For `va_list`: a handle to the `...` arguments of the innermost function that has them, or 0; and those arguments.
LangPtr lang_variadic(void);
const LangCall *lang_variadic_args(LangPtr handle); // stops if that function has returned

// While checking a call: what is known about the argument as it was written.
bool lang_constant_arg(LangCall *call, int index, LangValue *value); // a number, or a pointer to a string literal

// ---- Calling scenario code

typedef struct LangFunction LangFunction;

// Argument types: `T &` is an lvalue, `T &&` an object that may be moved from, `T` a value.
bool lang_callable(LangType *callable, LangType **args, int count);
// The TYPE_FUNCTION of a function, a pointer to one or a class with one operator(); NULL for a generic lambda.
LangType *lang_signature(LangType *callable);
// Checks the call `callable(args...)` with all its conversions, converting to `result` (NULL discards). Keep it.
LangFunction *lang_adapt(LangType *callable, LangType **args, int count, LangType *result);
// `callable` points at the closure, or at the function pointer. A class result is constructed at `into`.
LangValue lang_invoke(LangFunction *adapted, LangPtr callable, const LangValue *args, LangPtr into);
// The quickest function to give to lang_call, with the callable as the first argument. The argument number `spare`, if
// that is not -1, is a temporary that may be passed in place of a copy.
LangFunction *lang_shortcut(LangFunction *adapted, int spare);

// A temporary whose bytes are the host's. Keep its description, which pointers that outlive it need.
typedef struct Variable LangTemporary;
LangTemporary *lang_describe_temporary(LangType *type);
LangPtr lang_begin_temporary(LangTemporary *temporary, void *bytes);
LangPtr lang_renew_temporary(LangPtr p); // ends it, and begins another in its place
void lang_end_temporary(LangPtr p);

// The function that a pointer of this TYPE_FUNCTION points at; NULL for null. Stops the run if it has another type.
LangFunction *lang_function(LangPtr pointer, LangType *signature);
LangValue lang_call(LangFunction *function, const LangValue *args); // its result is a scalar, or nothing

// Whether an exception of this type, thrown here, would be caught.
bool lang_would_catch(LangType *type);
LangType *lang_dynamic_type(LangType *type, LangPtr object); // of a class with virtual functions
bool lang_has_handlers(void);                                // whether the program has a `catch` anywhere

// ---- Running

typedef struct LangHost {
    const LangLibrary *libraries; // ends with one that has no sections
    // A watched view was written to. It is told after the write, before the next statement, native call or return.
    void (*written)(void *owner);
    // The view of the row that is `distance` rows from this one in its array, or 0.
    LangPtr (*neighbour)(void *owner, int32_t distance);
    // An exception is about to unwind through a native, which ends the run. This may stop it with a better message, and
    // may be NULL.
    void (*unwinding)(const char *exception);
} LangHost;

// Each of these may be NULL, and may become NULL during the run. Base's position is set before each is called.
typedef struct LangListener {
    void (*statement)(void);
    void (*enter)(const char *name); // a user's function: "main", "Bag::put", "lambda"
    void (*leave)(void);
    void (*output)(const char *text, size_t length);
    void (*read)(void); // of the probed view, once; lang_peek and lang_render do not count
} LangListener;

typedef struct LangLocal {
    const char *name;
    LangType *type;        // without reference
    const void *bytes;     // NULL for a dangling reference
    uint32_t serial;       // differs for each lifetime of a variable
    bool changed;          // since lang_locals last listed it; true the first time
    const char *type_name; // what its declaration calls the type, which may be an alias; or NULL
} LangLocal;

void lang_check(const LangOptions *options, const LangHost *host); // checks `sources`; stops on any error
bool lang_is_snippet(void);                                        // the program has no `main`
void lang_run(const LangListener *listener);                       // globals, main, then static destructors
void lang_output(const char *text, size_t length);                 // all that the program prints goes here
void lang_destroy_at_exit(LangType *type, LangPtr object);         // in order with the statics
_Noreturn void lang_exit(void);                                    // as exit(): destroys the statics, and ends the run
// The newest `capacity` variables of the innermost user function, oldest first. Returns how many.
int lang_locals(LangLocal *locals, int capacity);

#endif
