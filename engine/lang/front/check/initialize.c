#include "lang/front/check/initialize.h"

#include "lang/front/check/bits.h"
#include "lang/front/check/call.h"
#include "lang/front/check/convert.h"
#include "lang/front/check/designate.h"
#include "lang/front/check/library.h"
#include "lang/front/check/member.h"
#include "lang/front/check/overload.h"
#include "lang/front/check/scope.h"
#include "lang/front/check/special.h"
#include "lang/front/check/virtual.h"
#include "lang/front/parse/class.h"
#include "lang/front/parse/expression.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/statement.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

// What stores `value` at the destination. May be given NULL, for an object that needs nothing done.
Node *placed(Node *value, Type *type) {
    if (!value || !scalar_kind(type)) return value;
    return new_node(N_PUT, type, value, NULL);
}

Node *placed_at(Node *value, Type *type, int64_t offset, int count) {
    value = placed(value, type);
    if (!value || (!offset && count == 1)) return value;
    // Each of several elements has its own temporaries.
    Node *node = new_node(N_AT, BASIC(VOID), count > 1 ? full_expression(value, 0) : value, NULL);
    node->offset = (uint64_t)offset;
    node->repeats = count;
    node->subject = type;
    return node;
}

// For the field of an object that starts `offset` bytes into the destination.
Node *placed_field(Node *value, Symbol *field, int64_t offset) {
    return value && field->bit_width ? place_bits(value, field, offset)
                                     : placed_at(value, field->type, offset + field->value, 1);
}

// Temporaries that a variable binds by reference, or lists in braces, live as long as it does.
void extend_temporaries(Node *value, bool is_static) {
    if (!value || value->flags & NODE_IN_PARENTHESES) return;
    nest();
    if (value->op == N_DECLARE) {
        value->variable->storage = is_static ? STORED_STATIC : STORED_LOCAL;
        if (!value->variable->kind) extend_temporaries(value->init, is_static);
    }
    if (value->op == N_FIELD || value->op == N_AT || value->op == N_PUT || value->op == N_PARTS || value->op == N_PART)
        extend_temporaries(value->operand, is_static);
    if (value->op == N_INDEX && value->bound) extend_temporaries(value->left, is_static);
    if (value->op == N_CHOOSE) extend_temporaries(value->then, is_static), extend_temporaries(value->els, is_static);
    for (int i = 0; value->op == N_SEQUENCE && i < value->count; i++) extend_temporaries(value->items[i], is_static);
    unnest();
}

static Node *special_node(Type *type, LangSpecial special, Node *source) {
    Node *node = new_node(N_SPECIAL, type->plain, NULL, source);
    node->operation = (uint8_t)special;
    node->subject = type->plain;
    if (source && lang_ability(type, special) == LANG_TRIVIAL) {
        *node =
            (Node){.op = N_COPY, .type = type->plain, .operand = source, .size = (int)data_size(type), .at = node->at};
        if (is_direct(source, data_size(type))) node->flags = NODE_DIRECT;
    }
    return node;
}

static Overloads constructors_of(Type *type, Node **args, int count, ConvertMode mode) {
    Overloads call = {.args = args,
                      .count = count,
                      .is_standard = mode == CONVERT_STANDARD,
                      .skips_explicit = mode != CONVERT_EXPLICIT};
    complete_class(type);
    if (type->scope->state != CLASS_COMPLETE) return call;
    declare_specials(type);
    Symbol *symbol = find_own(type->scope, NAME_CONSTRUCTOR);
    if (symbol) call.candidates = symbol->functions;
    return call;
}

Function *find_constructor(Type *type, Node **args, int count, ConvertMode mode) {
    Overloads call = constructors_of(type, args, count, mode);
    return choose_overload(&call);
}

