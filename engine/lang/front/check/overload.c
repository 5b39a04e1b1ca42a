#include "lang/front/check/overload.h"

#include "lang/front/check/call.h"
#include "lang/front/check/candidates.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/template/instance.h"
#include "lang/run/eval.h"

typedef struct Candidate {
    Function *function;
    Rank ranks[LIMIT_ARGUMENTS + 1];
} Candidate;

static bool takes_object(const Function *function) { return function->is_method && function->name != NAME_CONSTRUCTOR; }
static int first_argument(const Overloads *call, const Function *function) {
    return call->has_object || takes_object(function);
}

static bool fits_count(const Overloads *call, const Function *function) {
    int count = call->count - first_argument(call, function), total = function->parameters.count;
    bool is_open = function->is_variadic || (total && function->parameters.items[total - 1].type->kind == TYPE_PACK);
    return count >= required_count(function) && (count <= total || is_open);
}

// To pass its argument, such a constructor would have to call itself.
static bool copies_by_value(const Function *function) {
    return function->name == NAME_CONSTRUCTOR && function->parameters.count && required_count(function) <= 1 &&
           function->parameters.items[0].type->plain == function->owner;
}

// The function to call for these arguments, if their number and the template arguments allow one.
static Function *callable_form(const Overloads *call, Function *function) {
    int first = first_argument(call, function);
    if ((call->skips_explicit && function->is_explicit) || !fits_count(call, function)) return NULL;
    if (!function->generic) return (call->written && !function->refusal) || copies_by_value(function) ? NULL : function;
    Node *none;
    function = instantiate_function(function, call->written, call->args ? call->args + first : &none,
                                    call->count - first, NULL);
    // Only an instance knows whether its `explicit(condition)` holds.
    if (!function || (call->skips_explicit && function->is_explicit)) return NULL;
    return fits_count(call, function) && !copies_by_value(function) ? function : NULL;
}

static Rank rank_object(const Node *object, const Function *function) {
    bool is_lvalue = object->category == LVALUE;
    bool fits =
        (function->is_const || !object->type->is_const) && lang_derives(object->type, function->owner) &&
        (function->reference_kind == TYPE_RVALUE_REF ? !is_lvalue
                                                     : !function->reference_kind || is_lvalue || function->is_const);
    bool binds_temporary = function->reference_kind == TYPE_LVALUE_REF && !is_lvalue;
    return (Rank){fits ? RANK_EXACT : RANK_NONE, 0, binding_rank(function->is_const, binds_temporary)};
}

static bool rank_candidate(const Overloads *call, Candidate *candidate, ConvertMode mode) {
    const Function *function = candidate->function;
    int first = first_argument(call, function);
    for (int i = 0; i < call->count; i++) {
        Rank rank = {RANK_EXACT, 0, 0};
        if (i - first >= function->parameters.count)
            rank.level = RANK_ELLIPSIS;
        else if (i >= first)
            rank = rank_conversion(call->args[i], function->parameters.items[i - first].type, mode);
        else if (takes_object(function))
            rank = rank_object(call->args[0], function);
        if (rank.level == RANK_NONE) return false;
        candidate->ranks[i] = rank;
    }
    return true;
}

int compare_ranks(Rank a, Rank b) {
    if (a.level != b.level) return a.level - b.level;
    if (a.detail != b.detail) return a.detail - b.detail;
    if (a.via == b.via && a.afterwards != b.afterwards) return a.afterwards - b.afterwards;
    return a.binding && b.binding ? a.binding - b.binding : 0;
}

// Whether a call can be made is what a constraint or a `decltype` asks, so there an ambiguity must be found.
static bool is_only_asked(void) { return reader.is_unevaluated && dialect() == DIALECT_CPP; }

// Two different conversions of the user's are equally good. The libraries' overloads count on an order among them.
static bool are_unordered(Rank a, Rank b) {
    return a.level == RANK_USER && b.level == RANK_USER && a.via && b.via && a.via != b.via;
}

