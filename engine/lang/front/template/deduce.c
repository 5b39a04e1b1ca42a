#include "lang/front/template/deduce.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/member.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"
#include "lang/front/template/instance.h"
#include "lang/front/template/subsumption.h"
#include "lang/model/type.h"

static bool deduce(Deduction *deduction, Type *pattern, Type *type);

// The index of the parameter that an expansion's pattern names.
int expanded_parameter(Type *pattern) {
    if (pattern->kind == TYPE_PARAMETER) return (int)pattern->number;
    if (pattern->target) return expanded_parameter(pattern->target);
    for (int i = 0; pattern->items && i < pattern->count; i++)
        if (pattern->items[i]->is_dependent) return expanded_parameter(pattern->items[i]);
    return -1;
}

static bool deduce_from_argument(Deduction *deduction, Type *pattern, Node *arg);

// Further arguments add to a pack whose first items were written out.
static bool extend_pack(Deduction *deduction, int index, Type *pattern, Node **args, int count) {
    Type *written = deduction->bound[index], *items[LIMIT_ARGUMENTS];
    if (dialect() == DIALECT_LIBRARY || written->kind != TYPE_PACK || count <= written->count ||
        count > LIMIT_ARGUMENTS)
        return true;
    for (int i = 0; i < count; i++) {
        Deduction one = {0};
        items[i] = i < written->count                             ? written->items[i]
                   : deduce_from_argument(&one, pattern, args[i]) ? one.bound[index]
                                                                  : NULL;
        if (!items[i]) return true;
    }
    deduction->bound[index] = pack_of(items, count);
    return true;
}

// Deduces a pack from the rest of a list of types, or of arguments.
static bool deduce_pack(Deduction *deduction, Type *pattern, Type **types, Node **args, int count) {
    int index = expanded_parameter(pattern);
    if (index >= 0 && index < deduction->fixed && args) return extend_pack(deduction, index, pattern, args, count);
    if (index < deduction->fixed) return true; // or no parameter can be deduced from it
    Type *items[LIMIT_ARGUMENTS], *earlier = deduction->bound[index];
    if (count > LIMIT_ARGUMENTS) return false;
    for (int i = 0; i < count; i++) {
        deduction->bound[index] = NULL;
        bool fits = types ? deduce(deduction, pattern, types[i]) : deduce_from_argument(deduction, pattern, args[i]);
        if (!fits || !(items[i] = deduction->bound[index])) return !(deduction->has_conflict = true);
    }
    deduction->bound[index] = pack_of(items, count);
    return !(deduction->has_conflict |= earlier && earlier != deduction->bound[index]);
}

bool deduce_items(Deduction *deduction, Type *pattern, Type *type) {
    bool was_exact = deduction->is_exact, fits = true;
    int count = pattern->count, expands = count && is_expansion(pattern->items[count - 1]);
    if (expands ? type->count < count - 1 : type->count != count) return false;
    deduction->is_exact = true;
    for (int i = 0; fits && i < count - expands; i++) fits = deduce(deduction, pattern->items[i], type->items[i]);
    if (fits && expands)
        fits = deduce_pack(deduction, pattern->items[count - 1]->target,
                           count > 1 ? type->items + count - 1 : type->items, NULL, type->count - count + 1);
    deduction->is_exact = was_exact;
    return fits;
}

// The pattern is a template parameter, or `auto`.
static bool bind_parameter(Deduction *deduction, Type *pattern, Type *type) {
    int index = pattern->kind == TYPE_AUTO ? 0 : (int)pattern->number;
    if (index < deduction->fixed) return true;
    if (qualifiers(pattern)) type = with_qualifiers(type->plain, lost_qualifiers(type, pattern));
    if (deduction->bound[index] && deduction->bound[index] != type) {
        deduction->has_conflict = true;
        return false;
    }
    deduction->bound[index] = type;
    return true;
}

// The class, or the base of it, that is an instance of the pattern's template. NULL if there is none.
static Type *instance_like(const Deduction *deduction, const Type *pattern, Type *type) {
    if (!is_class(type) || type->number == pattern->number) return type;
    Type *found = NULL;
    spend(1);
    for (int i = 0; !found && !deduction->is_exact && direct_base(type, i); i++)
        found = instance_like(deduction, pattern, direct_base(type, i));
    return found;
}

// A pattern whose length is a parameter has that as its one item.
static bool deduce_length(Deduction *deduction, Type *pattern, Type *array) {
    if (!pattern->items) return pattern->count == array->count;
    if (array->count < 0) return false;
    return deduce(deduction, pattern->items[0], intern_type((Type){.kind = TYPE_VALUE, .number = array->count}));
}

Type *class_placeholder(const Template *generic) {
    return intern_type((Type){.kind = TYPE_AUTO, .number = generic->serial, .is_dependent = true});
}

Type *flattened(Type *arguments) {
    Types all = {0};
    for (int i = 0; i < arguments->count; i++) {
        Type *item = arguments->items[i];
        bool is_list = item->kind == TYPE_PACK && !is_expansion(item);
        for (int j = 0; j < (is_list ? item->count : 1); j++) VEC_PUSH(all, is_list ? item->items[j] : item);
    }
    return pack_of(all.items, all.count);
}

