// Finds which of the host's values the arguments of a native's call were computed from.
//
// It looks at the call's tree once the arguments have been evaluated, so the code before the call runs as it always
// does, compiled or not. It follows each variable to what was assigned to it, and each parameter to its argument. The
// address of a place is worked out again from the variables as they are now. Where they may have changed since the
// place was read, the search is in doubt.
#include "lang/inspect.h"
#include "lang/run/eval.h"

enum { MAX_SPANS = 64, MAX_DEPTH = 200, MAX_PASSES = 4 };
// The bits of a variable's `rewriting`: it is written in a loop that it outlives, in a branch, or by `std::swap`.
enum { STEPPED = 1, WRITTEN_AT_TIMES = 2, SWAPPED = 4 };

// Some bytes of a local variable.
typedef struct {
    Variable *variable;
    uint32_t start, end;
    bool is_subtracted; // where it has been followed
} Span;

typedef struct {
    LangSources *found;
    Span followed[MAX_SPANS];
    int followed_count, depth;
    bool has_lent;       // it has met a variable that another function assigns to
    const Node *subject; // where it last found a value of the host's that is neither subtracted nor assigned first
    int subject_call;
} Search;

// Where a tree stands: in which call, and in which of that call's writes to a variable, if in any.
typedef struct {
    int call;
    const Node *write;
    const Variable *written;
    bool may_be_skipped; // it is in a branch of `?:`, `&&` or `||`
    bool is_loaded;      // it is the address of a scalar that is read, as in `order[i]`
} Context;

static void search_tree(Search *search, const Node *node, Context context);

static const UserCall *call_at(int call) { return &machine.calls.items[call]; }

// ---- What the trees say, which is worked out once

// The object that a node names at that offset; or all from there on, for a node that only points there.
static Span span_of(Variable *variable, uint64_t offset, const Node *node) {
    bool is_object = (node->category || node->op == N_GET_LOCAL) && (is_class(node->type) || scalar_kind(node->type));
    return (Span){variable, (uint32_t)offset, is_object ? (uint32_t)offset + lang_size(node->type) : UINT32_MAX};
}

static bool is_subscript(const Node *node) {
    return node->op == N_CALL && node->function && node->function->name == P_LBRACKET;
}

// What a place is a field or an item of.
static const Node *root_of(const Node *place) {
    while (place && (place->op == N_FIELD || place->op == N_INDEX || is_subscript(place)))
        place = is_subscript(place) ? place->items[0] : place->operand;
    return place;
}

static Span span_of_place(const Node *place) {
    place = root_of(place);
    return place && place->op == N_LOCAL ? span_of(place->variable, place->offset, place) : (Span){0};
}

static Span span_written_by(const Node *node) {
    if (node->op == N_DECLARE) return (Span){node->variable, 0, UINT32_MAX};
    if (node->op == N_ASSIGN || node->op == N_UPDATE || node->op == N_INTO || node->op == N_SPECIAL)
        return span_of_place(node->left);
    bool is_operator = node->op == N_CALL && node->flags & NODE_OBJECT_LAST && node->count && node->category;
    return is_operator ? span_of_place(node->items[0]) : (Span){0};
}

static uint64_t key_at(Position position, uint64_t which) {
    return hash_bytes(&position, sizeof position) * 31 + which;
}

static void index_node(uint64_t key, Node *node) {
    Nodes *nodes = map_get(&machine.indexed_nodes, key);
    if (!nodes) map_put(&machine.indexed_nodes, key, nodes = NEW(Nodes));
    VEC_PUSH(*nodes, node);
}

static bool is_read_of(const Node *node, const Variable *variable) {
    while (node && node->op == N_CONVERT) node = node->operand;
    return node && node->op == N_GET_LOCAL && node->variable == variable;
}

static bool assigns_through(const Node *node, const Variable *pointer, int depth) {
    if (!node || depth == MAX_DEPTH) return false;
    bool assigns = node->op == N_ASSIGN || node->op == N_INTO || node->op == N_SPECIAL;
    if (assigns && is_read_of(root_of(node->left), pointer)) return true;
    for (int i = 0; i < child_count(node); i++)
        if (assigns_through(child_at(node, i), pointer, depth + 1)) return true;
    return false;
}

