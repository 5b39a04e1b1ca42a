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
    const LangSection *named_in; // for as long as `text` holds only its names
    LangNative native, check;
    int value;
    uint8_t flags;
} LangEntry;

typedef enum { STORED_LOCAL, STORED_PARAMETER, STORED_TEMPORARY, STORED_STATIC } Storage;
// C lets a global that has no value yet be defined again.
typedef enum { ONLY_DECLARED, DEFINED_WITHOUT_VALUE, DEFINED } Definedness;
// The `number` of a function's type.
enum { FUNCTION_IS_VARIADIC = 1, FUNCTION_IS_NOEXCEPT = 2 };
typedef enum { NOT_CONSTANT, CONSTANT_COMPUTED, CONSTANT_GIVEN /* with no initialiser to run */ } Constancy;
// A local may be built where the caller wants the function's result. That is known only at the function's end, so one
// that may be is never read straight from the frame.
typedef enum { NOT_RESULT, MAY_BE_RESULT, IS_RESULT } Placement;

typedef struct Variable {
    Name name;      // 0 for a temporary and for the checker's own
    Name type_name; // what its declaration calls the type, which may be an alias; or 0
    Type *type;
    Function *owner;
    uint32_t offset, size;
    uint8_t kind;        // the scalar kind of its bytes, or TYPE_VOID for a class or an array
    uint8_t storage;     // a Storage
    uint8_t definedness; // a Definedness
    uint8_t constancy;   // a Constancy; if it has one, `constant` is its value
    uint8_t placement;   // a Placement
    bool is_constexpr, is_used, needs_destructor;
    bool is_visible;   // the user declared it
    bool is_lent;      // a lambda, or a function that is given its address, assigns to it
    uint8_t signs;     // whether its function adds or subtracts it, once sources.c has looked
    uint8_t loops;     // how many are around its declaration, likewise
    uint8_t rewriting; // how it is written after that, likewise
    bool is_binding;   // a name of a structured binding, which is a reference only here
    uint64_t constant;
    Type *guarded;        // it points at a member of this type, which an exception from its constructor destroys
    uint32_t spare_block; // dead blocks that this variable's next lifetimes reuse

    // For diagnostics
    const char *hint;

    // Of a static
    bool has_started;
    bool is_thread_local;  // `has_started` and `address` are then those of the running thread
    bool starts_unwritten; // it stands for a local of a snippet
    LangPtr address;
    bool is_specialized;   // a member of one instance of a template, with a definition of its own
    Function *initializer; // if it starts at its first use
    Node *preset;          // stores a constant value, which is there before any code runs
} Variable;

typedef struct Parameter {
    Name name;
    Type *type;
    Token *fallback; // its default argument
    Variable *variable;
    Name type_name;
} Parameter;

// What a library's attributes say that a function does to the loops around its call.
typedef enum {
    LOOP_ROLE_NONE,
    LOOP_ROLE_TEST, // [[loop_test]]: it returns true until a [[way_out]] has been called
    LOOP_ROLE_WAY_OUT,
} LoopRole;

// A tree that is compiled once it has been evaluated often enough. See run/compile.
typedef uint64_t (*Compiled)(void *given, LangPtr into);
typedef struct Hot {
    Compiled code; // NULL until then
    uint32_t heat;
} Hot;

typedef enum { BODY_UNCHECKED, BODY_CHECKING, BODY_CHECKED } BodyState;
typedef enum { ACCESS_PUBLIC, ACCESS_PROTECTED, ACCESS_PRIVATE } Access;

struct LangFunction {
    Name name, pack_name;
    uint32_t serial;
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
    uint8_t loop_role;
    uint8_t special; // 1 + the LangSpecial that it performs member by member, if the compiler defines it

    // As it is declared
    bool is_method, is_const, is_explicit, is_variadic, is_constexpr;
    bool has_noexcept, is_noexcept; // the second is known once `noexcept_at` is NULL
    Token *noexcept_at;             // its condition, which is read when it is first needed
    bool is_volatile;               // of a method; it is never told from one that is not
    bool has_open_parameters;       // it is C's `f()`, which says nothing about them
    bool is_deleted, is_defaulted, is_virtual, is_pure, is_friend;
    struct Constraint *clause; // the `requires` of one that is no template
    bool is_specialized, is_constrained, has_deduced_result;
    bool is_user, is_native, is_checked_natively;
    bool is_opaque; // its result is explained by the call, as a native's is, and not by its body

