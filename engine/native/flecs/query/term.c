// Describing terms: flecs::term, and the methods that it shares with every builder.
#include "native/flecs/query/internal.h"

enum { FLAG_SHIFT = 56 }; // flecs keeps a reference's flags in the top byte of its id

static query_term *current_term(Builder *builder) {
    if (builder->term >= 0) return &builder->query.terms[builder->term];
    stop_aborted("Call with() or term_at() first.", "there is no term yet for this to apply to");
}

static term_ref *current_reference(Builder *builder) {
    query_term *term = current_term(builder);
    return builder->place == AT_SOURCE ? &term->source : builder->place == AT_FIRST ? &term->first : &term->second;
}

static void set_id(term_ref *ref, ecs_id id) {
    ref->flags = (uint8_t)(id >> FLAG_SHIFT);
    ref->id = id & ((1ULL << FLAG_SHIFT) - 1);
}

static const char *kept_text(LangValue argument) {
    const char *text = bind_text(argument);
    if (!text) stop_aborted(NULL, "a term is given a null pointer as a name");
    return format_string("%s", text);
}

static void set_name(term_ref *ref, const char *name) {
    ref->name = name;
    ref->flags |= REF_ENTITY;
}

static ecs_world *world_of(const Builder *builder) {
    if (builder->world) return builder->world;
    stop_aborted("Make the term with world.term().", "a term that has no world cannot name a C++ type");
}

// ---- Adding terms

static query_term *append_term(Builder *builder) {
    if (builder->term >= 0) {
        const query_term *last = current_term(builder);
        if (!last->id && !last->first.id && !last->first.name) {
            stop_aborted("Check that the entity given to with() exists.",
                         "the term before this one names no component");
        }
    }
    if (builder->query.term_count == QUERY_MAX_TERMS)
        stop_aborted(NULL, "a query can have at most %d terms", QUERY_MAX_TERMS);
    builder->term = builder->query.term_count++;
    builder->place = AT_SOURCE;
    return current_term(builder);
}

static void set_whole_id(query_term *term, ecs_id id) { *(id & ECS_ID_FLAGS ? &term->id : &term->first.id) = id; }

void add_component_terms(Builder *builder, LangType *const *components, int count, bool in_front) {
    query_term *terms = builder->query.terms;
    for (int i = 0; i < count; i++) {
        LangType *type = components[i];
        bool is_reference = type->kind == TYPE_LVALUE_REF, is_optional = type->kind == TYPE_POINTER;
        query_term term = {.oper = is_optional ? TERM_OPTIONAL : TERM_AND};
        if (is_reference && !in_front)
            term.access = ACCESS_READ_WRITE; // to flecs, even a reference to const
        else if ((is_reference || is_optional ? type->target : type)->is_const)
            term.access = ACCESS_READ;
        set_whole_id(&term, bind_component(builder->world, type));
        append_term(builder);
        int at = builder->term;
        for (; in_front && at > i; at--) terms[at] = terms[at - 1];
        terms[at] = term;
    }
}

enum { AS_WITH, AS_WITHOUT, AS_READ, AS_WRITE, AS_READ_WRITE };

// A term that only declares what a system does through the queue has no source. An absent id keeps its source.
static void declare_access(Builder *builder, int mode) {
    query_term *term = current_term(builder);
    term->access = mode == AS_READ ? ACCESS_READ : mode == AS_WRITE ? ACCESS_WRITE : ACCESS_READ_WRITE;
    if (term->oper == TERM_NOT) return;
    builder->place = AT_SOURCE;
    set_id(&term->source, (ecs_id)REF_ENTITY << FLAG_SHIFT);
}

