// Finds which of the host's values the arguments of a native's call were computed from.
//
// It looks at the call's tree once the arguments have been evaluated, so the code before the call runs as it always
// does, compiled or not. It follows each variable to what was assigned to it, and each parameter to its argument. The
// address of a place is worked out again from the variables as they are now. Where they may have changed since the
// place was read, the search is in doubt.
#include "lang/inspect.h"
#include "lang/run/eval.h"

enum { MAX_VARIABLES = 48, MAX_DEPTH = 200 };

typedef struct {
    LangSources *found;
    const Variable *followed[MAX_VARIABLES];
    int followed_count, depth;
} Search;

// Where a tree stands: in which call, and in which of that call's writes to a variable, if in any.
typedef struct {
    int call;
    const Node *write;
    const Variable *written;
    bool may_be_skipped; // it is in a branch of `?:`, `&&` or `||`
} Context;

static void search_tree(Search *search, const Node *node, Context context);

// ---- What the trees say, which is worked out once

static const Variable *variable_of_place(const Node *place) {
    while (place && (place->op == N_FIELD || place->op == N_INDEX)) place = place->operand;
    return place && place->op == N_LOCAL ? place->variable : NULL;
}

static const Variable *variable_written_by(const Node *node) {
    if (node->op == N_DECLARE) return node->variable;
    if (node->op == N_ASSIGN || node->op == N_UPDATE || node->op == N_INTO || node->op == N_SPECIAL)
        return variable_of_place(node->left);
    bool is_operator = node->op == N_CALL && node->flags & NODE_OBJECT_LAST && node->count && node->category;
    return is_operator ? variable_of_place(node->items[0]) : NULL;
}

static uint64_t key_at(Position position, uint64_t which) {
    return hash_bytes(&position, sizeof position) * 31 + which;
}

static void index_node(uint64_t key, Node *node) {
    Nodes *nodes = map_get(&machine.indexed_nodes, key);
    if (!nodes) map_put(&machine.indexed_nodes, key, nodes = NEW(Nodes));
    VEC_PUSH(*nodes, node);
}

// Lists the writes of each variable, and the calls of the program's functions at each position.
static void index_tree(Node *node, const Function *owner, int depth) {
    if (!node || depth > LIMIT_SYNTAX_DEPTH * 2) return;
    const Variable *written = variable_written_by(node);
    if (written) index_node((uintptr_t)written, node);
    if (node->op == N_CALL) index_node(key_at(node->at, owner->serial), node);
    for (int i = 0; i < child_count(node); i++) index_tree(child_at(node, i), owner, depth + 1);
}

static Nodes indexed_nodes(const Function *function, uint64_t key) {
    if (!map_get(&machine.indexed_nodes, (uintptr_t)function)) {
        index_node((uintptr_t)function, function->body);
        index_tree(function->body, function, 0);
    }
    const Nodes *nodes = map_get(&machine.indexed_nodes, key);
    return nodes ? *nodes : (Nodes){0};
}

static const UserCall *call_at(int call) { return &machine.calls.items[call]; }

static Nodes writes_of(const Variable *variable, int call) {
    return indexed_nodes(call_at(call)->function, (uintptr_t)variable);
}

// ---- Addresses

static bool is_before(Position a, Position b) { return a.line != b.line ? a.line < b.line : a.column < b.column; }

static bool is_alive(const Variable *variable, int call) {
    if (variable == call_at(call)->function->self) return true;
    // Compiled code lists only the user's own variables.
    for (int i = call_at(call)->first_living; variable->is_visible && i < machine.living.count; i++)
        if (machine.living.items[i].slot == call_at(call)->frame + variable->offset &&
            machine.living.items[i].variable == variable)
            return true;
    return false;
}

// Whether the variable still holds what it did when the tree was evaluated.
static bool is_unchanged(const Variable *variable, Context context) {
    if (!is_alive(variable, context.call)) return false;
    if (!context.write) return true;
    // What is assigned in one turn of a loop may be drawn in a later one.
    if (context.write->op != N_DECLARE && variable->offset > context.written->offset) return false;
    Position now = context.call + 1 < machine.call_depth ? call_at(context.call + 1)->called_at : here;
    Nodes writes = writes_of(variable, context.call);
    for (int i = 0; i < writes.count; i++)
        if (is_before(context.write->at, writes.items[i]->at) && is_before(writes.items[i]->at, now)) return false;
    return true;
}

static bool peek_value(const Node *node, Context context, uint64_t *value);

static bool peek_bytes(const Node *node, const void *bytes, uint64_t *value) {
    if (!bytes || is_unwritten(node->kind, bytes)) return false;
    *value = read_scalar(node->kind, bytes, NULL);
    return true;
}

static bool peek_sum(const Node *node, Context context, uint64_t *value) {
    uint64_t left, right;
    if (!peek_value(node->left, context, &left) || !peek_value(node->right, context, &right)) return false;
    if (node->op == N_INDEX) return *value = step_pointer(left, (int64_t)right, node->stride), true;
    *value = node->operation == P_PLUS ? left + right : left - right;
    return !is_real_kind(node->kind) && (node->operation == P_PLUS || node->operation == P_MINUS);
}

