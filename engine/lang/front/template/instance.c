#include "lang/front/template/instance.h"

#include "lang/front/check/library.h"
#include "lang/front/check/scope.h"
#include "lang/front/gaps/postpone.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/lambda.h"
#include "lang/front/parse/reader.h"
#include "lang/front/parse/type.h"
#include "lang/front/template/constraint.h"
#include "lang/front/template/grammar.h"
#include "lang/front/template/guide.h"
#include "lang/front/template/subsumption.h"
#include "lang/model/type.h"

Scope *bind_parameters(Template *generic, Type **arguments) {
    Scope *scope = new_scope(SCOPE_TEMPLATE, 0, generic->scope);
    scope->is_in_template |= generic->is_user;
    for (int i = 0; i < generic->parameters.count; i++) {
        TemplateParameter *parameter = &generic->parameters.items[i];
        Type *type = arguments ? arguments[i] : parameter_type(i), *value_type = parameter->value_type;
        if (!type || !parameter->name) continue;
        Symbol *symbol = declare_symbol(scope, parameter->name, SYMBOL_TYPE, type);
        symbol->value_type =
            arguments && value_type && value_type->kind == TYPE_PARAMETER && arguments[value_type->number]
                ? arguments[value_type->number]
                : value_type;
        symbol->is_template = parameter->is_template;
    }
    return scope;
}

void enter_instance(void) {
    if (++program.template_depth > LIMIT_TEMPLATE_DEPTH)
        stop_at_limit(CODE_DEPTH_LIMIT, "Look for a recursive template that has no case to end it.",
                      "templates are nested deeper than the template limit of %d levels", LIMIT_TEMPLATE_DEPTH);
}

// Whole numbers are all of one kind, so that `Grid<4>` and `Grid<4u>` are one type. Only `auto` tells them apart.
Type *value_argument(int64_t number, Type *type) {
    bool is_number = type->is_dependent || (type->kind > TYPE_CHAR && type->kind <= TYPE_ULLONG);
    if (type->kind == TYPE_BOOL) number = number != 0;
    return intern_type((Type){.kind = TYPE_VALUE, .number = number, .target = is_number ? NULL : type->plain});
}

// NULL if it is of the wrong sort.
static Type *as_argument(const TemplateParameter *parameter, Type *type, Type **earlier) {
    if (type->is_dependent) return type;
    if ((type->kind == TYPE_VALUE) != (parameter->value_type != NULL) ||
        (type->kind == TYPE_AUTO) != parameter->is_template)
        return NULL;
    if (parameter->value_type && (is_class(parameter->value_type) || is_class_placeholder(parameter->value_type)))
        fail(CODE_UNSUPPORTED, "an object as a template argument is not supported here");
    if (!parameter->value_type || parameter->value_type->kind == TYPE_AUTO) return type;
    Type *wanted =
        parameter->value_type->kind == TYPE_PARAMETER ? earlier[parameter->value_type->number] : parameter->value_type;
    if (!wanted || wanted->is_dependent) wanted = type->target ? type->target : BASIC(INT);
    return value_argument(type->number, wanted);
}

// Spreads the written arguments over the parameters. A pack takes all that are left.
static bool take_written(Template *generic, Type *written, Deduction *deduction) {
    int count = written ? written->count : 0;
    for (int i = 0; i < count; i++) {
        if (i == generic->parameters.count) return false;
        TemplateParameter *parameter = &generic->parameters.items[i];
        Type *items[LIMIT_ARGUMENTS + 1];
        for (int j = i; j < (parameter->is_pack ? count : i + 1); j++)
            if (!(items[j] = as_argument(parameter, written->items[j], deduction->bound))) return false;
        deduction->bound[deduction->fixed++] = parameter->is_pack ? pack_of(items + i, count - i) : items[i];
        if (parameter->is_pack) break;
    }
    return true;
}

static void read_argument(void *type) { *(Type **)type = parse_template_argument(); }
static void read_arguments(void *type) { *(Type **)type = parse_template_arguments(); }
static void read_type(void *type) {
    Specifiers specifiers = {0};
    parse_specifiers(&specifiers);
    *(Type **)type = specifiers.type;
}