Node *call_constructor(Type *type, Function *constructor, Node **args, int count) {
    type = type->plain;
    if (constructor->special && !constructor->is_deleted) {
        check_access(type->scope, constructor->access, NAME_CONSTRUCTOR);
        if (!count) return special_node(type, LANG_VALUE_INIT, NULL);
        return special_node(type, constructor->special - 1,
                            convert_to(args[0], constructor->parameters.items[0].type, CONVERT_IMPLICIT));
    }
    Node *node = call_function(constructor, args, count);
    Nodes steps = {0};
    // An inherited constructor builds the base, and leaves the rest to their defaults.
    for (Type *part = type; part != constructor->owner; part = part->scope->base)
        for (int i = part->scope->fields.count; i-- > 0;) {
            Node *step = default_member(part->scope->fields.items[i], LANG_CONSTRUCT);
            if (step) *VEC_INSERT(steps, 0) = step;
        }
    if (type != constructor->owner && type->scope->is_dynamic) {
        VEC_PUSH(steps, new_node(N_STAMP, BASIC(VOID), NULL, NULL));
        VEC_LAST(steps)->subject = type;
        // The fields' initialisers may call virtual functions, and further bases stamp themselves.
        Node *stamp = VEC_LAST(steps);
        *VEC_INSERT(steps, 0) = stamp;
    }
    if (steps.count) *VEC_INSERT(steps, 0) = node, node = list_node(N_SEQUENCE, type, steps);
    node->type = type;
    return node;
}

// `how` is LANG_CONSTRUCT or LANG_VALUE_INIT. NULL if there is nothing to do.
Node *initialize_default(Type *type, LangSpecial how) {
    if (is_reference(type)) fail(CODE_INVALID_DECLARATION, "a reference must be initialised");
    if (scalar_kind(type)) return how == LANG_CONSTRUCT ? NULL : constant_node(type->plain, 0);
    lang_size(type);
    LangAbility ability = lang_ability(type, LANG_CONSTRUCT);
    Function *constructor =
        is_class(type) && ability != LANG_TRIVIAL ? find_constructor(type, NULL, 0, CONVERT_EXPLICIT) : NULL;
    if (constructor && !constructor->is_defaulted) return call_constructor(type, constructor, NULL, 0);
    if (ability == LANG_MISSING)
        stop_with_error(CODE_NOT_ALLOWED, "Pass it arguments, or give it a default constructor.",
                        "`%s` has no default constructor", lang_type_name(type->plain));
    return ability == LANG_TRIVIAL && how == LANG_CONSTRUCT ? NULL : special_node(type, how, NULL);
}

static Node *braces_of(Node **args, int count) {
    return list_node(N_BRACES, BASIC(UNKNOWN), (Nodes){args, count, count});
}

// A template may take a class's own objects better than its copy constructor does.
static bool has_constructor_template(Type *type) {
    Symbol *symbol = is_class(type) && !type->scope->path ? find_declared(type->scope, NAME_CONSTRUCTOR) : NULL;
    for (int i = 0; symbol && i < symbol->functions.count; i++)
        if (symbol->functions.items[i]->generic) return true;
    return false;
}

// A class or an array from another of its type, if that needs no constructor to be chosen. Else NULL.
static Node *copy_without_call(Type *type, Node *from) {
    if (scalar_kind(type) || from->type->plain != type->plain) return NULL;
    if (from->category == PRVALUE) return from;
    LangSpecial special = from->category == XVALUE && !from->type->is_const ? LANG_MOVE : LANG_COPY;
    LangAbility ability = lang_ability(type, special);
    if (has_constructor_template(type)) return NULL;
    return ability == LANG_TRIVIAL || (ability && !is_class(type)) ? special_node(type, special, from) : NULL;
}

// The other ways to make a class from values that none of its constructors takes. NULL if there is none.
static Node *build_without_constructor(Type *type, Node **args, int count) {
    Node *converted = count == 1 ? try_conversion_function(args[0], type) : NULL;
    if (converted) return converted;
    // As in C++20, an aggregate takes its fields in parentheses too.
    if (is_aggregate(type)) {
        Node *list = braces_of(args, count);
        list->flags = NODE_IN_PARENTHESES;
        Node *built = initialize_braces(list, type, CONVERT_EXPLICIT);
        built->flags |= NODE_IN_PARENTHESES;
        return built;
    }
    return count == 1 && !lang_derives(args[0]->type, type) && converts(args[0], type)
               ? convert_to(args[0], type, CONVERT_IMPLICIT)
               : NULL;
}

