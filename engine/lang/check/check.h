// What the parts of the checker share. It parses and checks in one pass, and reads a stretch of tokens again whenever
// C++ calls for it: member functions after their class, default arguments at each call, templates for each instance.
#pragma once

#include "lang/run/eval.h"

typedef struct TemplateParameter {
    Name name;
    Type *value_type; // NULL if it is a type
    Token *fallback;
    bool is_pack;
} TemplateParameter;

typedef enum { TEMPLATE_FUNCTION, TEMPLATE_LAMBDA, TEMPLATE_CLASS, TEMPLATE_ALIAS, TEMPLATE_VARIABLE } TemplateKind;

struct Template {
    uint8_t kind;
    Name name;
    uint32_t serial;
    VEC(TemplateParameter) parameters;
    Token *constraint, *declaration;
    Scope *scope;
    const LangEntry *entry;
    Type *pattern;  // of a specialisation
    Template *next; // specialisation
};

// Where the checker is reading. enter_context swaps all of it.
typedef struct Context {
    Token *token;
    Token *starts_member; // where the name of a constructor would stand
    Scope *scope;
    Function *function;
    Nodes *statements;
    Node *switch_node;
    Scope *switch_scope;
    struct Jumps *jumps;
    const LangEntry *entry;
    Template *generic; // the template whose declaration is being read
    Type *arguments;   // of the instance being read; NULL while reading the pattern
    void *instance;    // what reading it declared
    int pack_index, auto_count, open_classes, loops;
    uint8_t access;
    bool is_pattern, in_angles, is_unevaluated, in_lambda_parameters, is_constrained;
    Position statement_at; // of a statement that has yet to emit the node that reports it
    Position saved_position;
} Context;
extern Context reader;

typedef struct Program {
    Map symbols, types, instances, entry_tokens;
    Type *basics[TYPE_UNKNOWN + 1];
    Scope *library, *global;
    VEC(Scope *) namespaces;
    Function *top;     // runs the initialisers of globals, and a snippet's statements
    Function *scratch; // owns the temporaries of constants outside any function
    Function *main;
    Functions deferred; // members whose bodies wait for the end of their class
    Functions wanted;   // called, and not yet checked
    int wanted_done, depth;
    uint32_t serial;
    uint32_t gathering; // counts searches for overloads, each of which takes a symbol once
    bool is_snippet;
} Program;
extern Program program;

// ---- reader.c: tokens, errors and nodes

static inline bool at(Name id) { return reader.token->id == id; }
static inline bool is_identifier(const Token *token) { return token->id >= FIRST_IDENTIFIER; }
static inline bool in_library(void) { return !reader.token->line; }
static inline bool at_unread_body(void) { return at(T_END) && in_library() && reader.token->string.bytes; }
Token *advance(void);
bool take(Name id);
void need(Name id);
bool take_word(const char *word);
Name need_identifier(void);
Token *after_brackets(Token *opener);
Token *find_outside_brackets(Token *token, Name one, Name other);
void stand_at(const Token *token);
Context enter_context(Scope *scope, Token *token);
void leave_context(const Context *saved);
void descend(void);
void ascend(void);
#define fail(...) stop_with_error(NULL, __VA_ARGS__)
_Noreturn void fail_expected(const char *what);
_Noreturn void fail_unsupported(const char *what, const char *hint);
void report_with_hint(const char *text, bool is_error);
Token *expansion_end(Token *token, int *length);
int pack_length(Token *first, Token *end);
void parse_list(Name closer, void (*element)(void *), void *list);
Node *new_node(NodeOp op, Type *type, Node *a, Node *b);
Node *list_node(NodeOp op, Type *type, Nodes items);
Node *constant_node(Type *type, uint64_t value);
Node *retype(Node *node, Type *type, Category category);
Node *node_of_type(Node *node, Type *type);
Node *dummy_node(Type *type);

// ---- type.c and title.c

#define BASIC(kind) (program.basics[TYPE_##kind])
void start_types(void);
Type *intern_type(Type model);
Type *new_named_type(LangKind kind, Name name, Scope *parent);
Type *pointer_to(Type *type);
Type *array_of(Type *element, int64_t count);
Type *pack_of(Type **items, int count);
Type *function_type(Function *function);
Type *without_reference(Type *type);
Type *decayed(Type *type);
Type *promoted(Type *type);
int base_distance(Type *type, Type *base);
bool is_integral(const Type *type); // unscoped enums too
bool is_arithmetic(const Type *type);
bool is_initializer_list(Type *type);
const char *scope_title(Scope *scope);
const char *member_title(Name name);
const char *type_list_text(Type **types, int count);