// Negative if `a` is the better one, 0 if neither is.
static int compare_candidates(const Candidate *a, const Candidate *b, int count) {
    bool is_better = false, is_worse = false;
    bool are_own = a->function->is_user && b->function->is_user;
    int worst_a = 0, worst_b = 0;
    for (int i = 0; i < count; i++) {
        int order = are_own && are_unordered(a->ranks[i], b->ranks[i]) ? 0 : compare_ranks(a->ranks[i], b->ranks[i]);
        is_better |= order < 0;
        is_worse |= order > 0;
        if (a->ranks[i].level > worst_a) worst_a = a->ranks[i].level;
        if (b->ranks[i].level > worst_b) worst_b = b->ranks[i].level;
    }
    if (is_better != is_worse) return is_better ? -1 : 1;
    // Where the standard finds an ambiguity, g++ takes the one whose worst conversion is better.
    if (is_better) return are_own && is_only_asked() ? 0 : worst_a - worst_b;
    // The user's function wins a tie with a library's, unless it alone is a template.
    if (a->function->is_user != b->function->is_user) {
        const Function *own = (a->function->is_user ? a : b)->function,
                       *other = (a->function->is_user ? b : a)->function;
        return a->function == (own->pattern && !other->pattern ? other : own) ? -1 : 1;
    }
    bool are_templates = a->function->is_user && a->function->pattern && b->function->pattern;
    if (a->function->is_variadic != b->function->is_variadic && !are_templates)
        return a->function->is_variadic ? 1 : -1;
    // A derived class's own member hides the one that it brought in from its base.
    Type *own = a->function->owner, *other = b->function->owner;
    if (own && other && own != other && are_own && !a->function->pattern == !b->function->pattern) {
        int order = a->function->pattern ? compare_speciality(a->function, b->function) : 0;
        return order ? order : lang_derives(other, own) - lang_derives(own, other);
    }
    return compare_speciality(a->function, b->function);
}

// One function may have been entered twice, as a friend and outside its class, or from two namespaces.
static bool is_same_function(Function *a, Function *b) {
    if (a->pattern && b->pattern)
        return a->result == b->result && a->arguments == b->arguments && same_parameters(a->pattern, b->pattern) &&
               !(a->body_at && b->body_at);
    return a == b || (a->scope != b->scope && same_parameters(a, b));
}

// The best so far has beaten only those that it met, so it is held against each of the user's functions again.
static bool has_rival(Overloads *call, const Candidate *best, Candidate *other, ConvertMode mode) {
    for (int i = 0; i < call->candidates.count; i++) {
        other->function = call->candidates.items[i]->is_user ? callable_form(call, call->candidates.items[i]) : NULL;
        if (!other->function || other->function == best->function || !rank_candidate(call, other, mode)) continue;
        if (compare_candidates(best, other, call->count) >= 0 && !is_same_function(best->function, other->function))
            return true;
    }
    return false;
}

static Function *choose_in_mode(Overloads *call, ConvertMode mode) {
    Candidate both[2], *best = NULL, *next = both;
    int fitting = 0;
    for (int i = 0; i < call->candidates.count; i++) {
        spend(1);
        next->function = callable_form(call, call->candidates.items[i]);
        if (!next->function || (best && best->function == next->function) || !rank_candidate(call, next, mode))
            continue;
        if (mode == CONVERT_STANDARD && !call->is_standard && next->function->is_variadic) return NULL;
        fitting++;
        if (best && compare_candidates(next, best, call->count) >= 0) continue;
        best = next;
        next = best == both ? both + 1 : both;
    }
    bool may_have_rival = best && best->function->is_user && (fitting > 1 || is_only_asked());
    call->is_ambiguous =
        may_have_rival && has_rival(call, best, next, is_only_asked() && !call->is_standard ? CONVERT_IMPLICIT : mode);
    for (int i = 0; best && i < call->count && i < COUNT_OF(call->ranks); i++) call->ranks[i] = best->ranks[i];
    return best ? best->function : NULL;
}

static Function *choose_with_crowds(Overloads *call, ConvertMode mode) {
    int listed = call->candidates.count;
    add_likely_of_crowds(call, mode);
    Function *function = choose_in_mode(call, mode);
    call->candidates.count = listed;
    return function;
}