// As `T(args...)` does.
Node *construct(Type *type, Node **args, int count) {
    if (!count) return initialize_default(type, LANG_VALUE_INIT);
    Node *first = args[0];
    Node *copy = count == 1 ? copy_without_call(type, first) : NULL;
    if (copy) return copy;
    if (!is_class(type)) {
        if (count > 1 || (type->kind == TYPE_ARRAY && first->type->plain == type->plain))
            fail(CODE_NO_MATCHING_CALL, "`%s` cannot be made from these values", lang_type_name(type));
        return convert_to(first, type, CONVERT_EXPLICIT);
    }
    lang_size(type);
    Overloads call = constructors_of(type, args, count, CONVERT_EXPLICIT);
    Node *built = choose_overload(&call) ? NULL : build_without_constructor(type, args, count);
    return built ? built : call_constructor(type, require_overload(&call, lang_type_name(type->plain)), args, count);
}

// As in C++20, for an aggregate of the user's.
static bool takes_in_parentheses(Type *type, Node **args, int count) {
    Scope *scope = type->scope;
    if (scope->path || !is_aggregate(type) || count > !!scope->base + scope->fields.count) return false;
    for (int i = 0; i < count; i++)
        if (!converts(args[i], scope->base && !i ? scope->base : scope->fields.items[i - !!scope->base]->type))
            return false;
    return true;
}

static bool is_usable(const Function *constructor) {
    return !constructor->is_deleted && (constructor->access == ACCESS_PUBLIC || constructor->owner->scope->path);
}

bool is_convertible(Node *from, Type *to) {
    if (!converts(from, to)) return false;
    bool are_pointers = from->type->kind == TYPE_POINTER && to->kind == TYPE_POINTER;
    Type *source = are_pointers ? from->type->target : from->type, *target = are_pointers ? to->target : lang_bare(to);
    if (lang_derives(source, target) && !derives_publicly(source, target)) return false;
    if (!is_class(to) || to->scope->path || to->scope->state != CLASS_COMPLETE) return true;
    Function *constructor = find_constructor(to, &from, 1, CONVERT_IMPLICIT);
    return constructor ? is_usable(constructor) : !lang_derives(source, target);
}

bool is_constructible(Type *type, Node **args, int count) {
    if (!count) return !is_reference(type) && public_ability(type, LANG_CONSTRUCT) != LANG_MISSING;
    if (!is_class(type)) return count == 1 && rank_conversion(args[0], type, CONVERT_EXPLICIT).level != RANK_NONE;
    Function *constructor = find_constructor(type, args, count, CONVERT_EXPLICIT);
    return constructor ? is_usable(constructor) && !is_abstract(type) : takes_in_parentheses(type, args, count);
}

// A walk over a braced list. It either builds, or only finds out whether the list fits.
typedef struct Filling {
    Node *list;
    int next;
    bool builds, fits;
} Filling;

static bool may_lose_value(Type *from, Type *to) {
    if (!is_arithmetic(from) || !is_arithmetic(to) || from->kind == TYPE_ENUM || from->kind == TYPE_BOOL) return false;
    if (is_real_kind(from->kind) || is_real_kind(to->kind)) return !is_real_kind(from->kind) || to->kind < from->kind;
    if (to->kind == TYPE_BOOL || (is_unsigned_kind(to->kind) && !is_unsigned_kind(from->kind))) return true;
    return lang_size(to) < lang_size(from) + (is_unsigned_kind(from->kind) && !is_unsigned_kind(to->kind));
}

static Node *convert_element(const Node *list, Node *item, Type *type) {
    move_to(item);
    // Where a template only asks whether braces would be valid, narrowing makes them invalid.
    bool is_asked = reader.is_unevaluated && reader.scope->is_in_template && dialect() == DIALECT_CPP && !list->flags;
    if (is_asked && may_lose_value(item->type, type) && !is_constant_tree(rvalue(item)))
        fail(CODE_TYPE_MISMATCH, "a `%s` in braces cannot be converted to `%s`, since it may not fit",
             lang_type_name(item->type->plain), lang_type_name(type->plain));
    // g++ refuses narrowing only for constants, and parentheses allow it.
    if (item->op == N_CONSTANT && !item->category && is_integral(type) && !list->flags && dialect() == DIALECT_CPP) {
        if (is_real_kind(item->type->kind))
            stop_with_error(CODE_TYPE_MISMATCH, "Write a whole number, or change the type.",
                            "a `%s` in braces cannot be converted to `%s`, since it may lose its fraction",
                            lang_type_name(item->type), lang_type_name(type->plain));
    }
    return convert_to(item, type, CONVERT_IMPLICIT);
}