    // As the checker finds it
    bool is_ruled_out;     // by its `requires`
    bool is_entered;       // in the symbol of some scope
    bool is_queued;        // in `program.wanted`
    bool uses_state;       // it names a static that can change, or calls a function of the user's that is not constexpr
    bool may_fall_off;     // its end, without a `return`
    bool has_other_result; // a `return` names something but `named_result`
    int pack_index;        // of a lambda: 1 + the item of the expansion that it stands in
    uint16_t file;         // that declares it
    uint16_t first_unit;
    uint8_t template_depth; // how many instances it took to need this one
    bool needs_object;      // a bad `this` is reported at the call, and not somewhere inside
    Token *body_at;
    Position first_use, end;
    Node *body;
    Variable *self, *named_result;
    uint32_t frame_size;
    int height, peak; // how much of the nesting limit a call holds while it calls others, and the most it takes
    uint8_t *spare_frames;
    Hot hot;
    Function *forwards_to;  // all that this one does is to call that with its own arguments
    Function *when_ignored; // in C: the same function with `may_fall_off`, for a call whose result is not used
    LangPtr address;
    LangCall *call; // for a native that is called from no call site
};

typedef enum { PRVALUE, LVALUE, XVALUE } Category;

// Every node yields 64 bits: a scalar, or the address of a glvalue. A class or array prvalue is instead built at an
// address that its parent passes down, called the destination. A statement yields a Flow.
typedef enum {
    N_CONSTANT,  // value
    N_LOCAL,     // the address of variable, plus offset
    N_GET_LOCAL, // the scalar at offset in the frame
    N_STATIC,    // the address of variable
    N_LOAD,      // the scalar at operand
    N_FIELD,     // operand + offset
    N_INDEX,     // left + right * stride; right is below bound, unless that is 0
    N_ASSIGN,    // left = right
    N_UPDATE,    // left operation= right, computed as other_kind; a pointer moves by stride
    N_BINARY,    // left operation right
    N_CONVERT,   // operand, from other_kind
    N_GET_BITS,  // the bit-field `symbol`, whose unit is at operand
    N_SET_BITS,  // stores source in it, at object or the destination
    N_CHOOSE,    // cond ? then : els, and `if`
    N_SEQUENCE,  // items, each with the same destination
    N_CALL,      // function, or the one that callee points at, with items
    N_DECLARE,   // starts variable with init; yields its address if it is a glvalue
    N_PUT,       // stores the scalar operand at the destination
    N_COPY,      // copies size bytes from operand to the destination
    N_AT,        // builds `repeats` objects of subject by operand, from offset in the destination
    N_INTO,      // runs builder with the address of object as its destination, which the class `declared` may own
    N_SPECIAL,   // the special member `operation` of subject, on object or the destination, from source
    N_NEW,       // length objects of subject, or one: the first listed_count by listed, and the rest by builder
    N_DELETE,    // operand
    N_FULL,      // the full expression operand, at a cost; a return of variable may have nothing to do
    N_BLOCK,     // items; a switch starts at the one of its cases that has the value of cond, or else at default_case
    N_LOOP,      // while (cond) { body; step }
    N_TRY,       // body, and the first of the items that catches its exception; with no items, of a noexcept function
    N_THROW,     // an exception of subject that builder builds, or with no subject the one being handled
    N_CAUGHT,    // the address of the exception being handled, as a subject
    N_DOWNCAST,  // the dynamic_cast of operand, a pointer to `declared`, to a pointer to subject
    N_STAMP,     // marks the object at the destination as a subject
    N_PARTS,     // operand, which builds an object part by part; an exception destroys the parts that are finished
    N_PART,      // operand, which finishes the part of type subject at offset in the destination
    N_JUMP,      // the Flow in value
    N_LABEL, // a case with its value, or `name` with the offset of the next variable; place is its index in its block
    // These last only until the checker knows what they initialise or call.
    N_BRACES,     // {items}
    N_DESIGNATED, // .name = operand, or [value] = operand
    N_BOUND,      // object.*source, a member function
    N_OVERLOADS,  // the functions of symbol, with their object and the template arguments `subject`
    NODE_OP_COUNT,
} NodeOp;

typedef enum { FLOW_NEXT, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN, FLOW_GOTO /* plus the label's name */ } Flow;

enum {
    NODE_DIRECT = 1 << 0,      // N_ASSIGN, N_UPDATE, N_COPY: the place is a local that needs no block
    NODE_POSTFIX = 1 << 1,     // N_UPDATE yields the old value
    NODE_IN_ORDER = 1 << 2,    // N_CALL evaluates left to right. Otherwise right to left as g++ does, after the object
    NODE_OBJECT_LAST = 1 << 3, // N_CALL of most operators
    NODE_REPORTS = 1 << 4,     // N_FULL is a statement of the user's
    NODE_DISCARDS = 1 << 5,    // N_FULL yields FLOW_NEXT; nothing reads the result of N_CALL
    NODE_RETURNS = 1 << 6,     // N_FULL is a return statement
    NODE_TESTS_LAST = 1 << 7,  // N_LOOP is a `do`
    NODE_OF_ARRAY = 1 << 8,    // N_DELETE is delete[]
    NODE_STRING = 1 << 9,      // N_CONSTANT is a string literal
    NODE_NAMED = 1 << 10,      // it is just a name or a member, of the type `declared`
    NODE_QUALIFIED = 1 << 11,  // N_OVERLOADS was named with its scope; N_DELETE is `::delete`
    NODE_IN_PARENTHESES = 1 << 12, // N_BRACES stands for the arguments of an aggregate, or this builds one from those
    NODE_BITS = 1 << 13,           // N_FIELD is the unit of the bit-field `symbol`
    NODE_DECLARES = 1 << 14,       // N_FULL holds a compound literal, which lives to the end of its block
    NODE_VIRTUAL = 1 << 15,        // N_CALL goes to the overrider of its function; N_SPECIAL destroys the whole
};

