#include "lang/front/check/jump.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/operator.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/front/parse/variable.h"
#include "lang/model/type.h"

// A `goto`, or its label.
typedef struct Jump {
    Node *node;
    Name name;
    Position at;
    Scope *scope;
    Scope *expression; // the statement expression that it stands in
    bool is_nested;    // of a label: some `goto` is outside its block
} Jump;

typedef struct Jumps {
    VEC(Jump) gotos;
    Map labels;
    Variable *sought; // the name of the label that the function is on its way to, or 0
} Jumps;

Node *jump_node(uint64_t flow) {
    Node *node = new_node(N_JUMP, BASIC(VOID), NULL, NULL);
    node->value = flow;
    return node;
}

static Jumps *jumps(void) { return reader.jumps ? reader.jumps : (reader.jumps = NEW(Jumps)); }

void note_goto(Node *statement, Name name, Scope *scope) {
    VEC_PUSH(jumps()->gotos, (Jump){statement, name, here, scope, reader.statement_expression});
}

void emit_named_label(Name name) {
    if (map_get(&jumps()->labels, name)) fail(CODE_REDECLARED, "the label `%s` is defined twice", name_text(name));
    Node *label = new_node(N_LABEL, BASIC(VOID), NULL, NULL);
    label->name = name;
    revive_block();
    label->offset = reader.function->frame_size;
    label->place = reader.statements ? reader.statements->count : 0;
    emit(label);
    Jump jump = {label, name, here, reader.scope, reader.statement_expression};
    map_put(&jumps()->labels, name, heap_copy(&jump, sizeof jump));
}

void number_labels(Node *block) {
    spend(block->count);
    for (int i = 0; i < block->count; i++)
        if (block->items[i]->op == N_LABEL) block->items[i]->place = i;
}

static void insert_statement(Node *block, int index, Node *statement) {
    Nodes items = {block->items, block->count, block->count};
    *VEC_INSERT(items, index) = statement;
    block->items = items.items;
    block->count = items.count;
    number_labels(block);
}

static Node *seek(Name name) {
    Node *assignment = binary_operation(P_ASSIGN, variable_node(jumps()->sought), constant_node(BASIC(UINT), name));
    return full_expression(discard(assignment), NODE_DISCARDS);
}

// `sought == label ? then : otherwise`
static Node *if_sought(const Node *label, Node *then, Node *otherwise) {
    Node *test = binary_operation(P_EQ, variable_node(jumps()->sought), constant_node(BASIC(UINT), label->name));
    Node *choice = new_node(N_CHOOSE, then->type, to_bool(test), then);
    choice->els = otherwise;
    return choice;
}

// While the label is sought, the condition is not evaluated, and has this value.
static void steer(Node *condition, const Node *label, uint64_t value) {
    condition->operand = if_sought(label, constant_node(condition->operand->type, value), condition->operand);
}

// The index at which a block starts while the label is sought. A switch is steered to one of its cases.
static int entrance_of(Node *block, const Node *label) {
    if (!block->cond) return 0;
    if (!block->cases->count && !block->default_case) {
        block->default_case = new_node(N_LABEL, BASIC(VOID), NULL, NULL);
        insert_statement(block, block->count, block->default_case);
    }
    Node *first = block->cases->count ? block->cases->items[0] : block->default_case;
    steer(block->cond, label, first->value);
    return first->place + 1;
}

// Each block on the way gets a label of the same name before the statement that holds the real one, and starts with a
// jump to it. A `goto` therefore leaves only the blocks that it must.
static void lead_through_block(Node *block, int index, const Node *label) {
    if (block->items[index] == label)
        insert_statement(block, index + 1, seek(0));
    else
        insert_statement(block, index, heap_copy(label, sizeof *label));
    Node *jump = full_expression(jump_node(FLOW_GOTO + label->name), 0);
    insert_statement(block, entrance_of(block, label), if_sought(label, jump, NULL));
}

// Whether `node` holds the label. If so, it now leads there while that is sought.
static bool lead_to(Node *node, const Node *label) {
    if (!node || node == label) return node != NULL;
    int index = 0;
    spend(1);
    nest();
    while (index < child_count(node) && !lead_to(child_at(node, index), label)) index++;
    unnest();
    if (index == child_count(node)) return false;
    Node *way = child_at(node, index);
    if (way == node->cond) return true;
    if (node->op == N_BLOCK) lead_through_block(node, index - COUNT_OF(node->children), label);
    if (node->op == N_LOOP) steer(node->cond, label, true);
    if (node->op == N_CHOOSE && node->cond->op == N_FULL) steer(node->cond, label, way == node->then);
    return true;
}

static Jump *label_of(const Jump *jump) {
    Jump *label = map_get(&jumps()->labels, jump->name);
    if (label && label->expression == jump->expression) return label;
    here = jump->at;
    if (!label) fail(CODE_UNKNOWN_NAME, "there is no label `%s`", name_text(jump->name));
    fail(CODE_UNSUPPORTED, "a jump out of a statement expression is not supported here");
}

static bool is_within(const Scope *scope, const Scope *outer) {
    while (scope && scope != outer) scope = scope->parent;
    return scope;
}

// The statement becomes a block, which notes the label before it jumps.
static void seek_before(Node *statement, Name name) {
    Nodes steps = {0};
    VEC_PUSH(steps, seek(name));
    VEC_PUSH(steps, heap_copy(statement, sizeof *statement));
    *statement = *list_node(N_BLOCK, BASIC(VOID), steps);
}

void settle_jumps(void) {
    if (!reader.jumps) return;
    Jumps *all = reader.jumps;
    Node *body = list_node(N_BLOCK, BASIC(VOID), *reader.statements);
    for (int i = 0; i < all->gotos.count; i++) {
        Jump *label = label_of(&all->gotos.items[i]);
        if (label->is_nested || is_within(all->gotos.items[i].scope, label->scope)) continue;
        label->is_nested = true;
        if (!all->sought) all->sought = new_variable(0, BASIC(UINT));
        lead_to(body, label->node);
    }
    if (!all->sought) return;
    for (int i = 0; i < all->gotos.count; i++)
        if (label_of(&all->gotos.items[i])->is_nested) seek_before(all->gotos.items[i].node, all->gotos.items[i].name);
    insert_statement(body, 0, seek(0));
    *reader.statements = (Nodes){body->items, body->count, body->count};
}