static Node *fill_aggregate(Filling *filling, Type *type);

static bool needs_guard(Type *type) {
    return program.has_exceptions && lang_ability(type, LANG_DESTROY) == LANG_NONTRIVIAL;
}

// `step` builds the part of this type at `offset`, which an exception from a later one must destroy.
static Node *guarded(Node *step, Type *type, int64_t offset) {
    if (!step || !needs_guard(type)) return step;
    Node *part = new_node(N_PART, BASIC(VOID), step, NULL);
    part->subject = type;
    part->offset = (uint64_t)offset;
    return part;
}

// Takes the next item for one member, or the next several if braces were left out around them.
static Node *fill_member(Filling *filling, Type *type) {
    Node *item = filling->list->items[filling->next];
    if (item->op == N_DESIGNATED && item->operand->op == N_DESIGNATED)
        stop_with_error(CODE_NOT_ALLOWED, "Use nested braces, as in `{.outer = {.inner = 1}}`.",
                        "an initialiser such as `.outer.inner = 1` is valid in C, but not in C++");
    if (item->op == N_DESIGNATED)
        item = item->operand;
    else if (item->op != N_BRACES && is_aggregate(type) && data_size(type) && !converts(item, type))
        return fill_aggregate(filling, type);
    filling->next++;
    if (filling->builds) return convert_element(filling->list, item, type);
    filling->fits &= converts(item, type);
    return NULL;
}

static bool has_item(const Filling *filling) { return filling->fits && filling->next < filling->list->count; }

static Type *fill_array(Filling *filling, Type *type, Nodes *steps) {
    Type *element = type->target;
    int64_t stride = lang_size(element), count = 0;
    for (; has_item(filling) && count != type->count && filling->list->items[filling->next]->op != N_DESIGNATED;
         count++) {
        Node *value = fill_member(filling, element);
        if (value) VEC_PUSH(*steps, placed_at(guarded(value, element, 0), element, count * stride, 1));
    }
    if (filling->builds && count < type->count) {
        Node *rest = guarded(initialize_braces(braces_of(NULL, 0), element, CONVERT_IMPLICIT), element, 0);
        VEC_PUSH(*steps, placed_at(rest, element, count * stride, type->count - (int)count));
    }
    return type->count < 0 ? array_of(element, count) : type;
}

static void fill_fields(Filling *filling, Scope *scope, Nodes *steps) {
    spend(scope->fields.count);
    if (scope->base) {
        bool is_given = has_item(filling) && filling->list->items[filling->next]->op != N_DESIGNATED;
        Node *value = is_given          ? fill_member(filling, scope->base)
                      : filling->builds ? initialize_default(scope->base, LANG_VALUE_INIT)
                                        : NULL;
        if (value) VEC_PUSH(*steps, guarded(value, scope->base, 0));
    }
    for (int i = 0; i < scope->fields.count; i++) {
        Symbol *field = scope->fields.items[i];
        Node *item = has_item(filling) ? filling->list->items[filling->next] : NULL, *step = NULL;
        bool is_given = item && (item->op != N_DESIGNATED || item->name == field->name);
        // The fields of an unnamed union or struct are named as if they were this one's.
        bool is_entered =
            item && !is_given && !field->name && !field->is_base && find_declared(field->type->scope, item->name);
        if (is_entered)
            step = placed_field(fill_aggregate(filling, field->type), field, 0);
        else if (is_given)
            step = placed_field(fill_member(filling, field->type), field, 0);
        else if (filling->builds && !scope->is_union)
            step = default_member(field, LANG_VALUE_INIT);
        if (step) VEC_PUSH(*steps, guarded(step, field->type, field->value));
        if ((is_given || is_entered) && scope->is_union) return;
    }
}