static void note_lent_variables(const Node *call) {
    const Function *callee = call->function;
    if (!callee || callee->is_variadic) return;
    for (int i = 0, first = call->count - callee->parameters.count; first >= 0 && i < callee->parameters.count; i++) {
        const Node *root = root_of(call->items[first + i]);
        if (!root || root->op != N_LOCAL) continue;
        if (callee->name == name_of("swap")) root->variable->rewriting |= SWAPPED;
        if (callee->is_user && assigns_through(callee->body, callee->parameters.items[i].variable, 0))
            root->variable->is_lent = true;
    }
}

// Lists the writes of each variable, and the calls of the program's functions at each position. `loops` counts those
// around the node, apart from the game's own, and `is_in_branch` is about the innermost.
static void index_tree(Node *node, const Function *owner, int depth, int loops, bool is_in_branch) {
    if (!node || depth > LIMIT_SYNTAX_DEPTH * 2) return;
    if (node->op == N_LOOP) {
        loops += loops || owner != call_at(0)->function || node->operation >= LOOP_COMPARES;
        is_in_branch = false;
    }
    Variable *written = span_written_by(node).variable;
    if (written) {
        index_node((uintptr_t)written, node);
        if (node->op == N_DECLARE)
            written->loops = (uint8_t)loops;
        else
            written->rewriting |= (loops > written->loops ? STEPPED : 0) | (is_in_branch ? WRITTEN_AT_TIMES : 0);
    }
    if (node->op == N_CALL) {
        index_node(key_at(node->at, owner->serial), node);
        note_lent_variables(node);
    }
    is_in_branch |= node->op == N_CHOOSE || (node->op == N_BLOCK && node->cond);
    for (int i = 0; i < child_count(node); i++) index_tree(child_at(node, i), owner, depth + 1, loops, is_in_branch);
}

static Nodes indexed_nodes(const Function *function, uint64_t key) {
    if (!map_get(&machine.indexed_nodes, (uintptr_t)function)) {
        index_node((uintptr_t)function, function->body);
        index_tree(function->body, function, 0, 0, false);
    }
    const Nodes *nodes = map_get(&machine.indexed_nodes, key);
    return nodes ? *nodes : (Nodes){0};
}

static Nodes writes_of(const Variable *variable, int call) {
    return indexed_nodes(call_at(call)->function, (uintptr_t)variable);
}

static bool may_step(const Node *call, int index, int passes);

static bool steps_pointer(const Node *node, const Variable *pointer, int passes, int depth) {
    if (!node) return false;
    if (depth == MAX_DEPTH || span_written_by(node).variable == pointer) return true;
    // A copy of it may be stepped too.
    bool is_kept = node->op == N_DECLARE || node->op == N_ASSIGN || node->op == N_PUT || node->op == N_INDEX;
    for (int i = 0; i < child_count(node); i++) {
        const Node *child = child_at(node, i);
        bool is_passed = node->op == N_CALL && i >= 3;
        if (is_read_of(child, pointer) && (is_kept || (is_passed && may_step(node, i - 3, passes + 1)))) return true;
        if (steps_pointer(child, pointer, passes, depth + 1)) return true;
    }
    return false;
}

// Whether the function that is called may go from that argument, a pointer, to the objects beside its target.
static bool may_step(const Node *call, int index, int passes) {
    const Function *callee = call->function;
    if (!callee || !callee->is_user || !callee->body || callee->is_variadic || passes == MAX_PASSES) return true;
    int parameter = index - (call->count - callee->parameters.count);
    return parameter >= 0 && steps_pointer(callee->body, callee->parameters.items[parameter].variable, passes, 0);
}

enum { ADDED = 1, SUBTRACTED = 2 };

static bool subtracts(const Node *node, int child, int depth);
static bool is_only_subtracted(Variable *variable, int depth);

