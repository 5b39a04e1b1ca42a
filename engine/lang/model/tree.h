// A checked program: what the checker builds and the evaluator runs.
#pragma once

#include "base/heap.h"
#include "base/map.h"
#include "base/vec.h"
#include "lang/lang.h"

#include <string.h>

typedef struct Node Node;
typedef struct Scope Scope;
typedef struct Symbol Symbol;
typedef struct Template Template;
typedef struct LangFunction Function;
typedef struct LangType Type;
typedef VEC(Node *) Nodes;
typedef VEC(Type *) Types;
typedef VEC(Function *) Functions;

// Members with no identifier borrow a token as their name; so does each operator.
enum { NAME_CONSTRUCTOR = K_CLASS, NAME_DESTRUCTOR = K_DELETE, NAME_CONVERSION = K_OPERATOR };

// A local's slot in its frame is a pointer to its block, made when its address is first taken, and then its bytes.
// A reference, and a class passed by value, holds a pointer to the object.
enum { SLOT_HEADER = 8 };
// One declaration of a library, parsed only when its name is looked up.
typedef struct LangEntry {
    const char *text;
    LangNative native, check;
    int value;
    uint8_t flags;
} LangEntry;

typedef struct Variable {
    Name name; // 0 for a temporary and for the checker's own
    Type *type;
    Function *owner;
    uint32_t offset, size;
    uint8_t kind; // the scalar kind of its bytes, or TYPE_VOID for a class or an array
    bool is_static, is_temporary, is_parameter, is_constexpr;
    bool is_used;
    bool starts_unwritten; // a static that stands for a local of a snippet
    bool is_visible;       // the user declared it
    bool is_defined;       // not only declared
    bool is_constant;      // `constant` is its value
    bool is_given;         // and the library's index gave it that value
    bool is_indirect;      // never read straight from the frame, since it may turn out to be the result
    bool is_result;        // it is built where the caller wants the result
    bool has_started;      // of a static
    bool needs_destructor;
    uint64_t constant;
    LangPtr address;       // of a static
    Function *initializer; // of a static that starts at its first use
    const char *hint;
    uint32_t spare_block; // dead blocks that this variable's next lifetimes reuse
} Variable;

typedef struct Parameter {
    Name name;
    Type *type;
    Token *fallback; // its default argument
    Variable *variable;
} Parameter;

typedef enum { BODY_UNCHECKED, BODY_CHECKING, BODY_CHECKED } BodyState;
typedef enum { ACCESS_PUBLIC, ACCESS_PROTECTED, ACCESS_PRIVATE } Access;

struct LangFunction {
    Name name, pack_name;
    Type *result;
    Type *owner; // its class
    Scope *scope;
    VEC(Parameter) parameters;
    Template *generic; // the parameters are patterns, and only instances are called
    Function *pattern; // of an instance
    Type *arguments;   // of an instance: a pack
    const LangEntry *entry;
    Symbol *field; // the function is this field's default initialiser
    const char *refusal, *hint, *deprecation, *title;
    uint8_t access, state, reference_kind;
    uint8_t special; // 1 + the LangSpecial that it performs member by member, if the compiler defines it
    bool is_method, is_const, is_explicit, is_variadic, is_deleted, is_defaulted, is_constexpr, is_constrained,
        is_noexcept;
    bool is_user, is_queued, is_native, is_checked_natively, may_fall_off, has_other_result, has_deduced_result;
    bool needs_object; // a bad `this` is reported at the call, and not somewhere inside
    Token *body_at;
    Position first_use, end;
    Node *body;
    Variable *self, *named_result;
    uint32_t frame_size;
    int height, peak; // how much of the nesting limit a call holds while it calls others, and the most it takes
    uint8_t *spare_frames;
    LangPtr address;
    LangCall *call; // for a native that is called from no call site
};

typedef enum { PRVALUE, LVALUE, XVALUE } Category;

// Every node yields 64 bits: a scalar, or the address of a glvalue. A class or array prvalue is instead built at an
// address that its parent passes down, called the destination. A statement yields a Flow.
typedef enum {
    N_CONSTANT,  // value
    N_LOCAL,     // the address of `variable`, plus value
    N_GET_LOCAL, // the scalar at `value` in the frame
    N_STATIC,    // the address of `variable`
    N_LOAD,      // the scalar at a
    N_FIELD,     // a + value
    N_INDEX,     // a + b * value; b is below count, unless that is 0
    N_ASSIGN,    // a = b
    N_UPDATE,    // a operation= b, computed as other_kind
    N_BINARY,    // a operation b
    N_CONVERT,   // a, from other_kind
    N_CHOOSE,    // a ? b : c, and `if`
    N_SEQUENCE,  // items, each with the same destination
    N_CALL,      // `function`, or the one that a points at, with items
    N_DECLARE,   // starts `variable`, initialised by a; yields its address if it is a glvalue
    N_PUT,       // stores the scalar a at the destination
    N_COPY,      // copies count bytes from a to the destination
    N_AT,        // builds count objects of `subject` by a, from `value` bytes into the destination
    N_INTO,      // builds b at the address a
    N_SPECIAL,   // the special member `operation` of `subject`, on a or the destination, from b
    N_NEW,       // a objects of `subject`, or one, built by b
    N_DELETE,    // a
    N_FULL,      // the full expression a, which costs count; a return of `variable` may have nothing to do
    N_BLOCK,     // items; for a switch, from the label among those of b that has the value of a, or else from c
    N_LOOP,      // while (a) { b; c }
    N_JUMP,      // the Flow in value
    N_LABEL,     // `name`, or the case `value`; count is its place in its block
    // These last only until the checker knows what they initialise or call.
    N_BRACES,     // {items}
    N_DESIGNATED, // .name = a
    N_OVERLOADS,  // the functions of `symbol`, with the object a and the template arguments `subject`
} NodeOp;

