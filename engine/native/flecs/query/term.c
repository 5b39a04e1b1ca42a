// Describing terms: flecs::term, and the methods that it shares with every builder.
#include "native/flecs/query/builder.h"
#include "native/flecs/value/types.h"

enum { FLAG_SHIFT = 56 }; // flecs keeps a reference's flags in the top byte of its id

static query_term *current_term(Builder *builder) {
    if (builder->term >= 0) return &builder->query.terms[builder->term];
    stop_aborted(CODE_INVALID_QUERY, "Call with() or term_at() first.",
                 "this call changes the current term, but the query has none yet");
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
    if (!text) stop_aborted(CODE_INVALID_QUERY, NULL, "a term is given a null pointer as a name");
    return format_string("%s", text);
}

static void set_name(term_ref *ref, const char *name) {
    ref->name = name;
    ref->flags |= REF_ENTITY;
}

static ecs_world *world_of(const Builder *builder) {
    if (builder->world) return builder->world;
    stop_aborted(CODE_INVALID_QUERY, "Make the term with world.term().",
                 "a term that has no world cannot name a C++ type");
}

// ---- Adding terms

static query_term *append_term(Builder *builder) {
    if (builder->term >= 0) {
        const query_term *last = current_term(builder);
        if (!last->id && !last->first.id && !last->first.name) {
            stop_aborted(CODE_INVALID_QUERY, "Check that the entity given to with() exists.",
                         "the term before this one names no component");
        }
    }
    if (builder->query.term_count == QUERY_MAX_TERMS)
        stop_aborted(CODE_INVALID_QUERY, NULL, "a query can have at most %d terms", QUERY_MAX_TERMS);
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

// A term that only declares what a system does through the queue has no source. An absent id keeps its source.
static void declare_access(Builder *builder, uint8_t access) {
    query_term *term = current_term(builder);
    term->access = access;
    if (term->oper == TERM_NOT) return;
    builder->place = AT_SOURCE;
    set_id(&term->source, (ecs_id)REF_ENTITY << FLAG_SHIFT);
}

// The template arguments and then the arguments name one id, or the two halves of a pair.
static void name_term(const LangCall *call, Builder *builder, query_term *term) {
    term_ref *parts[] = {&term->first, &term->second};
    int count = call->targ_count;
    for (int i = count; i--;) parts[i]->id = bind_component(world_of(builder), call->targs[i]);
    for (int i = 0; i < call->count; i++, count++) {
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

static Builder *add_term(LangCall *call) {
    Builder *builder = take_builder(call);
    name_term(call, builder, append_term(builder));
    return builder;
}

void native_term_with(LangCall *call) { add_term(call); }
void native_term_without(LangCall *call) { current_term(add_term(call))->oper = TERM_NOT; }
void native_term_read(LangCall *call) { declare_access(add_term(call), ACCESS_READ); }
void native_term_write(LangCall *call) { declare_access(add_term(call), ACCESS_WRITE); }

void native_copy_term(LangCall *call) {
    query_term *term = append_term(take_builder(call));
    *term = builder_at(call->args[0].p)->query.terms[0];
}

// ---- Choosing a term

static bool is_about(Builder *builder, const query_term *term, ecs_id component) {
    if (term->id == component || (term->first.id == component && !term->second.id)) return true;
    ecs_id id = term->second.id ? ecs_pair(term->first.id, term->second.id) : term->id;
    const ecs_type *type = id ? ecs_type_of(builder->world, id) : NULL;
    return type && type->component == component;
}

// `component` is what the term must be about, or 0.
static void select_term(Builder *builder, int64_t index, ecs_id component) {
    const char *hint = "Terms count from 0. Before flecs v4 they counted from 1.";
    if (index < 0 || index >= builder->query.term_count)
        stop_aborted(CODE_INVALID_QUERY, hint, "there is no term %d: the query has %d so far", (int)index,
                     builder->query.term_count);
    if (component && !is_about(builder, &builder->query.terms[index], component))
        stop_aborted(CODE_INVALID_QUERY, hint, "term %d is not %s", (int)index, ecs_label(builder->world, component));
    builder->term = (int)index;
    builder->place = AT_SOURCE;
}

void native_select_term(LangCall *call) { select_term(take_builder(call), call->args[0].i, 0); }

void native_select_term_checked(LangCall *call) {
    Builder *builder = take_builder(call);
    select_term(builder, call->args[0].i, bind_component(builder->world, call->targs[0]));
}

void native_select_term_of_type(LangCall *call) {
    Builder *builder = take_builder(call);
    ecs_id component = take_id(call, builder->world);
    for (int i = 0; i < builder->query.term_count; i++)
        if (is_about(builder, &builder->query.terms[i], component)) return select_term(builder, i, 0);
    warn(CODE_INVALID_QUERY, "flecs logs an error here, and what follows applies to the term before.",
         "term_at finds no term for %s", ecs_label(builder->world, component));
}

// ---- Changing the current term

static ecs_id take_term_id(LangCall *call, const Builder *builder) {
    return take_id(call, call->targ_count ? world_of(builder) : NULL);
}

// Chooses a place for the methods that follow.
static Builder *choose_place(LangCall *call, int place) {
    Builder *builder = take_builder(call);
    builder->place = place;
    current_term(builder);
    return builder;
}

static void fill_with_id(LangCall *call, Builder *builder) {
    term_ref *ref = current_reference(builder);
    set_id(ref, take_term_id(call, builder));
}

static void fill_with_name(LangCall *call, Builder *builder) {
    term_ref *ref = current_reference(builder);
    set_name(ref, kept_text(call->args[0]));
}

void native_term_at_source(LangCall *call) { choose_place(call, AT_SOURCE); }
void native_term_at_first(LangCall *call) { choose_place(call, AT_FIRST); }
void native_term_at_second(LangCall *call) { choose_place(call, AT_SECOND); }
void native_term_source(LangCall *call) { fill_with_id(call, choose_place(call, AT_SOURCE)); }
void native_term_first(LangCall *call) { fill_with_id(call, choose_place(call, AT_FIRST)); }
void native_term_second(LangCall *call) { fill_with_id(call, choose_place(call, AT_SECOND)); }
void native_term_source_name(LangCall *call) { fill_with_name(call, choose_place(call, AT_SOURCE)); }
void native_term_first_name(LangCall *call) { fill_with_name(call, choose_place(call, AT_FIRST)); }
void native_term_second_name(LangCall *call) { fill_with_name(call, choose_place(call, AT_SECOND)); }
void native_term_set_id(LangCall *call) { fill_with_id(call, take_builder(call)); }
void native_term_set_name(LangCall *call) { fill_with_name(call, take_builder(call)); }

void native_term_set_entity(LangCall *call) {
    set_id(current_reference(take_builder(call)), call->args[0].u | (ecs_id)REF_ENTITY << FLAG_SHIFT);
}

void native_term_set_variable(LangCall *call) {
    term_ref *ref = current_reference(take_builder(call));
    ref->name = kept_text(call->args[0]);
    ref->flags |= REF_VARIABLE;
}

static void follow(LangCall *call, uint8_t flags) {
    Builder *builder = take_builder(call);
    if (flags & REF_UP && builder->place != AT_SOURCE)
        stop_aborted(
            CODE_INVALID_QUERY,
            in_language("Put up() or cascade() before first() and second(), or select the source again with src().",
                        "Put EcsUp or EcsCascade in the term's .src."),
            "up and cascade apply only to a term's source, not to its component or target");
    current_reference(builder)->flags |= flags;
    ecs_id relationship = take_term_id(call, builder);
    if (relationship) current_term(builder)->traverse = relationship;
}

void native_term_traverse(LangCall *call) { follow(call, 0); }
void native_term_up(LangCall *call) { follow(call, REF_UP); }
void native_term_cascade(LangCall *call) { follow(call, REF_UP | REF_CASCADE); }
void native_term_self(LangCall *call) { current_reference(take_builder(call))->flags |= REF_SELF; }
void native_term_descending(LangCall *call) { current_reference(take_builder(call))->flags |= REF_DESCENDING; }
void native_term_set_id_flags(LangCall *call) { current_term(take_builder(call))->id |= call->args[0].u; }
void native_term_declare_read(LangCall *call) { declare_access(take_builder(call), ACCESS_READ); }
void native_term_declare_write(LangCall *call) { declare_access(take_builder(call), ACCESS_WRITE); }
void native_term_declare_read_write(LangCall *call) { declare_access(take_builder(call), ACCESS_READ_WRITE); }

void native_term_set_access(LangCall *call) {
    current_term(take_builder(call))->access = (uint8_t)(call->args[0].u % (ACCESS_WRITE + 1));
}

void native_term_set_operator(LangCall *call) {
    current_term(take_builder(call))->oper = (uint8_t)(call->args[0].u % (TERM_NOT_FROM + 1));
}

// ---- flecs::term

static void make_term(const LangCall *call, LangPtr object, ecs_world *world) {
    Builder *builder = construct_builder(object, world);
    query_term *term = append_term(builder);
    name_term(call, builder, term);
    if (world && term->second.id) *term = (query_term){.id = ecs_pair(term->first.id, term->second.id)};
}

void native_world_term(LangCall *call) { make_term(call, call->result.p, take_world(call)); }
void native_construct_term(LangCall *call) { make_term(call, call->self, NULL); }
void native_construct_term_in_world(LangCall *call) { make_term(call, call->self, bind_world(take_value(call).p)); }

static const query_term *take_term(LangCall *call) { return take_builder(call)->query.terms; }

static void give_part(LangCall *call, ecs_id id) { give_entity_of(call, take_builder(call)->world, id); }

void native_term_get_id(LangCall *call) { give_part(call, take_term(call)->id); }
void native_term_get_source(LangCall *call) { give_part(call, take_term(call)->source.id); }
void native_term_get_first(LangCall *call) { give_part(call, take_term(call)->first.id); }
void native_term_get_second(LangCall *call) { give_part(call, take_term(call)->second.id); }
void native_term_get_access(LangCall *call) { call->result.u = take_term(call)->access; }
void native_term_get_operator(LangCall *call) { call->result.u = take_term(call)->oper; }

void native_term_get_is_set(LangCall *call) {
    const query_term *term = take_term(call);
    call->result.u = term->id || term->first.id || term->first.name;
}