// The template arguments and then the arguments name one id, or the two halves of a pair.
static void name_term(const LangCall *call, Builder *builder, query_term *term, int first_arg) {
    term_ref *parts[] = {&term->first, &term->second};
    int count = call->targ_count;
    for (int i = count; i--;) parts[i]->id = bind_component(world_of(builder), call->targs[i]);
    for (int i = first_arg; i < call->count; i++, count++) {
        LangType *type = lang_bare(call->types[i]);
        if (type->kind == TYPE_POINTER)
            set_name(parts[count], kept_text(call->args[i]));
        else
            parts[count]->id =
                type->kind == TYPE_ENUM ? bind_constant(builder->world, type, call->args[i].i) : call->args[i].u;
        if (type->kind == TYPE_POINTER && call->targ_count) builder->place = AT_SECOND;
    }
    if (count != 1) return;
    ecs_id id = term->first.id;
    term->first.id = 0;
    set_whole_id(term, id);
    if (call->targ_count && call->targs[0]->is_const) term->access = ACCESS_READ;
}

static void add_term(LangCall *call) {
    Builder *builder = builder_at(call->self);
    query_term *term = append_term(builder);
    if (call->count == 1 && lang_bare(call->types[0])->kind == TYPE_CLASS)
        *term = builder_at(call->args[0].p)->query.terms[0];
    else
        name_term(call, builder, term, 0);
    if (call->data == AS_WITHOUT)
        term->oper = TERM_NOT;
    else if (call->data != AS_WITH)
        declare_access(builder, call->data);
    call->result.p = call->self;
}

static bool is_about(Builder *builder, const query_term *term, ecs_id component) {
    if (term->id == component || (term->first.id == component && !term->second.id)) return true;
    ecs_id id = term->second.id ? ecs_pair(term->first.id, term->second.id) : term->id;
    const ecs_type *type = id ? ecs_type_of(builder->world, id) : NULL;
    return type && type->component == component;
}

static void select_term(LangCall *call) {
    Builder *builder = builder_at(call->self);
    ecs_id component = call->targ_count ? bind_component(builder->world, call->targs[0]) : 0;
    int64_t index = call->count ? call->args[0].i : 0, count = builder->query.term_count;
    while (!call->count && index < count && !is_about(builder, &builder->query.terms[index], component)) index++;
    call->result.p = call->self;
    if (!call->count && index == count) {
        warn("flecs logs an error here, and what follows applies to the term before.", "term_at finds no term for %s",
             ecs_label(builder->world, component));
        return;
    }
    const char *hint = "Terms count from 0. Before flecs v4 they counted from 1.";
    if (index < 0 || index >= count)
        stop_aborted(hint, "there is no term %d: the query has %d so far", (int)index, (int)count);
    if (component && !is_about(builder, &builder->query.terms[index], component)) {
        stop_aborted(hint, "term %d is not %s", (int)index, ecs_label(builder->world, component));
    }
    builder->term = (int)index;
    builder->place = AT_SOURCE;
}

// ---- Changing the current term

// The data is a place. With no argument it is only chosen, for the methods that follow.
static void set_place(LangCall *call) {
    Builder *builder = builder_at(call->self);
    builder->place = call->data;
    term_ref *ref = current_reference(builder);
    if (call->targ_count)
        set_id(ref, bind_component(world_of(builder), call->targs[0]));
    else if (call->count && call->types[0]->kind == TYPE_POINTER)
        set_name(ref, kept_text(call->args[0]));
    else if (call->count)
        set_id(ref, call->args[0].u);
    call->result.p = call->self;
}

// The data is the flags to add.
static void set_direction(LangCall *call) {
    Builder *builder = builder_at(call->self);
    if (call->data & REF_UP && builder->place != AT_SOURCE) {
        stop_aborted("Put up() or cascade() before first() and second(), or go back with src().",
                     "only a term's source can be looked for up a relationship");
    }
    current_reference(builder)->flags |= (uint8_t)call->data;
    ecs_id relationship = call->targ_count ? bind_component(world_of(builder), call->targs[0])
                          : call->count    ? call->args[0].u
                                           : 0;
    if (relationship) current_term(builder)->traverse = relationship;
    call->result.p = call->self;
}