// Reads a part of a template's head with the arguments that are known. NULL if they make nonsense of it.
static Type *read_bound(Template *generic, Type **arguments, int known, Token *token, void (*read)(void *)) {
    Type *type = NULL;
    Context saved = enter_context(bind_parameters(generic, arguments), token);
    reader.is_pattern = pack_of(arguments, known)->is_dependent;
    reader.in_angles = true;
    substitute(read, (void *)&type);
    leave_context(&saved);
    return type;
}

// All the arguments as a pack, with defaults for those still unknown; NULL if one has none.
static Type *finish_arguments(Template *generic, Deduction *deduction) {
    Type **bound = deduction->bound;
    for (int i = 0; i < generic->parameters.count; i++) {
        TemplateParameter *parameter = &generic->parameters.items[i];
        if (parameter->value_type_at && !read_bound(generic, bound, i, parameter->value_type_at, read_type))
            return NULL;
        if (bound[i]) continue;
        Type *fallback = parameter->fallback ? read_bound(generic, bound, i, parameter->fallback, read_argument) : NULL;
        if (!(bound[i] = parameter->is_pack ? pack_of(NULL, 0)
                         : fallback         ? as_argument(parameter, fallback, bound)
                                            : NULL))
            return NULL;
    }
    return pack_of(bound, generic->parameters.count);
}

static void read_instance(void *context) {
    Template *generic = context;
    if (generic->kind == TEMPLATE_ALIAS)
        reader.generic = NULL, reader.instance = parse_type();
    else if (generic->kind == TEMPLATE_LAMBDA)
        reader.instance = parse_lambda_function(generic->scope);
    else if (generic->kind == TEMPLATE_GUIDE)
        reader.instance = parse_guide_function();
    else
        parse_declaration();
}

// Reads the declaration with these arguments, once. NULL if it refuses them.
static void *instantiate(Template *generic, Type *arguments) {
    static char refused;
    uint64_t key = (uint64_t)generic->serial << 32 | arguments->serial;
    void *instance = map_get(&program.instances, key);
    if (instance) return instance;
    // A refusal stands, and a constraint that asks about the call it constrains gets no for an answer. But what was cut
    // short by something unsupported is read again.
    void *mark = program.latest_postponed ? (void *)program.latest_postponed : &refused;
    if (map_get(&program.open_instances, key) == mark) return NULL;
    map_put(&program.open_instances, key, mark);
    Scope *bound = bind_parameters(generic, arguments->items);
    if (!meets_constraints(generic, bound, arguments)) return NULL;
    Context saved = enter_context(bound, generic->declaration);
    if (generic->is_user) enter_instance();
    reader.generic = generic;
    reader.arguments = arguments;
    reader.entry = generic->entry;
    reader.auto_count = generic->written_count;
    reader.is_pattern = arguments->is_dependent;
    reader.is_constrained = generic->constraints.count;
    reader.is_specialization = generic->pattern;
    if (generic->kind == TEMPLATE_FUNCTION)
        substitute(read_instance, generic);
    else
        read_instance(generic);
    instance = reader.instance;
    program.template_depth -= generic->is_user;
    leave_context(&saved);
    if (instance) map_put(&program.instances, key, instance);
    return instance;
}

static _Noreturn void fail_arguments(Template *generic, Type *written) {
    fail(CODE_NO_MATCHING_CALL, "`%s` cannot take the template arguments <%s>", name_text(generic->name),
         lang_type_name(written));
}

Type *require_arguments(Template *generic, Type *written) {
    if (generic->is_user) require_not_postponed(generic->scope, generic->name);
    Deduction deduction = {0};
    Type *arguments = take_written(generic, written, &deduction) ? finish_arguments(generic, &deduction) : NULL;
    if (!arguments) fail_arguments(generic, written);
    return arguments;
}

// The arguments with which a specialisation of `primary` is the one for `arguments`, or NULL.
static Type *match_specialization(Template *primary, Template *special, Type *arguments) {
    Deduction deduction = {.is_exact = true}, again = {0};
    Type *own = deduce_items(&deduction, special->pattern, arguments) ? finish_arguments(special, &deduction) : NULL;
    if (!own || (special->constraints.count && !meets_constraints(special, bind_parameters(special, own->items), own)))
        return NULL;
    if (!special->is_user || !own->count) return own;
    // Nothing is deduced from such parts as `enable_if_t<...>`, so they are compared now.
    Type *written = read_bound(special, deduction.bound, own->count, special->pattern_at, read_arguments);
    return written && take_written(primary, written, &again) && finish_arguments(primary, &again) == arguments ? own
                                                                                                               : NULL;
}

