#include "lang/front/template/subsumption.h"

#include "lang/front/parse/reader.h"
#include "lang/front/template/constraint.h"

// A constraint with its concepts written out: `&&` and `||` over atoms. Two atoms are the same if they are the same
// piece of source, read with the same arguments. NULL asks for nothing.
typedef struct Formula {
    Name operation; // P_AND, P_OR, or 0 for an atom
    struct Formula *left, *right;
    const Token *atom;
    const Type *arguments;
} Formula;

static Formula *new_formula(Formula formula) { return spend(4), heap_copy(&formula, sizeof formula); }

static Formula *both(Formula *a, Formula *b) { return a && b ? new_formula((Formula){P_AND, a, b}) : a ? a : b; }

static Formula *expand_clause(Token *first, Token *end, Type *arguments);

static Formula *expand_concept(ConceptUse use) {
    uint64_t key = (uint64_t)use.concept->serial << 32 | use.arguments->serial;
    Formula *formula = map_get(&program.formulas, key);
    if (formula) return formula;
    Token *first = use.concept->declaration;
    Context saved = enter_context(bind_parameters(use.concept, use.arguments->items), first);
    formula = expand_clause(first, find_outside_brackets(first, P_SEMICOLON, T_END), use.arguments);
    leave_context(&saved);
    map_put(&program.formulas, key, formula);
    return formula;
}

static void read_use(void *use) { *(ConceptUse *)use = try_concept_use(NULL); }

static Formula *expand_clause(Token *first, Token *end, Type *arguments) {
    static Diagnostic invalid;
    Token *split = split_clause(first, end);
    ConceptUse use;
    Formula *formula;
    reader.token = first;
    descend();
    if (split)
        formula = new_formula(
            (Formula){split->id, expand_clause(first, split, arguments), expand_clause(split + 1, end, arguments)});
    else if (is_parenthesized_clause(first, end))
        formula = expand_clause(first + 1, end - 1, arguments);
    else if (attempt(read_use, &use, &invalid) && use.concept && reader.token == end)
        formula = expand_concept(use);
    else
        formula = new_formula((Formula){.atom = first, .arguments = arguments});
    ascend();
    return formula;
}

static Formula *expand_constraint(const Constraint *constraint, Type *arguments) {
    if (constraint->parameter < 0) return expand_clause(constraint->at, constraint->end, arguments);
    Type *argument = arguments->items[constraint->parameter];
    if (argument->kind == TYPE_PACK) return new_formula((Formula){.atom = constraint->at});
    return expand_concept(try_concept_use(argument));
}

static Formula *formula_of(Constrained declaration) {
    Formula *formula = NULL;
    for (int i = 0; i < declaration.count; i++) {
        Context saved = enter_context(declaration.bound, declaration.constraints[i].at);
        formula = both(formula, expand_constraint(&declaration.constraints[i], declaration.arguments));
        leave_context(&saved);
    }
    return formula;
}

static bool implies(const Formula *given, const Formula *wanted) {
    if (!wanted || given == wanted) return true;
    if (!given) return false;
    if (!given->operation && !wanted->operation)
        return given->atom == wanted->atom && given->arguments == wanted->arguments;
    bool holds;
    spend(2);
    nest();
    if (wanted->operation == P_AND)
        holds = implies(given, wanted->left) && implies(given, wanted->right);
    else if (given->operation == P_OR)
        holds = implies(given->left, wanted) && implies(given->right, wanted);
    else
        holds = (given->operation && (implies(given->left, wanted) || implies(given->right, wanted))) ||
                (wanted->operation && (implies(given, wanted->left) || implies(given, wanted->right)));
    unnest();
    return holds;
}

int compare_constraints(Constrained a, Constrained b) {
    if (!a.count || !b.count) return !!b.count - !!a.count;
    Formula *first = formula_of(a), *second = formula_of(b);
    return implies(second, first) - implies(first, second);
}
