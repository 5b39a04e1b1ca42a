// Component values as text.
#include "native/flecs/host.h"
#include "native/flecs/value/cell.h"

static void render_builtin(Text *out, const ecs_value *value) {
    static const struct {
        uint16_t component;
        uint8_t kind, offset;
        const char *name;
    } fields[] = {
        {ECS_COMPONENT, TYPE_INT, 0, "size"},
        {ECS_COMPONENT, TYPE_INT, sizeof(int32_t), "alignment"},
        {ECS_TIMER, TYPE_FLOAT, offsetof(ecs_timer, timeout), "timeout"},
        {ECS_TIMER, TYPE_FLOAT, offsetof(ecs_timer, time), "time"},
        {ECS_TIMER, TYPE_BOOL, offsetof(ecs_timer, active), "active"},
        {ECS_RATE_FILTER, TYPE_INT, offsetof(ecs_rate_filter, rate), "rate"},
        {ECS_RATE_FILTER, TYPE_INT, offsetof(ecs_rate_filter, tick_count), "tick_count"},
        {ECS_TICK_SOURCE, TYPE_BOOL, offsetof(ecs_tick_source, tick), "tick"},
        {ECS_TICK_SOURCE, TYPE_FLOAT, offsetof(ecs_tick_source, time_elapsed), "time_elapsed"},
        {ECS_META_TYPE, TYPE_INT, 0, "kind"},
        {ECS_META_PRIMITIVE, TYPE_INT, 0, "kind"},
        {ECS_META_ENUM, TYPE_ULONG, 0, "underlying_type"},
    };
    bool any = false;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].component != value->type->component) continue;
        text_format(out, "%s%s: ", any ? ", " : "{", fields[i].name);
        lang_render(out, lang_basic(fields[i].kind), (const char *)&value->as + fields[i].offset);
        any = true;
    }
    text_add(out, any ? "}" : "{…}");
}

void bind_render(Text *out, const ecs_value *value) {
    const BindCell *cell = value->object;
    const ecs_type *type = value->type;
    if (type->host) {
        const void *bytes = !cell ? NULL : cell->bytes ? cell->bytes : lang_peek(cell->pointer, (uint64_t)type->size);
        if (bytes)
            lang_render(out, type->host, bytes);
        else
            text_add(out, "?");
    } else if (type->component == ECS_IDENTIFIER) {
        text_format(out, "\"%.*s\"", LIMIT_VALUE_TEXT, value->as.identifier.text ? value->as.identifier.text : "");
    } else if (type->component == ECS_PARENT) {
        text_add(out, "{value: ");
        bind_add_label(out, type->world, value->as.parent);
        text_add(out, "}");
    } else {
        render_builtin(out, value);
    }
}