// Evaluates what addresses and indices are made of, with no effect on the program. False for anything else.
static bool peek_value(const Node *node, Context context, uint64_t *value) {
    switch (node->op) {
    case N_CONSTANT: return *value = node->value, true;
    case N_STATIC: return (*value = node->variable->address);
    case N_GET_LOCAL:
        return is_unchanged(node->variable, context) &&
               peek_bytes(node, call_at(context.call)->frame + node->offset, value);
    case N_LOAD:
        return peek_value(node->operand, context, value) &&
               peek_bytes(node, lang_peek(settle_pointer(*value), scalar_sizes[node->kind]), value);
    case N_FIELD:
        return peek_value(node->operand, context, value) && (*value = lang_offset(*value, (int64_t)node->offset));
    case N_CONVERT: return peek_value(node->operand, context, value);
    case N_INDEX:
    case N_BINARY: return peek_sum(node, context, value);
    case N_CALL: {
        bool gives_pointer = node->category || node->type->kind == TYPE_POINTER;
        const LangPtr *given = map_get(&machine.given_pointers, key_at(node->at, (uint64_t)context.call + 1));
        return gives_pointer && given && !context.may_be_skipped && (*value = *given);
    }
    default: return false;
    }
}

// ---- The search

static void search_argument(Search *search, const Variable *parameter, int call) {
    const Function *callee = call_at(call)->function, *caller = call ? call_at(call - 1)->function : NULL;
    Nodes sites = caller ? indexed_nodes(caller, key_at(call_at(call)->called_at, caller->serial)) : (Nodes){0};
    for (int i = 0; i < sites.count; i++) {
        const Node *site = sites.items[i];
        if (site->function && site->function->name != callee->name) continue;
        for (int at = 0, first = site->count - callee->parameters.count; at < callee->parameters.count; at++)
            if (first >= 0 && callee->parameters.items[at].variable == parameter)
                search_tree(search, site->items[first + at], (Context){call - 1});
    }
}

static void search_variable(Search *search, const Variable *variable, int call) {
    for (int i = 0; i < search->followed_count; i++)
        if (search->followed[i] == variable) return;
    search->found->is_in_doubt |= search->followed_count == MAX_VARIABLES;
    if (search->found->is_in_doubt) return;
    search->followed[search->followed_count++] = variable;

    if (variable->storage == STORED_PARAMETER) search_argument(search, variable, call);
    Nodes writes = writes_of(variable, call);
    for (int i = 0; i < writes.count; i++) {
        const Node *write = writes.items[i];
        search->found->has_counter |= write->op == N_UPDATE && !is_real_kind(write->kind);
        search_tree(search, write, (Context){call, write, variable});
    }
}

// True if the pointer is to a value of the host's or to a variable, so that its tree need not be searched.
static bool search_pointed(Search *search, LangPtr pointer) {
    const Block *block = live_block(settle_pointer(pointer));
    if (block && block->kind == BLOCK_VIEW && block->guarded & WATCHED) {
        search->found->value(search->found, block->owner);
        return true;
    }
    const Variable *variable = block && block->kind == BLOCK_LOCAL ? block->owner : NULL;
    for (int call = machine.call_depth; variable && call--;)
        if (call_at(call)->frame + variable->offset + SLOT_HEADER == block->bytes)
            return search_variable(search, variable, call), true;
    return false;
}

static bool is_row_of_host(const Node *pointer, Context context) {
    uint64_t value;
    const Block *block = peek_value(pointer, context, &value) ? live_block(value) : NULL;
    return block && block->address;
}

static bool is_item(const Node *node) {
    if (node->op == N_CALL) return node->function && node->function->name == P_LBRACKET;
    return node->op == N_INDEX && node->right->op != N_CONSTANT;
}

// True if nothing more is to be learnt from the node's children.
static bool search_node(Search *search, const Node *node, Context context) {
    LangSources *found = search->found;
    bool is_local = node->op == N_LOCAL || node->op == N_GET_LOCAL;
    if (is_local && node->variable->storage == STORED_PARAMETER) found->parameter(found, context.call);
    bool is_address = node->category || node->op == N_INDEX || (node->type && node->type->kind == TYPE_POINTER);
    uint64_t pointer;
    bool is_known = is_address && peek_value(node, context, &pointer);
    if (is_known && search_pointed(search, pointer)) return true;
    if (node->op == N_INDEX && is_row_of_host(node->left, context)) return found->is_in_doubt = true;
    found->has_list |= is_item(node);
    if (!is_local) return false;

    bool is_pointer = node->op == N_GET_LOCAL && node->variable->kind == TYPE_POINTER;
    if (is_pointer && !is_known && node->variable->is_visible) return found->is_in_doubt = true;
    // One that stands for a container's item, as in a loop over it.
    found->has_list |= is_pointer && !node->variable->is_visible && node->variable->storage == STORED_LOCAL;
    search_variable(search, node->variable, context.call);
    return true;
}

static void search_tree(Search *search, const Node *node, Context context) {
    if (!node || node->op == N_CONSTANT) return;
    search->found->is_in_doubt |= search->depth == MAX_DEPTH;
    if (search->found->is_in_doubt || search_node(search, node, context)) return;
    search->depth++;
    for (int i = 0; i < child_count(node); i++) {
        search_tree(search, child_at(node, i), context);
        context.may_be_skipped |= node->op == N_CHOOSE;
    }
    search->depth--;
}

void lang_find_sources(const LangCall *call, LangSources *found) {
    // A call inside a library has no position, and its variables are not the user's.
    if (!call->site->at.line || !machine.call_depth) return;
    Search search = {found};
    for (int i = 0; i < call->site->count; i++)
        search_tree(&search, call->site->items[i], (Context){machine.call_depth - 1});
}

void lang_keep_sources(void) { machine.keeps_sources = true; }

void lang_note_given(LangPtr pointer) {
    if (!machine.keeps_sources || !machine.listener->enter) return;
    uint64_t key = key_at(here, (uint64_t)machine.call_depth);
    LangPtr *kept = map_get(&machine.given_pointers, key);
    int work = work_left;
    if (!kept) map_put(&machine.given_pointers, key, kept = NEW(LangPtr));
    work_left = work;
    *kept = pointer;
}