// The `operation` of an N_LOOP: what its form says of its end.
enum {
    LOOP_IS_OPEN_ENDED,
    LOOP_IS_ENDLESS, // nothing in it ends it, though `program.has_way_out` may
    LOOP_COMPARES,   // its condition compares numbers
    LOOP_COUNTS,     // it steps through a range, or steps a counter towards a bound
};

// The members of each union share their storage. NodeOp says which of them an operation has.
struct Node {
    uint8_t op, category, operation;
    uint8_t kind, other_kind; // scalar kinds; every pointer is TYPE_POINTER
    uint8_t quickening;       // added to `op`, it gives the node's evaluator
    uint16_t flags;
    union {
        int count; // of items
        int bound, size, repeats, cost, place, listed_count;
        bool is_independent; // N_OVERLOADS is called in a template, with arguments that do not depend on it
    };
    Name name;
    Position at; // line 0 in library code
    Type *type;
    union {
        Node *children[3]; // for walks that treat all operations alike
        struct {
            union {
                Node *operand, *left, *cond, *callee, *init, *object, *length;
            };
            union {
                Node *right, *then, *body, *builder, *source, *cases;
            };
            union {
                Node *els, *step, *default_case, *listed;
            };
        };
    };
    Node **items;
    union {
        uint64_t value, offset, stride;
    };
    union {
        Variable *variable;
        Symbol *symbol;
        Function *function;
    };
    Type *subject, *declared;
    union {
        LangCall *call;
        Hot *hot; // of an N_LOOP
    };
};

// A node's children and then its items. Any may be NULL.
static inline int child_count(const Node *node) { return 3 + (node->items ? node->count : 0); }
static inline Node *child_at(const Node *node, int index) {
    return index < 3 ? node->children[index] : node->items[index - 3];
}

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
    bool is_used;                  // of a lambda's capture
    bool is_template;              // a template parameter that is a template, bound to the placeholder of one
    bool is_base;                  // a field that stands for a base after the first
    bool is_dependent_base;        // as `Scope.has_dependent_base`
    uint16_t unit;                 // the translation unit that declared it
    uint8_t bit_offset, bit_width; // of a bit-field, within the unit of its type that starts at `value`
    uint16_t align;                // of an alias that asks for one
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

// The names of another scope count as this one's: by `using`, or since it is an inline or unnamed namespace.
typedef struct Using {
    Scope *scope;
    uint16_t unit; // the only translation unit that it holds for, or 0
} Using;

struct Scope {
    uint8_t kind, state;
    Name name;
    uint32_t serial;
    Scope *parent;
    Symbol *symbols; // newest first
    VEC(Using) usings;
    const char *path;           // of a library scope, as sections name it
    struct LibraryIndex *index; // made at the first look-up
    Scope *annex;               // what the user adds to a library's namespace
    Function *function;         // whose outermost block this is
    // Classes and enums
    Type *type, *base;    // an enum's base is the type that it promotes to
    Template *generic;    // around an instance, the specialisation that was chosen, whose arguments are `type`
    Token *definition;    // of a library class, read when it is first needed
    VEC(Symbol *) fields; // or enumerators
    VEC(Name) friends;
    Types virtual_bases; // its own and those of its bases
    uint32_t size, align, least_align;
    uint8_t packing;         // the most alignment that a field gets, from `#pragma pack`; or 0
    bool is_packed;          // by the attribute
    uint8_t spare_bits;      // in the last byte, after a bit-field
    uint32_t data_size;      // without the padding that a derived class may use
    uint32_t vtable_offset;  // of a dynamic class: where it says what it really is
    bool is_inline;          // of a namespace
    bool has_dependent_base; // its first is named with a template's parameters, so a bare name is not sought there
    uint32_t hidden_bases;   // a bit for each of the first that is private or protected
    bool is_known_concrete, has_objects;
    uint32_t gathered;            // as a symbol's
    uint32_t searched;            // the last search that followed its using-directives
    Function *defaulted_ordering; // its `<=>`, if that is `= default`
    bool is_dynamic, has_more_bases;
    bool is_in_template; // it is, or is inside, an instance of a template of the user's
    bool is_union, is_closure, is_scoped, has_hidden_fields, has_specials, inherits_constructors;
    uint8_t abilities[LANG_VALUE_INIT];  // 1 + a LangAbility, once known
    uint8_t copies_to_move;              // a bit for each move that falls back on the copy before it
    uint8_t unusual_specials;            // a bit for each that would call a member's template, or the like
    Function *specials[LANG_VALUE_INIT]; // those that somebody wrote
    const char *title;
};