// ---- scope.c and library.c

Scope *new_scope(ScopeKind kind, Name name, Scope *parent);
Scope *enclosing(Scope *scope, ScopeKind kind);
Scope *declaring_scope(void);
void open_block(void);
void close_block(void);
bool reaches_library(const Scope *scope);
Symbol *find_declared(Scope *scope, Name name);
Symbol *find_own(Scope *scope, Name name);
Symbol *find_unqualified(Name name, bool wants_type);
Symbol *as_type_symbol(Symbol *symbol);
void bind_symbol(Scope *scope, Symbol *symbol);
Symbol *declare_symbol(Scope *scope, Name name, SymbolKind kind, Type *type);
void add_function(Scope *scope, Function *function);
void check_access(Scope *owner, int access, Name name);
_Noreturn void fail_unknown(Scope *scope, Name name);
void attach_library(Scope *scope, Scope *parent);
void load_entries(Scope *scope, Name name);
const char *library_macro(const char *name); // a HostMacro
void load_namespaces(void);
void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context);
void tell_missing(const char *scope, Name name);

// ---- parse_name.c and parse_type.c

typedef struct Path {
    Scope *qualifier;
    Name name;
    Token *at;
    Symbol *symbol;
    Type *type; // if it names one; of a conversion function, the type that it converts to
} Path;
Path parse_path(Scope *object, bool wants_type);
Name parse_operator_name(Type **conversion);
Type *try_type_name(void);
Node *parse_intrinsic(void);

typedef struct Specifiers {
    Type *type; // NULL for a constructor, destructor or conversion
    bool is_static, is_typedef, is_constexpr, is_explicit, is_friend, is_extern, is_mutable, is_inline;
    const char *hint, *deprecation;
} Specifiers;

typedef struct Declarator {
    Type *type;
    Name name;
    Token *at;
    Scope *qualifier;
    Function *function; // if it declares one
    bool is_pack;
} Declarator;

void parse_attributes(Specifiers *specifiers);
bool parse_specifiers(Specifiers *specifiers);
Type *parse_pointers(Type *type);
Declarator parse_declarator(Type *type);
void parse_signature(Function *function);
Type *try_type(void);
Type *parse_type(void);
bool starts_declaration(void);

// ---- template.c

void parse_template(void);
Type *parse_template_arguments(void);
Type *instantiate_type(Template *generic, Type *written);
Symbol *instantiate_variable(Template *generic, Type *written);
Function *instantiate_function(Function *pattern, Type *written, Node **args, int count, Type *result);
Token *bind_class_instance(Scope *scope);
Type *deduce_auto(Type *pattern, Node *value);
int specificity(Function *function);

// ---- Declarations, classes, functions and statements

void parse_declaration(void);
void parse_top_level(Name closer);
Variable *new_variable(Name name, Type *type);
Node *declare_node(Variable *variable, Node *value);
Variable *declare_variable(Specifiers *specifiers, Declarator *declarator, Node *value);
void declare_bindings(Type *type, Node *value);
bool starts_bindings(void);
Node *parse_initializer(Type *type);
Variable *hidden_variable(Type *type, Node *value);
Type *parse_class(void);
Type *parse_enum(void);
void complete_class(Type *type);
void declare_field(Specifiers *specifiers, Declarator *declarator);
Symbol *add_field(Scope *scope, Name name, Type *type);
void finish_layout(Scope *scope);
Function *new_function(Name name, Type *result);
bool declare_function(Specifiers *specifiers, Declarator *declarator);
void check_body(Function *function);
void want_body(Function *function);
void check_wanted_bodies(void);
Context begin_function(Function *function, Nodes *statements);
void end_function(Function *function, const Context *saved);
void measure_function(Function *function, Node *body);
Node *default_member(Symbol *field, LangSpecial how);
void defer_body(Function *function);
void emit(Node *statement);
Node *reporting_expression(Node *expression, int flags);
Node *block_node(Nodes statements);
Node *full_expression(Node *expression, int flags);
void emit_expression(Node *expression, bool reports);
void emit_return(Node *value);
void parse_statement(void);
void parse_statements(void);
void check_jumps(void);
Node *parse_lambda(void);
Function *parse_lambda_function(Scope *closure);
Function *lambda_as_function(Node *closure, Type *signature);