// The data is one of these, and above its low byte the value to use if there is no argument.
enum { SET_ID, SET_ENTITY, SET_NAME, SET_VARIABLE, SET_ID_FLAGS, SET_ACCESS, SET_OPERATOR, SET_DECLARED };
#define TO(value) | (value) << 8

static void set_property(LangCall *call) {
    Builder *builder = builder_at(call->self);
    query_term *term = current_term(builder);
    term_ref *ref = current_reference(builder);
    uint64_t value = call->count ? call->args[0].u : (uint64_t)call->data >> 8;
    switch (call->data & 0xFF) {
    case SET_ID: set_id(ref, value); break;
    case SET_ENTITY: set_id(ref, value | (ecs_id)REF_ENTITY << FLAG_SHIFT); break;
    case SET_NAME: set_name(ref, kept_text(call->args[0])); break;
    case SET_VARIABLE:
        ref->name = kept_text(call->args[0]);
        ref->flags |= REF_VARIABLE;
        break;
    case SET_ID_FLAGS: term->id |= value; break;
    case SET_ACCESS: term->access = (uint8_t)(value % (ACCESS_WRITE + 1)); break;
    case SET_OPERATOR: term->oper = (uint8_t)(value % (TERM_NOT_FROM + 1)); break;
    default: declare_access(builder, (int)value);
    }
    call->result.p = call->self;
}

// ---- flecs::term

enum { FROM_NOTHING, FROM_WORLD, FROM_HANDLE };

static void make_term(LangCall *call) {
    ecs_world *world = call->data == FROM_WORLD    ? bind_world_at(call->self)
                       : call->data == FROM_HANDLE ? bind_world(call->args[0].p)
                                                   : NULL;
    Builder *builder = construct_builder(call->data == FROM_WORLD ? call->result.p : call->self, world);
    query_term *term = append_term(builder);
    name_term(call, builder, term, call->data == FROM_HANDLE);
    if (world && term->second.id) *term = (query_term){.id = ecs_pair(term->first.id, term->second.id)};
}

enum { GET_ID, GET_SOURCE, GET_FIRST, GET_SECOND, GET_ACCESS, GET_OPERATOR, GET_IS_SET };

static void get_property(LangCall *call) {
    const Builder *builder = builder_at(call->self);
    const query_term *term = builder->query.terms;
    const uint64_t values[] = {term->id,
                               term->source.id,
                               term->first.id,
                               term->second.id,
                               term->access,
                               term->oper,
                               term->id || term->first.id || term->first.name};
    if (call->data <= GET_SECOND)
        bind_put_entity(call->result.p, builder->world, values[call->data]);
    else
        call->result.u = values[call->data];
}

static const LangEntry flecs_scope[] = {
    /// One condition of a query.
    {"struct term : __builder {}"},
    /// How a system uses a field, from which a pipeline finds its sync points.
    {"enum inout_kind_t { InOutDefault, InOutNone, InOutFilter, InOut, In, Out }"},
    /// How a term counts towards a match.
    {"enum oper_kind_t { And, Or, Not, Optional, AndFrom, OrFrom, NotFrom }"},
    /// Flags for a term's `flags()`.
    {"constexpr id_t Self = 1UL << 63"},
    {"constexpr id_t Up = 1UL << 62"},
    {"constexpr id_t Cascade = 1UL << 60"},
    {"constexpr id_t Desc = 1UL << 59"},
    {"constexpr id_t IsVariable = 1UL << 58"},
    {"constexpr id_t IsEntity = 1UL << 57"},
    {"constexpr id_t IsName = 1UL << 56"},
};

static const LangEntry world_scope[] = {
    /// A term by itself, to give to a builder's `with()`.
    {"flecs::term term() const", make_term, FROM_WORLD},
    {"flecs::term term(id_t id) const", make_term, FROM_WORLD},
    {"flecs::term term(entity_t first, entity_t second) const", make_term, FROM_WORLD},
    {"template<class T> flecs::term term() const", make_term, FROM_WORLD},
    {"template<class First, class Second> flecs::term term() const", make_term, FROM_WORLD},
};