typedef enum { FLOW_NEXT, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN, FLOW_GOTO /* plus the label's name */ } Flow;

enum {
    NODE_DIRECT = 1,      // N_ASSIGN, N_UPDATE, N_COPY: a is a local that needs no block
    NODE_POSTFIX = 2,     // N_UPDATE yields the old value; N_LOOP tests after its body
    NODE_IN_ORDER = 4,    // N_CALL evaluates left to right. Otherwise right to left as g++ does, after the object
    NODE_OBJECT_LAST = 8, // N_CALL of most operators
    NODE_REPORTS = 16,    // N_FULL is a statement of the user's
    NODE_DISCARDS = 32,   // N_FULL yields FLOW_NEXT
    NODE_RETURNS = 256,   // N_FULL is a return statement
    NODE_ARRAY = 64,      // N_DELETE is delete[]; N_CONSTANT is a string literal
    NODE_NAMED = 128,     // it is just a name or a member, of the type `declared`; N_OVERLOADS is qualified
};

struct Node {
    uint8_t op, category, operation;
    uint8_t kind, other_kind; // scalar kinds; every pointer is TYPE_POINTER
    uint16_t flags;
    int count;
    Name name;
    Position at; // line 0 in library code
    Type *type;
    Node *a, *b, *c, **items;
    uint64_t value;
    union {
        Variable *variable;
        Symbol *symbol;
        Function *function;
    };
    Type *subject, *declared;
    LangCall *call;
};

typedef enum {
    SYMBOL_ABSENT, // the library was asked, and has none
    SYMBOL_TYPE,
    SYMBOL_TEMPLATE,
    SYMBOL_NAMESPACE,
    SYMBOL_VARIABLE,
    SYMBOL_FIELD,
    SYMBOL_CONSTANT,
    SYMBOL_FUNCTIONS,
    SYMBOL_PACK, // the parameters named so in owner->function
} SymbolKind;

struct Symbol {
    uint8_t kind, access;
    bool is_mutable;
    Name name;
    uint32_t serial;
    Scope *owner;
    uint32_t gathered;
    Symbol *next;
    Symbol *hidden; // a type of the same name
    Type *type;
    Type *value_type; // of a template parameter that is a number
    int64_t value;    // a constant's value, or a field's offset
    union {
        Variable *variable;
        Scope *scope;
        Template *generic;
        Function *initializer;
    };
    Functions functions;
};

typedef enum { SCOPE_NAMESPACE, SCOPE_CLASS, SCOPE_ENUM, SCOPE_BLOCK, SCOPE_TEMPLATE } ScopeKind;
typedef enum { CLASS_DECLARED, CLASS_OPEN, CLASS_COMPLETE } ClassState;

struct Scope {
    uint8_t kind, state;
    Name name;
    uint32_t serial;
    Scope *parent;
    Symbol *symbols; // newest first
    VEC(Scope *) usings;
    const char *path;           // of a library scope, as sections name it
    struct LibraryIndex *index; // made at the first look-up
    Scope *annex;               // what the user adds to a library's namespace
    Function *function;         // whose outermost block this is
    // Classes and enums
    Type *type, *base; // an enum's base is the type that it promotes to
    Template *generic;
    Token *definition;    // of a library class, read when it is first needed
    VEC(Symbol *) fields; // or enumerators
    VEC(Name) friends;
    uint32_t size, align;
    uint32_t data_size; // without the padding that a derived class may use
    bool is_union, is_closure, is_scoped, has_hidden_fields, has_specials, inherits_constructors;
    uint8_t abilities[LANG_VALUE_INIT];  // 1 + a LangAbility, once known
    uint8_t copies_to_move;              // a bit for each move that falls back on the copy before it
    Function *specials[LANG_VALUE_INIT]; // those that somebody wrote
    const char *title;
};

// The scalar kind of a type's bytes: TYPE_VOID if it is not a scalar or a reference.
int scalar_kind(const Type *type);
extern const uint8_t scalar_sizes[];
static inline bool is_reference(const Type *type) {
    return type->kind == TYPE_LVALUE_REF || type->kind == TYPE_RVALUE_REF;
}
static inline bool is_class(const Type *type) { return type->kind == TYPE_CLASS; }
static inline bool is_real_kind(int kind) { return kind == TYPE_FLOAT || kind == TYPE_DOUBLE; }
bool is_unsigned_kind(int kind);
uint32_t data_size(Type *type); // the bytes that copying it copies
Symbol *find_member(Scope *scope, Name name);
const char *function_title(Function *function);
bool same_signature(Function *function, Type *type);
void require_body(Function *function);
Function *special_function(Type *type, LangSpecial special);