typedef VEC(Template *) Templates;

// A specialisation is filed under what any arguments that it fits must have in common with its pattern: all of it, or
// at one position a type or an instance of a template. The last shelf is for those that have nothing of the kind.
enum { WHOLE_PATTERN = LIMIT_ARGUMENTS, NO_POSITION };

static uint64_t shelf_key(const Template *primary, int position, uint64_t serial) {
    return (uint64_t)primary->serial << 36 | serial << 8 | (uint64_t)position;
}

static uint64_t shelf_of(const Template *primary, const Type *pattern) {
    if (!pattern->is_dependent) return shelf_key(primary, WHOLE_PATTERN, pattern->serial);
    for (int i = 0; i < pattern->count; i++) {
        const Type *item = pattern->items[i];
        if (!item->is_dependent) return shelf_key(primary, i, item->serial);
        if (is_class(item)) return shelf_key(primary, i, (uint64_t)item->number);
    }
    return shelf_key(primary, NO_POSITION, 0);
}

void add_specialization(Template *primary, Template *special) {
    uint64_t key = shelf_of(primary, special->pattern);
    Templates *shelf = map_get(&program.specializations, key);
    if (!shelf) map_put(&program.specializations, key, shelf = NEW(Templates));
    VEC_PUSH(*shelf, special);
    primary->is_specialized = true;
}

Template *find_specialization(Template *primary, Type *pattern) {
    Templates *shelf = map_get(&program.specializations, shelf_of(primary, pattern));
    for (int i = shelf ? shelf->count : 0; i-- > 0;)
        if (shelf->items[i]->pattern == pattern) return shelf->items[i];
    return NULL;
}

// A template, and the arguments for its own parameters.
typedef struct Choice {
    Template *generic;
    Type *arguments;
} Choice;

static Constrained constraints_of(Choice choice) {
    Template *generic = choice.generic;
    Scope *bound = generic->constraints.count ? bind_parameters(generic, choice.arguments->items) : NULL;
    return (Constrained){generic->constraints.items, generic->constraints.count, bound, choice.arguments};
}

static bool covers(Template *general, Template *special) {
    return deduce_items(&(Deduction){.is_exact = true}, general->pattern, special->pattern);
}

// `b` covers `a`. A definition takes the place of its declaration.
static bool is_more_special(Choice a, Choice b) {
    return !covers(a.generic, b.generic) || compare_constraints(constraints_of(a), constraints_of(b)) < 0 ||
           (b.generic->declaration->id == P_SEMICOLON && a.generic->pattern == b.generic->pattern);
}

static void choose_from_shelf(Choice *best, Template *primary, Type *wanted, uint64_t key) {
    Templates *shelf = map_get(&program.specializations, key);
    for (int i = 0; shelf && i < shelf->count; i++) {
        Template *special = shelf->items[i];
        spend(1);
        if (best->generic != primary && !covers(best->generic, special)) continue;
        Choice choice = {special, match_specialization(primary, special, wanted)};
        if (choice.arguments && (best->generic == primary || is_more_special(choice, *best))) *best = choice;
    }
}

// Changes `arguments` to those of the specialisation that it gives.
static Template *choose_specialization(Template *primary, Type **arguments) {
    Type *wanted = *arguments;
    Choice best = {primary, wanted};
    if (!primary->is_specialized) return primary;
    choose_from_shelf(&best, primary, wanted, shelf_key(primary, WHOLE_PATTERN, wanted->serial));
    for (int i = 0; i < wanted->count; i++) {
        const Type *item = wanted->items[i];
        choose_from_shelf(&best, primary, wanted, shelf_key(primary, i, item->serial));
        if (is_class(item) && item->number)
            choose_from_shelf(&best, primary, wanted, shelf_key(primary, i, (uint64_t)item->number));
    }
    choose_from_shelf(&best, primary, wanted, shelf_key(primary, NO_POSITION, 0));
    *arguments = best.arguments;
    return best.generic;
}