static const LangEntry term_scope[] = {
    /// A term for a component or a pair.
    {"Self()", make_term},
    {"explicit Self(id_t id)", make_term},
    {"Self(id_t first, id_t second)", make_term},
    {"explicit Self(world_t *world)", make_term, FROM_HANDLE},
    {"Self(world_t *world, id_t id)", make_term, FROM_HANDLE},
    {"Self(world_t *world, entity_t first, entity_t second)", make_term, FROM_HANDLE},
    /// What the term holds.
    {"flecs::id id()", get_property, GET_ID},
    {"flecs::entity get_src()", get_property, GET_SOURCE},
    {"flecs::entity get_first()", get_property, GET_FIRST},
    {"flecs::entity get_second()", get_property, GET_SECOND},
    {"inout_kind_t inout()", get_property, GET_ACCESS},
    {"oper_kind_t oper()", get_property, GET_OPERATOR},
    {"bool is_set()", get_property, GET_IS_SET},
};

#define PLACE(name, place)                                                                                             \
    {"Self &" name "()", set_place, place}, {"Self &" name "(entity_t entity)", set_place, place},                     \
        {"Self &" name "(const char *name)", set_place, place}, {                                                      \
        "template<class T> Self &" name "()", set_place, place                                                         \
    }

static const LangEntry describing[] = {
    /// The entity that must have the component, in place of the iterated one. A name that starts with `$` is a
    /// variable.
    PLACE("src", AT_SOURCE),
    /// The component, or the relationship of a pair.
    PLACE("first", AT_FIRST),
    /// The target of a pair.
    PLACE("second", AT_SECOND),
    /// Matches on the entity itself. Alone, it rules out inherited components.
    {"Self &self()", set_direction, REF_SELF},
    /// Matches on the nearest ancestor along a relationship, `ChildOf` by default.
    {"Self &up(entity_t relationship = 0)", set_direction, REF_UP},
    {"template<class Relationship> Self &up()", set_direction, REF_UP},
    {"Self &parent()", set_direction, REF_UP},
    /// As `up`, and iterates ancestors before their descendants.
    {"Self &cascade(entity_t relationship = 0)", set_direction, REF_UP | REF_CASCADE},
    {"template<class Relationship> Self &cascade()", set_direction, REF_UP | REF_CASCADE},
    /// Reverses the order of `cascade`.
    {"Self &desc()", set_direction, REF_DESCENDING},
    /// The relationship that `up` follows.
    {"Self &trav(entity_t relationship)", set_direction},
    /// Fills in the place that `src()`, `first()` or `second()` has chosen.
    {"Self &id(entity_t entity)", set_property, SET_ID},
    {"Self &flags(flags64_t flags)", set_property, SET_ID},
    {"Self &entity(entity_t entity)", set_property, SET_ENTITY},
    {"Self &name(const char *name)", set_property, SET_NAME},
    {"Self &var(const char *name)", set_property, SET_VARIABLE},
    /// Matches the id with a flag, such as `flecs::AUTO_OVERRIDE`.
    {"Self &id_flags(id_t flags)", set_property, SET_ID_FLAGS},
    /// Says how the field is used.
    {"Self &inout(inout_kind_t access)", set_property, SET_ACCESS},
    {"Self &in()", set_property, SET_ACCESS TO(ACCESS_READ)},
    {"Self &out()", set_property, SET_ACCESS TO(ACCESS_WRITE)},
    {"Self &inout_none()", set_property, SET_ACCESS TO(ACCESS_NONE)},
    /// The term must match, but its events do not trigger the observer.
    {"Self &filter()", set_property, SET_ACCESS TO(ACCESS_FILTER)},
    /// The term matches nothing, and says that the system gets the component by hand.
    {"Self &read()", set_property, SET_DECLARED TO(AS_READ)},
    /// The term matches nothing, and says that the system queues changes to the component.
    {"Self &write()", set_property, SET_DECLARED TO(AS_WRITE)},
    {"Self &read_write()", set_property, SET_DECLARED TO(AS_READ_WRITE)},
    /// Sets the term's operator.
    {"Self &oper(oper_kind_t oper)", set_property, SET_OPERATOR},
    {"Self &and_()", set_property, SET_OPERATOR},
    /// This term or the next one must match. The two share a field.
    {"Self &or_()", set_property, SET_OPERATOR TO(TERM_OR)},
    /// The term must not match.
    {"Self &not_()", set_property, SET_OPERATOR TO(TERM_NOT)},
    /// The term need not match.
    {"Self &optional()", set_property, SET_OPERATOR TO(TERM_OPTIONAL)},
    /// Matches all, any or none of the components that the term's entity has.
    {"Self &and_from()", set_property, SET_OPERATOR TO(TERM_AND_FROM)},
    {"Self &or_from()", set_property, SET_OPERATOR TO(TERM_OR_FROM)},
    {"Self &not_from()", set_property, SET_OPERATOR TO(TERM_NOT_FROM)},
};