// The pattern is `C<A...>`, where C is a parameter too. Arguments that it leaves out must be the template's defaults.
static bool deduce_instance(Deduction *deduction, Type *pattern, Type *type) {
    if (!is_class(type) || !type->scope->generic) return false;
    Type *arguments = flattened(type), *generic = intern_type((Type){.kind = TYPE_AUTO, .number = type->number});
    const Template *own = type->scope->generic;
    bool is_open = pattern->count && is_expansion(pattern->items[pattern->count - 1]);
    if (!is_open && pattern->count < own->parameters.count && own->parameters.items[pattern->count].fallback) {
        arguments = pack_of(arguments->items, pattern->count);
        if (!type->is_dependent && instantiate_type(type->scope->generic, arguments) != type->plain) return false;
    }
    return deduce(deduction, pattern->target, generic) && deduce_items(deduction, pattern, arguments);
}

static bool deduce(Deduction *deduction, Type *pattern, Type *type) {
    if (!pattern->is_dependent) return !deduction->is_exact || pattern == type;
    if (pattern->kind == TYPE_UNKNOWN && !pattern->target) return true;
    if (deduction->is_exact && lost_qualifiers(pattern, type)) return false;
    if (pattern->kind == TYPE_PARAMETER || pattern->kind == TYPE_AUTO) return bind_parameter(deduction, pattern, type);
    if (deduction->is_exact && lost_qualifiers(type, pattern) && type->kind != TYPE_ARRAY) return false;
    if (pattern->kind == TYPE_UNKNOWN && type->kind != TYPE_UNKNOWN) return deduce_instance(deduction, pattern, type);
    if (is_class(pattern)) type = instance_like(deduction, pattern, type);
    if (!type || pattern->kind != type->kind) return false;
    if (pattern->kind == TYPE_MEMBER && pattern->number != type->number) return false;
    if (pattern->kind == TYPE_FUNCTION && pattern->number != type->number &&
        (deduction->is_exact || pattern->number != without_noexcept(type)->number))
        return false;
    if (pattern->target && (!type->target || !deduce(deduction, pattern->target, type->target))) return false;
    return pattern->kind == TYPE_ARRAY ? deduce_length(deduction, pattern, type)
                                       : deduce_items(deduction, pattern, type);
}

static bool deduce_from_argument(Deduction *deduction, Type *pattern, Node *arg) {
    Type *inner = without_reference(pattern), *type = arg->type;
    if (!pattern->is_dependent || arg->op == N_OVERLOADS || arg->op == N_DESIGNATED) return true;
    if (arg->op == N_BRACES) {
        bool is_array = inner->kind == TYPE_ARRAY && arg->count;
        for (int i = 0; (is_array || is_initializer_list(inner)) && i < arg->count; i++)
            deduce_from_argument(deduction, is_array ? inner->target : inner->items[0], arg->items[i]);
        if (is_array && inner->items) deduce_length(deduction, inner, array_of(BASIC(CHAR), arg->count));
        return true;
    }
    if (type->kind == TYPE_VOID) return !(deduction->has_conflict = true);
    bool forwards = pattern->kind == TYPE_RVALUE_REF && !qualifiers(inner) &&
                    (inner->kind == TYPE_PARAMETER || inner->kind == TYPE_AUTO);
    if (forwards && arg->category == LVALUE) type = lang_derive(TYPE_LVALUE_REF, type);
    return deduce(deduction, inner, is_reference(pattern) ? type : decayed(type));
}

static Type *replace_auto(Type *pattern, Type *type) {
    if (pattern->kind != TYPE_AUTO) {
        if (pattern->kind < TYPE_POINTER || pattern->kind > TYPE_RVALUE_REF)
            fail(CODE_INVALID_DECLARATION, "`auto` cannot be used in this type");
        type = lang_derive(pattern->kind, replace_auto(pattern->target, type));
    }
    return with_qualifiers(type, qualifiers(pattern));
}

// The type that `auto`, `const auto &`, `decltype(auto)` and the like take from a value.
Type *deduce_auto(Type *pattern, Node *value) {
    Deduction deduction = {0};
    if (value->op == N_BRACES && value->count) {
        return replace_auto(pattern, library_instance("initializer_list", deduce_auto(BASIC(AUTO), value->items[0])));
    }
    require_value(value);
    if (pattern->kind == TYPE_AUTO && pattern->number == 1) {
        if (value->flags & NODE_NAMED) return value->declared;
        return value->category ? lang_derive(value->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF, value->type)
                               : value->type;
    }
    if (value->type->kind == TYPE_VOID && pattern->kind == TYPE_AUTO) return BASIC(VOID);
    if (!deduce_from_argument(&deduction, pattern, value) || !deduction.bound[0])
        stop_with_error(CODE_TYPE_MISMATCH, pointer_hint(value), "`%s` cannot be deduced from %s",
                        lang_type_name(pattern), describe_value(value));
    return replace_auto(pattern, deduction.bound[0]);
}