// The ways in which a tree uses a variable, directly or through another that starts from it.
static int signs_in(const Node *node, const Variable *variable, bool is_subtracted, int depth) {
    if (!node) return 0;
    if (depth >= MAX_DEPTH) return ADDED;
    if ((node->op == N_LOCAL || node->op == N_GET_LOCAL) && node->variable == variable)
        return is_subtracted ? SUBTRACTED : ADDED;
    int signs = 0;
    for (int i = 0; i < child_count(node); i++)
        signs |= signs_in(child_at(node, i), variable, is_subtracted != subtracts(node, i, depth + 1), depth + 1);
    return signs == ADDED && node->op == N_DECLARE && is_only_subtracted(node->variable, depth) ? SUBTRACTED : signs;
}

static bool is_only_subtracted(Variable *variable, int depth) {
    if (!variable->signs) {
        variable->signs = ADDED; // for a function that calls itself
        if (signs_in(variable->owner->body, variable, false, depth) == SUBTRACTED) variable->signs = SUBTRACTED;
    }
    return variable->signs == SUBTRACTED;
}

static bool is_negative(const Node *node) {
    // A constant that is passed by reference is put in a temporary.
    while (node && (node->op == N_DECLARE || node->op == N_PUT)) node = node->op == N_PUT ? node->operand : node->init;
    return node && node->op == N_CONSTANT && (int64_t)node->value < 0;
}

static bool is_scaling(const Node *node) {
    return (node->op == N_BINARY || node->op == N_UPDATE) && (node->operation == P_STAR || node->operation == P_SLASH);
}

static bool scales_by(const Node *node, const Variable *factor, int depth) {
    if (!node || depth == MAX_DEPTH) return false;
    if (is_scaling(node) && is_read_of(node->right->op == N_LOAD ? node->right->operand : node->right, factor))
        return true;
    for (int i = 0; i < child_count(node); i++)
        if (scales_by(child_at(node, i), factor, depth + 1)) return true;
    return false;
}

// A function of the user's may scale something else by its argument, so only an operator of theirs counts.
static bool scales_by_negative(const Node *call) {
    const Function *callee = call->function;
    if (call->count != 2 || !callee->parameters.count || !is_negative(call->items[1])) return false;
    if (callee->is_user && callee->name != P_STAR && callee->name != P_SLASH) return false;
    return scales_by(callee->body, callee->parameters.items[callee->parameters.count - 1].variable, 0);
}

// As `a - b`, `-b`, `b * -0.5f`, `Vector2Subtract(a, b)` and `Vector2Scale(b, -1)` do with `b`.
static bool subtracts(const Node *node, int child, int depth) {
    if (node->op == N_BINARY || node->op == N_UPDATE) {
        if (node->operation == P_MINUS) return child_at(node, child) == node->right;
        return node->operation == P_TILDE || (is_scaling(node) && is_negative(node->left) != is_negative(node->right));
    }
    const Function *callee = node->op == N_CALL ? node->function : NULL;
    if (!callee || !callee->body || callee->is_variadic) return false;
    if (scales_by_negative(node)) return true;
    int index = child - (child_count(node) - callee->parameters.count);
    Variable *parameter =
        index >= 0 && node->count >= callee->parameters.count ? callee->parameters.items[index].variable : NULL;
    return parameter && is_only_subtracted(parameter, depth);
}

// ---- Addresses

static bool is_before(Position a, Position b) { return a.line != b.line ? a.line < b.line : a.column < b.column; }

static Position position_in(int call) { return call + 1 < machine.call_depth ? call_at(call + 1)->called_at : here; }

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
    Position now = position_in(context.call);
    // What is assigned in one turn of a loop may be drawn in a later one.
    bool may_be_old = variable->offset > context.written->offset ||
                      context.written->rewriting == (STEPPED | WRITTEN_AT_TIMES) || is_before(now, context.write->at);
    if (context.write->op != N_DECLARE && may_be_old) return false;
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
    case N_LOCAL:
        memcpy(value, call_at(context.call)->frame + node->variable->offset, SLOT_HEADER);
        return context.is_loaded && *value && is_unchanged(node->variable, context) && (*value += node->offset);
    case N_LOAD:
        context.is_loaded = true;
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
                return search_tree(search, site->items[first + at], (Context){call - 1});
    }
    // A library makes the call, as `std::for_each` does for each item.
    search->found->has_list = true;
}

// Whether the write keeps nothing of the earlier ones.
static bool replaces(const Node *write, const Variable *variable) {
    return write->op != N_UPDATE && write->op != N_DECLARE && write->left && write->left->op == N_LOCAL &&
           !signs_in(write->right, variable, false, 0);
}

