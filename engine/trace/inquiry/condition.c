// Works out the asked condition, by the rules of C.
#include "trace/inquiry/condition.h"

#include <math.h>
#include <string.h>

// clang-format off
enum {
    OP_INTEGER, OP_FLOAT, OP_DOUBLE, OP_NAME,
    OP_MEMBER, OP_SIZE, OP_NEGATE, OP_NOT, OP_ISNAN, OP_ISINF, OP_ISFINITE, OP_ABS, OP_SQRT,
    OP_ITEM, OP_AND, OP_OR, OP_LT, OP_LE, OP_GT, OP_GE, OP_EQ, OP_NE,
    OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_REMAINDER, OP_BIT_AND, OP_BIT_OR, OP_COUNT,
    FIRST_UNARY = OP_MEMBER, FIRST_BINARY = OP_ITEM,
};
static const char *const spellings[OP_COUNT] = {
    "int", "float", "double", "name",
    ".", "size", "negate", "!", "isnan", "isinf", "isfinite", "abs", "sqrt",
    "[]", "&&", "||", "<", "<=", ">", ">=", "==", "!=",
    "+", "-", "*", "/", "%", "&", "|",
};
// clang-format on

// A number has the rank of its literal, from OP_INTEGER to OP_DOUBLE. What is neither number nor part is unknown.
typedef struct {
    bool is_number;
    int rank, node;
    double number;
    LangPart part;
} Operand;

void condition_start(Condition *condition) {
    for (int i = 0; i < inquiry.asked.where_count; i++)
        for (int op = 0; op < OP_COUNT; op++)
            if (!strcmp(inquiry.asked.where[i].op, spellings[op])) condition->operations[i] = (uint8_t)op;
}

bool is_name_node(const Condition *condition, int node) { return condition->operations[node] == OP_NAME; }

static Operand number_of(int rank, double number) {
    return (Operand){true, rank,
                     .number = rank == OP_INTEGER ? trunc(number)
                               : rank == OP_FLOAT ? (float)number
                                                  : number};
}

static Operand truth(bool holds) { return number_of(OP_INTEGER, holds); }

static Operand faulty(Condition *condition, const char *kind, int node, LangType *type) {
    if (!condition->fault.kind) condition->fault = (ConditionFault){kind, node, type};
    return (Operand){0};
}

static Operand as_number(Condition *condition, Operand operand) {
    LangType *type = operand.part.type;
    LangValue value;
    if (!operand.part.bytes) return operand;
    if (type->kind == TYPE_POINTER) return truth(lang_decode(type, operand.part.bytes).p);
    if (!lang_is_number(type)) return faulty(condition, "no-number", operand.node, type);
    if (!lang_number(operand.part, &value)) return (Operand){0};
    if (lang_is_real(type)) return number_of(type->kind == TYPE_FLOAT ? OP_FLOAT : OP_DOUBLE, value.f);
    return number_of(OP_INTEGER,
                     type->kind == TYPE_ULONG || type->kind == TYPE_ULLONG ? (double)value.u : (double)value.i);
}

// A name that stands for nothing else may be a constant of the enum that it is compared with.
static Operand as_enumerator(Condition *condition, Operand operand, const Operand *other) {
    if (operand.is_number || operand.part.bytes || !other->part.bytes || !is_name_node(condition, operand.node))
        return operand;
    const char *wanted = inquiry.asked.where[operand.node].name, *colon = strrchr(wanted, ':'), *name;
    int64_t value;
    for (int i = 0; lang_enumerator(other->part.type, i, &name, &value); i++) {
        if (strcmp(name, colon ? colon + 1 : wanted) != 0) continue;
        condition->is_found[operand.node] = true;
        return number_of(OP_INTEGER, (double)value);
    }
    return operand;
}

static Operand apply_to_part(Condition *condition, int node, LangPart whole) {
    if (!whole.bytes) return (Operand){0};
    if (condition->operations[node] == OP_SIZE) {
        LangPart size = lang_member(whole, "__size");
        if (lang_item_count(whole) >= 0) return number_of(OP_INTEGER, (double)lang_item_count(whole));
        return size.bytes ? (Operand){.part = size} : faulty(condition, "no-items", node, whole.type);
    }
    LangPart member = lang_member(whole, inquiry.asked.where[node].name);
    if (member.bytes || whole.type->kind == TYPE_POINTER) return (Operand){.part = member};
    return faulty(condition, "no-field", node, whole.type);
}

