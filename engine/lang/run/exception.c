// Throwing and catching. The handler is found first, so an exception that nothing catches unwinds nothing, as with g++.
#include "base/frames.h"
#include "lang/run/eval.h"

// A `try` whose body is running.
typedef struct Attempt {
    const Node *node;
    LangPtr into;
    uint64_t flow;
    int native_depth;
    const Node *handler; // once an exception is on its way here
    TypedObject exception;
    struct Attempt *outer;
} Attempt;

static bool catches(Type *wanted, Type *thrown) {
    if (!wanted || derives_publicly(thrown, wanted)) return true;
    if (wanted->kind == TYPE_POINTER && thrown->kind == TYPE_NULLPTR) return true;
    if (wanted->kind != TYPE_POINTER || thrown->kind != TYPE_POINTER) return false;
    return (wanted->target->is_const || !thrown->target->is_const) &&
           (wanted->target->kind == TYPE_VOID || derives_publicly(thrown->target, wanted->target));
}

// The handler is NULL if a noexcept function stands in the way.
static Attempt *find_attempt(Type *type, const Node **handler) {
    for (Attempt *attempt = machine.attempt; attempt; attempt = attempt->outer) {
        *handler = NULL;
        if (!attempt->node->count) return attempt;
        for (int i = 0; spend(2), i < attempt->node->count; i++)
            if (catches((*handler = attempt->node->items[i])->subject, type)) return attempt;
    }
    return NULL;
}

bool lang_has_handlers(void) { return program.has_exceptions; }

bool lang_would_catch(Type *type) {
    const Node *handler;
    return find_attempt(type, &handler) && handler;
}

static const char *describe(TypedObject exception) {
    Text text = {0};
    text_format(&text, "`%s` ", lang_type_name(exception.type));
    lang_render(&text, exception.type, lang_read(exception.object, lang_size(exception.type)));
    return text_string(&text);
}

// Whether a `try` was entered by a destructor that runs while an exception unwinds to `unwinding`.
static bool is_inside(const Attempt *attempt, const Attempt *unwinding) {
    const Attempt *outer = unwinding->outer;
    while (outer && outer != attempt) outer = outer->outer;
    return !outer;
}

static _Noreturn void throw_exception(TypedObject exception) {
    const Node *handler;
    Attempt *attempt = find_attempt(exception.type, &handler);
    if (!attempt)
        stop_aborted(CODE_UNCAUGHT_EXCEPTION, "Catch it, or do not throw it.", "nothing catches the exception %s",
                     describe(exception));
    if (attempt->native_depth != machine.native_depth) {
        if (machine.host->unwinding) machine.host->unwinding(describe(exception));
        stop_aborted(CODE_UNCAUGHT_EXCEPTION, "Catch it inside the callback.",
                     "the exception %s would leave a callback", describe(exception));
    }
    if (!handler)
        stop_aborted(CODE_UNCAUGHT_EXCEPTION, "Catch it inside that function, or declare it `noexcept(false)`.",
                     "the exception %s would leave `%s`, which is `noexcept`, so the program is terminated",
                     describe(exception), function_title(attempt->node->function));
    if (machine.unwinding && !is_inside(attempt, machine.unwinding))
        stop_aborted(CODE_UNCAUGHT_EXCEPTION, "Catch it inside the destructor.",
                     "a destructor throws %s while another exception unwinds", describe(exception));
    attempt->handler = handler;
    attempt->exception = exception;
    machine.catcher = attempt;
    run_unwind();
}

uint64_t evaluate_throw(const Node *node, LangPtr into) {
    (void)into;
    if (node->subject) {
        TypedObject exception = {node->subject, lang_alloc(lang_size(node->subject))};
        evaluate(node->builder, exception.object);
        move_to(node);
        throw_exception(exception);
    }
    move_to(node);
    if (!machine.handled.count)
        stop_aborted(CODE_UNCAUGHT_EXCEPTION, NULL, "`throw;` is reached while no exception is being handled");
    throw_exception((TypedObject){VEC_LAST(machine.handled).type, VEC_LAST(machine.handled).object});
}

uint64_t evaluate_caught(const Node *node, LangPtr into) {
    (void)into;
    Handled exception = VEC_LAST(machine.handled);
    if (exception.type->kind != TYPE_POINTER)
        return lang_offset(exception.object, base_offset(exception.type, node->subject));
    // The handler gets a pointer of its own if it asks for a base that is not at the start.
    LangPtr pointer = lang_load(exception.type, exception.object).p;
    int64_t offset = base_offset(exception.type->target, node->subject->target);
    if (!pointer || !offset) return exception.object;
    LangPtr converted = lang_alloc(sizeof pointer);
    lang_store(node->subject, converted, (LangValue){.p = lang_offset(pointer, offset)});
    return converted;
}

uint64_t evaluate_parts(const Node *node, LangPtr into) {
    int mark = machine.parts.count;
    evaluate(node->operand, into);
    machine.parts.count = mark;
    return 0;
}

uint64_t evaluate_part(const Node *node, LangPtr into) {
    evaluate(node->operand, into);
    note_built_part(node->subject, lang_offset(into, (int64_t)node->offset));
    return 0;
}

// Ends the handling of exceptions down to `mark`, each after its handler's variables. One that was thrown again lives
// on.
static void end_handling(int mark, LangPtr in_flight) {
    while (machine.handled.count > mark) {
        if (in_flight) unwind_lives(VEC_LAST(machine.handled).living_count, VEC_LAST(machine.handled).part_count);
        Handled exception = VEC_POP(machine.handled);
        bool lives_on = exception.object == in_flight;
        for (int i = 0; i < machine.handled.count; i++) lives_on |= machine.handled.items[i].object == exception.object;
        if (lives_on) continue;
        lang_special(exception.type, LANG_DESTROY, exception.object, 0);
        lang_kill(exception.object, "was an exception whose handler ended");
    }
}

static void run_body(void *context) {
    Attempt *attempt = context;
    attempt->flow = evaluate(attempt->node->body, attempt->into);
}

uint64_t evaluate_try(const Node *node, LangPtr into) {
    Attempt attempt = {node, into, .native_depth = machine.native_depth, .outer = machine.attempt};
    uint8_t *frame = machine.frame;
    int living = machine.living.count, handled = machine.handled.count, user_base = machine.user_base,
        calls = machine.call_depth, parts = machine.parts.count;
    LangPtr variadic = machine.variadic;
    Loops outer_loops = loops;
    machine.attempt = &attempt;
    bool has_ended = run_caught(run_body, &attempt);
    machine.attempt = attempt.outer;
    if (has_ended) return attempt.flow;
    if (machine.catcher != &attempt) run_unwind();
    machine.catcher = NULL;

    // Frames outlast their calls, so the variables of the abandoned ones are still there to be destroyed.
    for (; machine.call_depth > calls; machine.call_depth--)
        if (machine.listener->leave) machine.listener->leave();
    machine.frame = frame;
    machine.user_base = user_base;
    machine.variadic = variadic;
    loops = outer_loops;
    Attempt *outer_unwinding = machine.unwinding;
    machine.unwinding = &attempt;
    end_handling(handled, attempt.exception.object);
    unwind_lives(living, parts);
    machine.unwinding = outer_unwinding;

    VEC_PUSH(machine.handled, (Handled){attempt.exception.type, attempt.exception.object, living, parts});
    uint64_t flow = evaluate(attempt.handler, into);
    end_handling(handled, 0);
    return flow;
}