static void *require_instance(Template *generic, Type *written) {
    Type *arguments = require_arguments(generic, written);
    Template *chosen = choose_specialization(generic, &arguments);
    void *instance = instantiate(chosen, arguments);
    if (!instance) fail_arguments(generic, written);
    return instance;
}

Symbol *instantiate_variable(Template *generic, Type *written) { return require_instance(generic, written); }

Type *instantiate_type(Template *generic, Type *written) {
    // These stand for class templates, but nothing can be deduced from an alias.
    if (written->is_dependent && generic->kind == TEMPLATE_ALIAS && !generic->is_user &&
        is_listed("basic_*", name_text(generic->name)))
        fail(CODE_UNSUPPORTED, "a template over the characters of `std::%s` is not supported here",
             name_text(generic->name));
    if (generic->kind == TEMPLATE_ALIAS) return require_instance(generic, written);
    Type *arguments = require_arguments(generic, written);
    Type *type = intern_type(
        (Type){.kind = TYPE_CLASS, .number = generic->serial, .items = arguments->items, .count = arguments->count});
    if (!type->scope) {
        if (generic->constraints.count && !type->is_dependent &&
            !meets_constraints(generic, bind_parameters(generic, arguments->items), arguments))
            fail_arguments(generic, written);
        type->scope = new_scope(SCOPE_CLASS, generic->name, generic->scope);
        type->scope->type = type;
        type->scope->generic = generic;
        type->scope->is_in_template |= generic->is_user;
        if (!generic->is_user) attach_library(type->scope, generic->scope);
    }
    return type;
}

Type *library_instance(const char *name, Type *argument) {
    Symbol *symbol = find_member(find_own(program.library, name_of("std"))->scope, name_of(name));
    return instantiate_type(symbol->generic, pack_of(&argument, 1));
}

// Chooses among a class template's specialisations, binds its parameters around the class, and gives its text.
Token *bind_class_instance(Scope *scope) {
    Type *arguments = pack_of(scope->type->items, scope->type->count);
    Template *chosen = choose_specialization(scope->generic, &arguments);
    scope->parent = bind_parameters(chosen, arguments->items);
    scope->parent->generic = chosen;
    scope->parent->type = arguments;
    if (chosen->is_user) scope->path = NULL, scope->is_in_template = true;
    return chosen->declaration;
}

void define_member_outside(Template *member, Scope *instance) {
    Context saved = enter_context(bind_parameters(member, instance->parent->type->items), member->declaration);
    parse_declaration();
    leave_context(&saved);
}

void define_members_outside(Scope *instance) {
    Template *chosen = instance->parent->generic;
    if (chosen->is_user) VEC_PUSH(chosen->instances, instance);
    for (int i = 0; i < chosen->members.count; i++) define_member_outside(chosen->members.items[i], instance);
}

Type *deduce_arguments(Template *generic, Function *pattern, Type *written, Node **args, int count, Type *result) {
    Deduction deduction = {0};
    bool fits = take_written(generic, written, &deduction) && deduce_call(&deduction, pattern, args, count, result);
    return fits ? finish_arguments(generic, &deduction) : NULL;
}

Function *instantiate_function(Function *pattern, Type *written, Node **args, int count, Type *result) {
    Type *arguments = deduce_arguments(pattern->generic, pattern, written, args, count, result);
    Function *instance = arguments ? instantiate(pattern->generic, arguments) : NULL;
    if (instance) instance->pattern = pattern, instance->access = pattern->access;
    return instance;
}

// An instance of a template that was declared first and defined later takes the definition's body and names.
void adopt_definition(Function *instance) {
    for (Template *definition = instance->pattern->generic->next;
         definition && !instance->body_at && !instance->is_specialized; definition = definition->next) {
        Function *twin = instantiate(definition, instance->arguments);
        if (!twin || twin->parameters.count != instance->parameters.count) continue;
        instance->body_at = twin->body_at;
        instance->scope = twin->scope;
        instance->pack_name = twin->pack_name;
        for (int i = 0; i < twin->parameters.count; i++)
            instance->parameters.items[i].name = twin->parameters.items[i].name;
    }
}