static void search_variable(Search *search, Span span, int call) {
    const Variable *variable = span.variable;
    span.is_subtracted = search->found->is_subtracted;
    for (int i = 0; i < search->followed_count; i++) {
        const Span *followed = &search->followed[i];
        bool is_within = followed->variable == variable && followed->start <= span.start && followed->end >= span.end;
        if (is_within && followed->is_subtracted == span.is_subtracted) return;
    }
    search->found->is_in_doubt |= search->followed_count == MAX_SPANS;
    if (search->found->is_in_doubt) return;
    search->followed[search->followed_count++] = span;

    if (variable->storage == STORED_PARAMETER) search_argument(search, variable, call);
    Nodes writes = writes_of(variable, call);
    search->has_lent |= variable->is_lent;
    search->found->has_counter |= variable->rewriting & STEPPED;
    search->found->is_in_doubt |= variable->rewriting & SWAPPED && !span.is_subtracted;
    for (int i = writes.count; i--;) {
        const Node *write = writes.items[i];
        Span written = span_written_by(write);
        if (written.start >= span.end || written.end <= span.start) continue;
        bool is_whole = written.start <= span.start && written.end >= span.end && replaces(write, variable);
        bool was_instead = search->found->is_instead;
        search->found->is_instead |= is_whole && variable->rewriting;
        search_tree(search, write, (Context){call, write, variable});
        search->found->is_instead = was_instead;
        if (is_whole && !variable->rewriting && is_before(write->at, position_in(call))) return;
    }
}

// Only a variable that is alive shows that a statement, its declaration, has been run.
static bool may_be_stale(const Node *place, Context context) {
    while (place->op == N_FIELD || place->op == N_INDEX || place->op == N_LOAD || place->op == N_CONVERT)
        place = place->operand;
    if (place->op != N_CALL || !context.write) return false;
    return context.write->op != N_DECLARE || (context.written->is_visible && !is_alive(context.written, context.call));
}

// True if the pointer is to a value of the host's or to a variable, so that its tree need not be searched.
static bool search_pointed(Search *search, const Node *node, Context context, LangPtr pointer) {
    const Block *block = live_block(settle_pointer(pointer));
    if (block && block->kind == BLOCK_VIEW && block->guarded & WATCHED) {
        search->found->value(search->found, block->owner, may_be_stale(node, context));
        if (search->found->is_subtracted || (context.write && context.write->op != N_DECLARE)) return true;
        search->subject = node;
        search->subject_call = context.call;
        return true;
    }
    Variable *variable = block && block->kind == BLOCK_LOCAL ? (Variable *)block->owner : NULL;
    search->found->has_list |= variable && variable->type->kind == TYPE_ARRAY;
    for (int call = machine.call_depth; variable && call--;)
        if (call_at(call)->frame + variable->offset + SLOT_HEADER == block->bytes)
            return search_variable(search, span_of(variable, (uint32_t)pointer, node), call), true;
    return false;
}

static bool is_row_of_host(const Node *pointer, Context context) {
    uint64_t value;
    const Block *block = peek_value(pointer, context, &value) ? live_block(value) : NULL;
    return block && block->address;
}

// A function that is given a column, as in `middle_of(p, count)`, may read any of its rows.
static bool passes_rows(const Node *call, Context context) {
    for (int i = 0; i < call->count; i++) {
        const Node *argument = call->items[i];
        uint64_t pointer;
        if (argument->category || argument->type->kind != TYPE_POINTER || !peek_value(argument, context, &pointer))
            continue;
        const Block *block = live_block(pointer);
        Type *item = argument->type->target;
        bool is_row =
            block && block->address && (is_class(item) || scalar_kind(item)) && lang_size(item) == block->size;
        if (is_row && may_step(call, i, 0)) return true;
    }
    return false;
}

// An item of an array lies in the same value as the array, whichever item it is.
static bool search_array(Search *search, const Node *array, Context context) {
    while (array->op == N_CONVERT) array = array->operand;
    uint64_t pointer;
    return array->op == N_FIELD && array->type->kind == TYPE_ARRAY && is_row_of_host(array, context) &&
           peek_value(array, context, &pointer) && search_pointed(search, array, context, pointer);
}