static Node *fill_aggregate(Filling *filling, Type *type) {
    Nodes steps = {0};
    descend();
    if (is_class(type))
        fill_fields(filling, type->scope, &steps);
    else
        type = fill_array(filling, type, &steps);
    ascend();
    if (!filling->builds) return NULL;
    Node *whole = list_node(N_SEQUENCE, type->plain, steps);
    return needs_guard(type) ? new_node(N_PARTS, type->plain, whole, NULL) : whole;
}

static Node *build_aggregate(Node *list, Type *type) {
    Filling filling = {list, 0, true, true};
    Position position = here;
    Node *node = fill_aggregate(&filling, type);
    if (filling.next == list->count) return here = position, node;
    Node *extra = list->items[filling.next];
    move_to(extra);
    if (extra->op == N_DESIGNATED && !extra->name)
        fail(CODE_NOT_ALLOWED, "an initialiser such as `[2] = 1` is valid in C, but not in C++");
    if (extra->op != N_DESIGNATED || !is_class(type))
        fail(CODE_TYPE_MISMATCH, "there are too many values for `%s`", lang_type_name(type->plain));
    if (!find_declared(type->scope, extra->name)) fail_unknown(type->scope, extra->name);
    stop_with_error(CODE_NOT_ALLOWED, "Name the fields in the order of their declaration.", "`.%s` is out of order",
                    name_text(extra->name));
}

// The constructor that takes the whole list as a std::initializer_list, if one does.
static Function *find_list_constructor(Type *type, Node *list, ConvertMode mode) {
    Overloads call = constructors_of(type, &list, 1, mode);
    Functions all = call.candidates;
    call.candidates = (Functions){0};
    for (int i = 0; (list->count || !lang_ability(type, LANG_CONSTRUCT)) && i < all.count; i++)
        if (all.items[i]->parameters.count && is_initializer_list(lang_bare(all.items[i]->parameters.items[0].type)))
            VEC_PUSH(call.candidates, all.items[i]);
    Function *constructor = choose_overload(&call);
    VEC_FREE(call.candidates);
    return constructor;
}

// Whether the list is just one value of the type, or the text of a character array.
static bool holds_whole(Node *list, Type *to) {
    Node *only = list->count == 1 ? list->items[0] : NULL;
    return only && only->op < N_BRACES &&
           (is_class(to) ? lang_derives(only->type, to) : to->kind == TYPE_ARRAY && converts(only, to));
}

// g++ takes most of C's designators too, and a C library's structs are filled in with them.
static bool follows_c(const Type *type) { return dialect() == DIALECT_C || is_library_c_struct(type); }

// A list is as good as the worst of its items.
static Rank rank_items(Node *list, Type *item_type, ConvertMode mode) {
    Rank worst = {RANK_EXACT, 0, 0};
    for (int i = 0; i < list->count && worst.level != RANK_NONE; i++) {
        Rank rank = rank_conversion(list->items[i], item_type, mode ? CONVERT_IMPLICIT : mode);
        if (rank.level > worst.level) worst.level = rank.level;
    }
    return worst;
}

// Whether the list fills an aggregate, or has a constructor that takes it.
static bool list_builds(Node *list, Type *to) {
    if (is_class(to)) complete_class(to);
    if (is_class(to) ? to->scope->state != CLASS_COMPLETE : to->kind != TYPE_ARRAY) return false;
    if (is_aggregate(to)) {
        if (follows_c(to)) return true;
        Filling filling = {list, 0, false, true};
        fill_aggregate(&filling, to);
        return filling.fits && filling.next == list->count;
    }
    if (find_list_constructor(to, list, CONVERT_IMPLICIT)) return true;
    return list->count <= LIMIT_ARGUMENTS && find_constructor(to, list->items, list->count, CONVERT_IMPLICIT);
}