// A candidate that needs a conversion of the user's cannot beat one that needs none, and those are dear to look for.
Function *choose_overload(Overloads *call) {
    if (call->count > LIMIT_ARGUMENTS + 1) return NULL;
    descend();
    bool has_choice = call->candidates.count > 1 || call->crowds.count;
    Function *function = call->is_standard || has_choice ? choose_with_crowds(call, CONVERT_STANDARD) : NULL;
    if (!function && !call->is_standard) function = choose_with_crowds(call, CONVERT_IMPLICIT);
    ascend();
    return function;
}

// Overloads that differ only in `const` read alike, and are listed once.
static void write_candidate(Text *text, Map *listed, Function *function, const char *title) {
    enum { LONGEST_LIST = 200 };
    if (text->count >= LONGEST_LIST) return;
    Text one = {0};
    text_format(&one, "`%s(", title);
    for (int i = 0; i < function->parameters.count; i++)
        text_format(&one, i ? ", %s" : "%s", lang_type_name(function->parameters.items[i].type));
    text_add(&one, function->is_variadic ? ", ...)`" : ")`");
    Name signature = name_of(text_string(&one));
    if (map_get(listed, signature)) return;
    map_put(listed, signature, function);
    text_format(text, "%s%s", text->count ? ", " : "There is ", text_string(&one));
}

// If the functions in question agree on an argument that does not fit, converting it says exactly what is wrong.
static void fail_on_argument(Overloads *call, Functions forms) {
    for (int i = call->has_object; forms.count && i < call->count; i++) {
        Type *wanted = NULL;
        bool agree = true;
        for (int j = 0; j < forms.count && agree; j++) {
            int index = i - first_argument(call, forms.items[j]);
            Type *type = index >= 0 && index < forms.items[j]->parameters.count
                             ? forms.items[j]->parameters.items[index].type
                             : NULL;
            agree = type && !converts(call->args[i], type) && (!wanted || lang_bare(type) == lang_bare(wanted));
            if (!wanted) wanted = type;
        }
        if (agree) move_to(call->args[i]), convert_to(call->args[i], wanted, CONVERT_IMPLICIT);
    }
}

static _Noreturn void fail_no_overload(Overloads *call, const char *title) {
    Functions forms = {0};
    Text hint = {0}, arguments = {0};
    Map listed = {0};
    bool needs_mutable = call->has_object && call->args[0]->type->is_const;
    for (int i = 0; i < call->candidates.count; i++) {
        Function *candidate = call->candidates.items[i];
        if (candidate->refusal && call->candidates.count == 1) report_from_library(candidate->refusal, true);
        Function *form = candidate->is_deleted || candidate->is_defaulted ? NULL : callable_form(call, candidate);
        if (!form) continue;
        VEC_PUSH(forms, form);
        write_candidate(&hint, &listed, form, title);
        needs_mutable &= form->is_method && !form->is_const;
    }
    if (forms.count && needs_mutable) call_function(forms.items[0], call->args, call->count);
    fail_on_argument(call, forms);
    for (int i = 0; !forms.count && i < call->candidates.count; i++)
        if (!call->candidates.items[i]->is_deleted && !call->candidates.items[i]->is_defaulted)
            write_candidate(&hint, &listed, call->candidates.items[i], title);
    for (int i = call->has_object; i < call->count; i++)
        text_format(&arguments, arguments.count ? ", %s" : "%s", describe_value(call->args[i]));
    if (hint.count) text_add_char(&hint, '.');
    for (int i = call->has_object; i < call->count; i++)
        if (text_hint(call->args[i])) hint.count = 0, text_add(&hint, text_hint(call->args[i]));
    const char *name = call->written ? format_string("%s<%s>", title, lang_type_name(call->written)) : title;
    stop_with_error(CODE_NO_MATCHING_CALL, hint.count ? text_string(&hint) : NULL, "`%s` cannot be called with %s",
                    name, arguments.count ? text_string(&arguments) : "no arguments");
}

Function *require_overload(Overloads *call, const char *title) {
    Function *function = choose_overload(call);
    if (!function) add_all_of_crowds(call), fail_no_overload(call, title);
    if (call->is_ambiguous)
        stop_with_error(CODE_NO_MATCHING_CALL, "Cast the arguments to the types of the one you mean.",
                        "this call of `%s` is ambiguous", title);
    return function;
}