// If not, a mismatch is left for the conversions to judge.
static bool needs_deducing(Type *pattern, int fixed) {
    if (!pattern->is_dependent || pattern->kind == TYPE_PARAMETER)
        return pattern->is_dependent && pattern->number >= fixed;
    for (int i = 0; pattern->items && i < (pattern->kind == TYPE_ARRAY ? 1 : pattern->count); i++)
        if (needs_deducing(pattern->items[i], fixed)) return true;
    return pattern->target && needs_deducing(pattern->target, fixed);
}

bool deduce_call(Deduction *deduction, Function *pattern, Node **args, int count, Type *result) {
    if (result) deduce(deduction, without_reference(pattern->result), result);
    for (int i = 0; i < pattern->parameters.count && i <= count; i++) {
        Type *type = pattern->parameters.items[i].type;
        if (is_expansion(type) && args)
            deduce_pack(deduction, type->target, NULL, args + i, count - i);
        else if (i < count && !deduce_from_argument(deduction, type, args[i]) && needs_deducing(type, deduction->fixed))
            return false;
    }
    return !deduction->has_conflict;
}

static int pattern_weight(Type *type) {
    if (!type->is_dependent) return 8;
    if (is_expansion(type)) return pattern_weight(type->target) / 2 - 1;
    int weight = type->kind == TYPE_PARAMETER ? 0 : 2;
    if (type->target) weight += pattern_weight(type->target) / 2 + type->target->is_const;
    return weight + (is_class(type) ? 2 : 0);
}

// The more a template's parameters spell out, the higher this is.
static int specificity(Function *function) {
    if (!function->pattern) return 2000 + function->is_constrained;
    int sum = function->is_constrained ? 1000 : 0;
    for (int i = 0; i < function->pattern->parameters.count; i++) {
        Type *type = function->pattern->parameters.items[i].type;
        if (function->pattern->parameters.items[i].fallback) break;
        sum += 2 * pattern_weight(without_reference(type)) + (type->kind == TYPE_LVALUE_REF) +
               (is_reference(type) && type->target->is_const);
    }
    return sum;
}

// Whether `general` takes all that `special` does.
static bool covers(Function *general, Function *special) {
    Deduction deduction = {.is_exact = true};
    for (int i = 0; i < general->parameters.count && i < special->parameters.count; i++) {
        Type *pattern = general->parameters.items[i].type, *type = special->parameters.items[i].type;
        if (is_expansion(pattern) && is_expansion(type))
            return deduce(&deduction, lang_bare(pattern->target), lang_bare(type->target));
        if (is_expansion(pattern)) break;
        // The call is taken to leave out what both would default.
        if (general->parameters.items[i].fallback && special->parameters.items[i].fallback) break;
        if (is_expansion(type) || !deduce(&deduction, lang_bare(pattern), lang_bare(type))) return false;
    }
    return true;
}

static Constrained constraints_of(const Function *function) {
    const Template *generic = function->pattern ? function->pattern->generic : NULL;
    return generic ? (Constrained){generic->constraints.items, generic->constraints.count, function->scope,
                                   function->arguments}
                   : (Constrained){function->clause, function->clause != NULL, function->scope};
}

static bool has_pack(const Function *pattern) {
    return pattern->parameters.count && is_expansion(VEC_LAST(pattern->parameters).type);
}

// Whether some reference of `a` takes less than that of `b`: it is an lvalue's, or it is const.
static bool binds_less(const Function *a, const Function *b) {
    for (int i = 0; i < a->parameters.count && i < b->parameters.count; i++) {
        Type *own = a->parameters.items[i].type, *other = b->parameters.items[i].type;
        if (is_expansion(own) && is_expansion(other)) own = own->target, other = other->target;
        if (!is_reference(own) || !is_reference(other)) continue;
        if (own->kind != other->kind ? own->kind == TYPE_LVALUE_REF : lost_qualifiers(own->target, other->target))
            return true;
    }
    return false;
}

// The standard's partial ordering, for two instances of the user's templates.
static int order_templates(Function *a, Function *b) {
    bool a_covers = covers(a->pattern, b->pattern), b_covers = covers(b->pattern, a->pattern);
    if (!a_covers || !b_covers) return a_covers - b_covers;
    int order = binds_less(b->pattern, a->pattern) - binds_less(a->pattern, b->pattern);
    if (!order) order = has_pack(a->pattern) - has_pack(b->pattern);
    return order ? order : compare_constraints(constraints_of(a), constraints_of(b));
}

int compare_speciality(Function *a, Function *b) {
    bool are_alike = a->is_user && b->is_user && a->is_method == b->is_method && a->name != NAME_CONVERSION;
    if (are_alike && a->pattern && b->pattern) return order_templates(a, b);
    int order = specificity(b) - specificity(a);
    return order || !a->is_user || !b->is_user ? order : compare_constraints(constraints_of(a), constraints_of(b));
}
