#include "lang/front/parse/switch.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/jump.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

typedef struct Switch {
    Node *node;
    Scope *scope;
    Nodes detours; // for each case inside a nested statement, its label and a jump to where it stands
} Switch;

static Node *list_cases(const Node *block) {
    Nodes labels = {0};
    Map seen = {0};
    for (int i = 0; i < block->count; i++) {
        Node *label = block->items[i];
        if (label->op != N_LABEL || label->name || label == block->default_case) continue;
        if (map_get(&seen, label->value)) move_to(label), fail(CODE_REDECLARED, "this `case` repeats an earlier one");
        map_put(&seen, label->value, label);
        VEC_PUSH(labels, label);
    }
    map_free(&seen);
    return list_node(N_SEQUENCE, BASIC(VOID), labels);
}

// switch = "switch" head body
void parse_switch(Node *condition) {
    Node *value = to_builtin(condition);
    if (!is_integral(value->type) && value->type->kind != TYPE_ENUM)
        fail(CODE_TYPE_MISMATCH, "`switch` needs an integer or an enum, not %s", describe_value(value));
    Node *node = new_node(N_BLOCK, BASIC(VOID), reporting_expression(value, 0), NULL);
    Nodes statements = {0};
    Nodes *outer = reader.statements;
    reader.statements = &statements;
    open_block();
    Switch open = {node, reader.scope}, *outer_switch = reader.open_switch;
    reader.open_switch = &open;
    parse_body_statements();
    close_block();
    reader.statements = outer;
    reader.open_switch = outer_switch;
    if (has_place()) node->at = here;

    // Nothing falls into the start of a switch, so the detours can stand there.
    for (int i = 0; i < statements.count; i++) VEC_PUSH(open.detours, statements.items[i]);
    VEC_FREE(statements);
    node->items = open.detours.items;
    node->count = open.detours.count;
    number_labels(node);
    node->cases = list_cases(node);
    emit(node);
}

static Node *emit_case(uint64_t value) {
    Switch *open = reader.open_switch;
    Node *label = new_node(N_LABEL, BASIC(VOID), NULL, NULL);
    label->value = value;
    revive_block();
    if (reader.scope == open->scope) return emit(label), label;
    Name name = name_of(format_string("case %u", (unsigned)++program.serial));
    emit_named_label(name);
    VEC_PUSH(open->detours, label);
    VEC_PUSH(open->detours, full_expression(jump_node(FLOW_GOTO + name), 0));
    note_goto(VEC_LAST(open->detours), name, open->scope);
    return label;
}

static uint64_t parse_case_value(void) {
    Type *type = reader.open_switch->node->cond->type;
    uint64_t value;
    Node *node = convert_to(parse_conditional(), is_integral(type) ? promoted(type) : type, CONVERT_IMPLICIT);
    if (!required_constant(node, &value)) fail(CODE_NOT_ALLOWED, "a `case` needs a constant");
    return value;
}

// case = ("case" constant ("..." constant)? | "default") ":"
void parse_case(void) {
    enum { LONGEST_RANGE = 4096 };
    if (!reader.open_switch) fail(CODE_SYNTAX, "`%s` is not inside a `switch`", name_text(reader.token->id));
    Node *owner = reader.open_switch->node;
    Position position = here;
    if (advance()->id == K_DEFAULT) {
        if (owner->default_case) fail(CODE_REDECLARED, "this `switch` already has a `default`");
        owner->default_case = emit_case(0);
    } else {
        uint64_t first = parse_case_value(), last = take(P_ELLIPSIS) ? parse_case_value() : first;
        if (last - first > LONGEST_RANGE) fail_unsupported("so long a range of cases is", "Use `if`.");
        here = position;
        for (uint64_t step = 0; step <= last - first; step++) emit_case(first + step);
    }
    need(P_COLON);
}