// ---- parse_expression.c and parse_primary.c

Node *parse_full_expression(void);
Node *parse_assignment(void);
Node *parse_conditional(void);
Node *parse_clause(void); // an expression or a braced list
Node *parse_unary(void);
Node *parse_postfix(void);
Nodes parse_arguments(Name closer);
Node *parse_unevaluated(Node *(*parse)(void));
int64_t parse_constant(void);
bool constant_value(Node *node, uint64_t *value);
Node *deduce_class(Template *generic);
Node *string_node(const char *text, uint32_t length);

// ---- member.c

Node *variable_node(Variable *variable);
Node *symbol_node(Symbol *symbol, Node *object);
Node *field_node(Node *object, Symbol *field);
Node *this_node(void);
Node *function_node(Function *function);
Node *load_node(Node *place, Type *type);
Node *call_member(Node *object, const char *name, Type *arguments);
bool is_direct(const Node *place, uint32_t size);
const char *pointer_hint(const Node *node);

// ---- convert.c and initialize.c

typedef enum { RANK_EXACT, RANK_PROMOTION, RANK_CONVERSION, RANK_USER, RANK_ELLIPSIS, RANK_NONE } RankLevel;
// Lower is better. `binding` is 0 unless a reference is bound, and only two bindings are compared.
typedef struct Rank {
    uint8_t level, detail, binding;
} Rank;
typedef enum { CONVERT_STANDARD, CONVERT_IMPLICIT, CONVERT_EXPLICIT } ConvertMode;

Rank rank_conversion(Node *from, Type *to, ConvertMode mode);
static inline bool converts(Node *from, Type *to) {
    return rank_conversion(from, to, CONVERT_IMPLICIT).level != RANK_NONE;
}
Node *convert_to(Node *from, Type *to, ConvertMode mode);
Node *rvalue(Node *node);
Node *materialize(Node *node);
Node *discard(Node *node);
Node *change_scalar(Node *value, Type *to);
Node *to_bool(Node *node);
Node *to_builtin(Node *node);
Node *cast_to(Node *from, Type *to, Name keyword);
bool is_null_constant(const Node *node);
void require_value(const Node *node);
const char *text_hint(const Node *node);
const char *describe_value(const Node *node);
Rank rank_braces(Node *list, Type *to, ConvertMode mode);
Node *initialize_braces(Node *list, Type *to, ConvertMode mode);
Node *initialize_default(Type *type, LangSpecial how);
Node *construct(Type *type, Node **args, int count);
bool is_constructible(Type *type, Node **args, int count);
Function *find_constructor(Type *type, Node **args, int count, ConvertMode mode);
Node *call_constructor(Type *type, Function *constructor, Node **args, int count);
Node *placed(Node *value, Type *type);
Node *placed_at(Node *value, Type *type, int64_t offset, int count);
void extend_temporaries(Node *value, bool is_static);

// ---- overload.c, call.c, operator.c and special.c

typedef struct Overloads {
    Functions candidates;
    Node **args; // the object first, if there is one
    int count;
    Type *written;    // template arguments
    bool has_object;  // only methods take args[0]
    bool is_standard; // no conversions of the user's
    bool skips_explicit, is_ambiguous;
} Overloads;

Function *choose_overload(Overloads *call);
Function *require_overload(Overloads *call, const char *title);
void gather_functions(Functions *functions, Name name, Node **args, int count);
Node *call_function(Function *function, Node **args, int count);
Node *call_value(Node *callee, Nodes args);
void require_result(Function *function);
Function *make_forwarder(Type **types, int count, Type *result, Node *(*build)(void *, Nodes), void *context);
Node *unary_operation(Name operation, Node *operand);
Node *postfix_operation(Name operation, Node *operand);
Node *binary_operation(Name operation, Node *left, Node *right);
Node *conditional_operation(Node *condition, Node *yes, Node *no);
Name compound_base(Name assignment); // `+` for `+=`, and so on; else 0
Node *arrow_operation(Node *pointer);
Node *dereference(Node *pointer);
void declare_specials(Type *type);
bool moves_without_throwing(Type *type);
bool is_aggregate(Type *type);
int required_count(const Function *function);