static Rank rank_list(Node *list, Type *to, ConvertMode mode) {
    Rank user = {RANK_USER, 1, 0}, none = {RANK_NONE, 0, 0};
    if (scalar_kind(to) && list->count > 1) return none;
    if (is_initializer_list(to) || scalar_kind(to)) return rank_items(list, to->items ? to->items[0] : to, mode);
    if (holds_whole(list, to)) return rank_conversion(list->items[0], to, mode);
    return mode != CONVERT_STANDARD && list_builds(list, to) ? user : none;
}

Rank rank_braces(Node *list, Type *to, ConvertMode mode) {
    descend();
    Rank rank = rank_list(list, to, mode);
    ascend();
    return rank;
}

static Node *build_initializer_list(Node *list, Type *type) {
    Nodes steps = {0};
    Node *elements = materialize(build_aggregate(list, array_of(type->items[0]->plain, list->count)));
    VEC_PUSH(steps, placed(elements, BASIC(NULLPTR)));
    VEC_PUSH(steps, placed_at(constant_node(BASIC(ULONG), (uint64_t)list->count), BASIC(ULONG), sizeof(LangPtr), 1));
    return list_node(N_SEQUENCE, type, steps);
}

static Node *scalar_from_braces(Node *list, Type *to, ConvertMode mode) {
    if (list->count > 1) fail(CODE_TYPE_MISMATCH, "there are too many values for `%s`", lang_type_name(to));
    Node *item = list->items[0];
    if (mode != CONVERT_EXPLICIT) return convert_element(list, item, to);
    if (to->kind == TYPE_ENUM && is_integral(item->type)) return cast_to(item, to, K_STATIC_CAST);
    return is_class(item->type) ? convert_to(item, to, mode) : convert_element(list, item, to);
}

// A constructor that takes the list as a whole comes before those that take its items.
static Node *construct_from_braces(Node *list, Type *to, ConvertMode mode) {
    if (list->count && list->items[0]->op == N_DESIGNATED)
        stop_with_error(CODE_NOT_ALLOWED, "Pass its constructor's arguments in order.",
                        "`%s` has constructors or private fields, so its fields cannot be named in braces",
                        lang_type_name(to));
    Function *constructor = find_list_constructor(to, list, CONVERT_EXPLICIT);
    if (constructor) return call_constructor(to, constructor, &list, 1);
    if (list->count > LIMIT_ARGUMENTS)
        fail(CODE_TYPE_MISMATCH, "there are too many values for `%s`", lang_type_name(to));
    Overloads call = constructors_of(to, list->items, list->count, CONVERT_EXPLICIT);
    constructor = require_overload(&call, lang_type_name(to));
    if (constructor->is_explicit && mode != CONVERT_EXPLICIT && !may_access_anything())
        stop_with_error(CODE_NOT_ALLOWED, "Write the type before the braces.", "this constructor of `%s` is explicit",
                        lang_type_name(to));
    Node *node = call_constructor(to, constructor, list->items, list->count);
    if (node->op == N_CALL) node->flags |= NODE_IN_ORDER;
    return node;
}

Node *initialize_braces(Node *list, Type *to, ConvertMode mode) {
    to = to->plain;
    if (is_initializer_list(to) && !holds_whole(list, to)) return build_initializer_list(list, to);
    if (is_class(to))
        lang_size(to);
    else if (!scalar_kind(to) && to->kind != TYPE_ARRAY)
        fail(CODE_TYPE_MISMATCH, "a braced list cannot be converted to `%s`", lang_type_name(to));
    if (!list->count && to->count >= 0 &&
        (lang_ability(to, LANG_CONSTRUCT) || (!is_aggregate(to) && !find_list_constructor(to, list, mode))))
        return initialize_default(to, LANG_VALUE_INIT);
    // As with g++, `vector<any>{other}` has one element.
    if (holds_whole(list, to) && !(is_class(to) && !is_initializer_list(to) && find_list_constructor(to, list, mode)))
        return convert_to(list->items[0], to, CONVERT_IMPLICIT);
    if (scalar_kind(to)) return scalar_from_braces(list, to, mode);
    if (is_aggregate(to)) return follows_c(to) ? initialize_as_c(list, to) : build_aggregate(list, to);
    return construct_from_braces(list, to, mode);
}