#define ADDERS(name, mode)                                                                                             \
    {"template<class T> Self &" name "()", add_term, mode},                                                            \
        {"template<class First, class Second> Self &" name "()", add_term, mode},                                      \
        {"template<class First> Self &" name "(entity_t second)", add_term, mode},                                     \
        {"template<class First> Self &" name "(const char *second)", add_term, mode},                                  \
        {"template<class E> requires(__is_enum(E)) Self &" name "(E constant)", add_term, mode},                       \
        {"Self &" name "(id_t id)", add_term, mode}, {"Self &" name "(const char *name)", add_term, mode},             \
        {"Self &" name "(entity_t first, entity_t second)", add_term, mode},                                           \
        {"Self &" name "(entity_t first, const char *second)", add_term, mode},                                        \
        {"Self &" name "(const char *first, entity_t second)", add_term, mode},                                        \
        {"Self &" name "(const char *first, const char *second)", add_term, mode}, {                                   \
        "Self &" name "(const flecs::term &term)", add_term, mode                                                      \
    }

#define OUTDATED_TERM " = delete(\"`term` is the name from before flecs v4|Use `with`.\")"

static const LangEntry adding[] = {
    /// Adds a term that must match. It is not passed to `each`.
    ADDERS("with", AS_WITH),
    /// Adds a term that must not match.
    ADDERS("without", AS_WITHOUT),
    /// Says that the system gets a component by hand, so earlier queued changes to it are merged first.
    ADDERS("read", AS_READ),
    /// Says that the system queues changes to a component, so they are merged before a later system reads it.
    ADDERS("write", AS_WRITE),
    /// Adds an empty term, to be filled in with `first()`.
    {"Self &term()", add_term},
    {"template<class T, class... More, class... A> Self &term(A &&...)" OUTDATED_TERM},
    {"template<class T, class... A> Self &term(T &&, A &&...)" OUTDATED_TERM},
    /// Chooses the term that the next methods change. Terms count from 0.
    {"Self &term_at(int index)", select_term},
    {"template<class T> Self &term_at()", select_term},
    {"template<class T> Self &term_at(int index)", select_term},
    /// Says that the field is read and written.
    {"Self &inout()", set_property, SET_ACCESS TO(ACCESS_READ_WRITE)},
    /// Brackets terms, so that `not_()` can apply to them together.
    {"Self &scope_open() { return with(flecs::ScopeOpen).entity(0); }"},
    {"Self &scope_close() { return with(flecs::ScopeClose).entity(0); }"},
};

static const LangSection sections[] = {
    LANG_SECTION("flecs", flecs_scope),
    LANG_SECTION("flecs::world", world_scope),
    LANG_SECTION("flecs::term", term_scope),
    LANG_SECTION(
        "flecs::term flecs::query_builder flecs::system_builder flecs::observer_builder flecs::pipeline_builder",
        describing),
    LANG_SECTION("flecs::query_builder flecs::system_builder flecs::observer_builder flecs::pipeline_builder", adding),
};
BIND_LIBRARY(bind_term_library, sections);