static Operand apply_unary(int op, Operand a) {
    if (!a.is_number) return (Operand){0};
    switch (op) {
    case OP_NEGATE: return number_of(a.rank, -a.number);
    case OP_NOT: return truth(a.number == 0);
    case OP_ISNAN: return truth(isnan(a.number));
    case OP_ISINF: return truth(isinf(a.number));
    case OP_ISFINITE: return truth(isfinite(a.number));
    case OP_ABS: return number_of(a.rank, fabs(a.number));
    default: return number_of(OP_DOUBLE, sqrt(a.number));
    }
}

static int64_t whole_number(double number) { return fabs(number) < 0x1p63 ? (int64_t)number : 0; }

static Operand apply_binary(int op, Operand a, Operand b) {
    // One side can decide these two alone.
    bool decides = op == OP_OR;
    if ((op == OP_AND || op == OP_OR) &&
        ((a.is_number && (a.number != 0) == decides) || (b.is_number && (b.number != 0) == decides)))
        return truth(decides);
    if (!a.is_number || !b.is_number) return (Operand){0};
    int rank = a.rank > b.rank ? a.rank : b.rank;
    double x = number_of(rank, a.number).number, y = number_of(rank, b.number).number;
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && rank == OP_INTEGER && y == 0) return (Operand){0};
    switch (op) {
    case OP_LT: return truth(x < y);
    case OP_LE: return truth(x <= y);
    case OP_GT: return truth(x > y);
    case OP_GE: return truth(x >= y);
    case OP_EQ: return truth(x == y);
    case OP_NE: return truth(x != y);
    case OP_ADD: return number_of(rank, x + y);
    case OP_SUBTRACT: return number_of(rank, x - y);
    case OP_MULTIPLY: return number_of(rank, x * y);
    case OP_DIVIDE: return number_of(rank, x / y);
    case OP_REMAINDER: return number_of(rank, x - trunc(x / y) * y);
    case OP_BIT_AND: return number_of(OP_INTEGER, (double)(whole_number(x) & whole_number(y)));
    case OP_BIT_OR: return number_of(OP_INTEGER, (double)(whole_number(x) | whole_number(y)));
    default: return truth(!decides);
    }
}

static Operand item_of(Condition *condition, int node, LangPart whole, Operand index) {
    if (whole.bytes && whole.type->kind != TYPE_POINTER && lang_item_count(whole) < 0)
        return faulty(condition, "no-items", node, whole.type);
    return index.is_number ? (Operand){.part = lang_item(whole, whole_number(index.number))} : (Operand){0};
}

static Operand apply(Condition *condition, int node, const Operand *operands) {
    int op = condition->operations[node];
    if (op == OP_MEMBER || op == OP_SIZE) return apply_to_part(condition, node, operands[0].part);
    if (op < FIRST_BINARY) return apply_unary(op, as_number(condition, operands[0]));
    if (op == OP_ITEM) return item_of(condition, node, operands[0].part, as_number(condition, operands[1]));
    Operand a = as_number(condition, as_enumerator(condition, operands[0], &operands[1]));
    return apply_binary(op, a, as_number(condition, as_enumerator(condition, operands[1], &operands[0])));
}

bool condition_holds(Condition *condition, NameFinder find, void *context) {
    static Operand stack[MAX_CONDITION_NODES];
    int count = 0;
    for (int node = 0; node < inquiry.asked.where_count; node++) {
        int op = condition->operations[node];
        count -= (op >= FIRST_UNARY) + (op >= FIRST_BINARY);
        if (count < 0) return false;
        stack[count] = op >= FIRST_UNARY ? apply(condition, node, &stack[count])
                       : op == OP_NAME   ? (Operand){.part = find(node, context)}
                                         : number_of(op, inquiry.asked.where[node].number);
        condition->is_found[node] |= stack[count].part.bytes != NULL;
        stack[count++].node = node;
    }
    Operand result = count ? as_number(condition, stack[0]) : truth(true);
    return result.is_number && result.number != 0;
}