static bool is_item(const Node *node) {
    // A hidden pointer stands for a container's item, as in a loop over it.
    if (node->op == N_GET_LOCAL)
        return node->variable->kind == TYPE_POINTER && !node->variable->is_visible &&
               node->variable->storage == STORED_LOCAL;
    return is_subscript(node) || (node->op == N_INDEX && node->right->op != N_CONSTANT);
}

// As `units[i].get<Position>()` does, or `unit.get<Position>()` in a loop over the units.
static bool depends_on_item(const Node *node, int call, int passes) {
    if (!node || passes == MAX_PASSES) return false;
    if (is_item(node)) return true;
    if (node->op == N_LOCAL || node->op == N_GET_LOCAL) {
        Nodes writes = writes_of(node->variable, call);
        return writes.count == 1 && depends_on_item(writes.items[0], call, passes + 1);
    }
    for (int i = 0; i < child_count(node); i++)
        if (depends_on_item(child_at(node, i), call, passes)) return true;
    return false;
}

// What is subtracted is never what is shown, so it need not be known.
static bool give_up(LangSources *found) {
    found->is_in_doubt |= !found->is_subtracted;
    return true;
}

// True if nothing more is to be learnt from the node's children.
static bool search_node(Search *search, const Node *node, Context context) {
    LangSources *found = search->found;
    bool is_local = node->op == N_LOCAL || node->op == N_GET_LOCAL;
    if (is_local && node->variable->storage == STORED_PARAMETER) found->parameter(found, context.call);
    bool is_address = node->category || node->op == N_INDEX || (node->type && node->type->kind == TYPE_POINTER);
    uint64_t pointer;
    bool is_known = is_address && peek_value(node, context, &pointer);
    if (is_known && search_pointed(search, node, context, pointer)) return true;
    if (is_known && node->op == N_INDEX && found->item(found, pointer)) return true;
    if (node->op == N_INDEX && search_array(search, node->left, context)) return true;
    if (node->op == N_INDEX && is_row_of_host(node->left, context)) return give_up(found);
    if (node->op == N_CALL && passes_rows(node, context)) return give_up(found);
    found->has_list |= is_item(node);
    if (!is_local) return false;

    bool is_pointer = node->op == N_GET_LOCAL && node->variable->kind == TYPE_POINTER;
    if (is_pointer && !is_known && node->variable->is_visible) return give_up(found);
    uint64_t offset = node->offset - (node->op == N_GET_LOCAL ? node->variable->offset + SLOT_HEADER : 0);
    search_variable(search, span_of(node->variable, offset, node), context.call);
    return true;
}

static void search_child(Search *search, const Node *node, int index, Context context) {
    const Node *child = child_at(node, index);
    if (!child) return;
    LangSources *found = search->found;
    bool flips = (node->op == N_CALL && found->argument(found, child->type)) || subtracts(node, index, 0);
    found->is_subtracted ^= flips;
    search_tree(search, child, context);
    found->is_subtracted ^= flips;
}

static void search_tree(Search *search, const Node *node, Context context) {
    if (!node || node->op == N_CONSTANT) return;
    search->found->is_in_doubt |= search->depth == MAX_DEPTH;
    if (search->found->is_in_doubt || search_node(search, node, context)) return;
    search->depth++;
    for (int i = 0; i < child_count(node); i++) {
        search_child(search, node, i, context);
        if (node->op == N_CHOOSE) context.may_be_skipped = true;
    }
    search->depth--;
}

void lang_find_sources(const LangCall *call, int count, LangSources *found) {
    // A call inside a library has no position, and its variables are not the user's.
    if (!call->site->at.line || !machine.call_depth) return;
    Search search = {found};
    Context context = {machine.call_depth - 1};
    found->is_in_doubt = passes_rows(call->site, context);
    for (int i = 0; i < count; i++) search_child(&search, call->site, 3 + i, context);
    // A list that the value itself was picked from is no list of other things.
    if ((found->has_list || found->has_counter) && depends_on_item(search.subject, search.subject_call, 0))
        found->has_list = found->has_counter = false;
    found->has_list |= search.has_lent;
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
