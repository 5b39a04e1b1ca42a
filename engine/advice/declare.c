#include "advice/declare.h"

#include "advice/uses.h"
#include "base/text.h"

// Every example of flecs gives these two an x and a y.
static bool is_usual_vector(const Uses *uses) { return is_listed("Position Velocity", uses->name); }

static const char *struct_body(Uses *uses) {
    static const char *const axes[] = {"x", "y", "z", "w"};
    int count = uses->value_count;
    bool is_vector = !count && is_usual_vector(uses);
    if (count <= 1 && !is_vector && !uses->member_count) add_member(uses, "value");
    // Fields that are named like axes keep their usual order, whichever is used first.
    bool has_axes = true;
    for (int i = 0; i < uses->member_count && has_axes; i++) {
        int needed = *uses->members[i] - 'x' + 1;
        has_axes = is_listed("x y z", uses->members[i]);
        if (has_axes && count < needed) count = needed;
    }
    if (has_axes) uses->member_count = 0;
    if (has_axes && is_vector && count < 2) count = 2;
    for (int axis = 0; uses->member_count < count; axis++)
        add_member(uses, axis < 4 ? axes[axis] : format_string("field%d", axis + 1));
    Text text = {0};
    for (int i = 0; i < uses->member_count; i++)
        text_format(&text, " %s%s;", uses->value_types[i] ? uses->value_types[i] : "float ", uses->members[i]);
    return text_string(&text);
}

static const char *listed(const Uses *uses, const char *format) {
    Text text = {0};
    for (int i = 0; i < uses->member_count; i++) {
        if (i) text_add(&text, ", ");
        text_format(&text, format, uses->members[i]);
    }
    return text_string(&text);
}

// An entity that is only passed to calls is a tag, a relationship or a target, which is easier to follow by its name.
static bool gets_label(const Uses *uses) { return !uses->is_subject || uses->needs_label; }

static Declaration declare_in_c(Uses *uses, bool needs_id) {
    const char *name = uses->name, *world = uses->world;
    if (is_listed("world ecs", name))
        return (Declaration){format_string("ecs_world_t *%s = ecs_init();", name), "a world"};
    if (needs_id && (uses->has_data || uses->is_defined))
        return (Declaration){format_string("ECS_COMPONENT(%s, %s);", world, name), "a component"};
    if (uses->is_callback && !needs_id)
        return (Declaration){format_string("void %s(ecs_iter_t *it) { }", name), "an empty callback"};
    if (uses->is_type && !needs_id)
        return (Declaration){format_string("typedef struct {%s } %s;", struct_body(uses), name), "a struct"};
    if (uses->is_query) {
        const char *terms = uses->member_count ? listed(uses, "{ ecs_id(%s) }") : "{ EcsAny }";
        return (Declaration){format_string("ecs_query_t *%s = ecs_query(%s, { .terms = { %s } });", name, world, terms),
                             "a query"};
    }
    if (!needs_id && !uses->is_entity) return (Declaration){0};
    if (needs_id || gets_label(uses)) return (Declaration){format_string("ECS_TAG(%s, %s);", world, name), "a tag"};
    return (Declaration){format_string("ecs_entity_t %s = ecs_new(%s);", name, world), "an entity"};
}

static Declaration declare_in_cpp(Uses *uses, bool needs_id) {
    const char *name = uses->name, *world = uses->world;
    if (needs_id) {
        const char *format = uses->is_type || uses->is_defined ? "%s.component<%s>();" : "%s.entity(\"%s\");";
        return (Declaration){format_string(format, world, name), "an entity of the world"};
    }
    if (uses->is_enum)
        return (Declaration){format_string("enum class %s { %s };", name, listed(uses, "%s")), "an enum"};
    if (uses->is_type && !uses->has_data && !is_usual_vector(uses))
        return (Declaration){format_string("struct %s { };", name), "a tag"};
    if (uses->is_type) return (Declaration){format_string("struct %s {%s };", name, struct_body(uses)), "a struct"};
    if (uses->is_query)
        return (Declaration){format_string("auto %s = %s.query<%s>();", name, world, listed(uses, "%s")), "a query"};
    if (!uses->is_entity) return (Declaration){0};
    const char *label = gets_label(uses) ? format_string("\"%s\"", name) : "";
    return (Declaration){format_string("flecs::entity %s = %s.entity(%s);", name, world, label), "an entity"};
}

Declaration declaration_for(const Word *words, const char *name, bool is_c, bool needs_id) {
    Uses uses = find_uses(words, name, is_c);
    // An iterator comes only from a callback, which the snippet was cut from.
    if (uses.is_called || is_listed("it", name)) return (Declaration){0};
    if (is_listed("delta_time dt", name))
        return (Declaration){format_string("float %s = 1.0f / 60;", name), "a time step"};
    return is_c ? declare_in_c(&uses, needs_id) : declare_in_cpp(&uses, needs_id);
}
