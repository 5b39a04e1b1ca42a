#include "native/flecs/callbacks.h"

#include "native/flecs/query/iter.h"

BindClosure bind_keep(const LangCall *call, int index) {
    LangType *given = call->types[index];
    BindClosure closure = {lang_bare(given), call->args[index].p};
    if (closure.type->kind == TYPE_FUNCTION) return closure;
    closure.object = lang_alloc(lang_size(closure.type));
    bool moves = given->kind == TYPE_RVALUE_REF && !given->target->is_const;
    lang_special(closure.type, moves ? LANG_MOVE : LANG_COPY, closure.object, call->args[index].p);
    return closure;
}

void bind_drop(BindClosure closure) {
    if (!closure.type || closure.type->kind == TYPE_FUNCTION) return;
    ecs_stage *through = ecs_through;
    lang_special(closure.type, LANG_DESTROY, closure.object, 0);
    ecs_through = through;
    lang_kill(closure.object, "was captured by a callback that was deleted");
}

void bind_shape(LangCall *call, int leads, LangType *value, int value_count, LangType *result, const char *usage) {
    LangType *callable = lang_bare(call->types[call->count - 1]);
    for (int lead = LEAD_ENTITY; lead <= LEAD_ITER; lead *= 2) {
        if (!(leads & lead)) continue;
        LangType *types[4];
        int count = 0;
        if (lead != LEAD_NOTHING) types[count++] = bind_known(lead == LEAD_ENTITY ? BIND_ENTITY : BIND_ITER_REF);
        if (lead == LEAD_ITER) types[count++] = bind_known(BIND_SIZE);
        for (int i = 0; i < value_count; i++) types[count++] = lang_derive(TYPE_LVALUE_REF, value);
        if (!lang_callable(callable, types, count)) continue;
        BindShape shape = {lang_adapt(callable, types, count, result), lead, value_count};
        *call->cache = heap_copy(&shape, sizeof shape);
        return;
    }
    stop_with_error(CODE_NO_MATCHING_CALL, format_string("It must take %s.", usage),
                    "this callback has the wrong parameters");
}

LangValue bind_call(const BindShape *shape, LangPtr callable, query_iter *it, ecs_id entity, const LangValue *values) {
    LangValue arguments[4] = {0};
    int count = 0;
    if (shape->lead == LEAD_ENTITY) {
        arguments[count++].p = lang_alloc(sizeof(BindEntity));
        bind_put_object(arguments[0].p, bind_stage_handle(it->world, it->stage), entity);
    } else if (shape->lead == LEAD_ITER) {
        arguments[count++].p = bind_iter_open(it);
        arguments[count++].i = 0;
    }
    LangPtr lead = arguments[0].p;
    for (int i = 0; i < shape->value_count; i++) arguments[count++] = values[i];
    LangValue result = lang_invoke(shape->function, callable, arguments, 0);
    if (shape->lead == LEAD_ITER)
        bind_iter_close(lead);
    else
        lang_kill(lead, "was an argument of a callback, which returned");
    return result;
}

BindCallback *bind_callback(LangCall *call) {
    BindCallback callback = {bind_keep(call, call->count - 1), *call->cache};
    return heap_copy(&callback, sizeof callback);
}

void bind_callback_deleted(void *callback) { bind_drop(((BindCallback *)callback)->closure); }

LangFunction *take_function(LangCall *call) {
    LangType *type = lang_bare(*call->types);
    return lang_function(take_value(call).p, type->target);
}

LangValue call_function_pointer(LangFunction *function, const LangValue *args) {
    ecs_stage *through = ecs_through;
    LangValue result = function ? lang_call(function, args) : (LangValue){0};
    ecs_through = through;
    return result;
}
