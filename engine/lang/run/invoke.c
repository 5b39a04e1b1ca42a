// Calls while running: frames, natives, and calls through pointers.
#include "lang/run/compile/hot.h"

static const char function_tag, variadic_tag;

LangPtr function_address(Function *function) {
    if (!function->address) function->address = lang_handle(function, &function_tag);
    return function->address;
}

LangCall *describe_call(Function *function) {
    LangCall *call = NEW(LangCall);

    call->count = function->parameters.count;
    call->types = NEW_ARRAY(Type *, call->count);
    for (int i = 0; i < call->count; i++) call->types[i] = function->parameters.items[i].type;
    if (function->arguments) call->targs = function->arguments->items, call->targ_count = function->arguments->count;
    call->self_type = function->owner;
    call->result_type = function->result;
    call->cache = NEW(void *);
    return call;
}

static __attribute__((noinline)) LangCall *describe_call_from_nowhere(Function *function) {
    function->call = describe_call(function);
    function->call->site = heap_copy(&(Node){.op = N_CALL, .function = function}, sizeof(Node));
    return function->call;
}

const char *lang_native_name(const LangCall *call) {
    const char *name = name_text(call->site->function->name);
    return name + strspn(name, "_");
}

static ALWAYS_INLINE uint64_t invoke_native(Function *function, LangValue *args, LangPtr into, const LangCall *site) {
    if (!site) site = function->call ? function->call : describe_call_from_nowhere(function);
    LangCall call = *site;
    LangValue none;
    int kind = scalar_kind(call.result_type);
    call.args = args ? args + function->is_method : &none;
    call.self = args && function->is_method ? args[0].p : 0;
    call.result.p = kind ? 0 : into;
    spend(NATIVE_COST);
    if (machine.written) report_write();
    nesting += NATIVE_LEVELS;
    machine.native_depth++;
    function->entry->native(&call);
    machine.native_depth--;
    nesting -= NATIVE_LEVELS;
    if (kind == TYPE_FLOAT) return bits_of((float)call.result.f);
    return kind ? convert_scalar(is_real_kind(kind) ? TYPE_DOUBLE : TYPE_LONG, kind, call.result.u) : 0;
}

// This is free, since a call that is inlined takes no frame.
uint8_t *new_frame(uint32_t size) {
    int work = work_left;
    uint8_t *scratch = heap_alloc(SCRATCH_BYTES + size);
    work_left = work;
    return scratch + SCRATCH_BYTES;
}

// Frames are kept for the function's next call and never freed, so a block's bytes outlast every pointer to them.
static uint8_t *take_frame(Function *function) {
    uint8_t *frame = function->spare_frames;
    if (!frame) return new_frame(function->frame_size);
    function->spare_frames = *(uint8_t **)frame;
    return frame;
}

static void pass_argument(Variable *variable, uint8_t *frame, uint64_t value) {
    uint8_t *bytes = frame + variable->offset + SLOT_HEADER;
    if (variable->kind == TYPE_POINTER || (variable->kind == TYPE_ULONG && value != UNWRITTEN_BITS))
        memcpy(bytes, &value, sizeof value);
    else
        write_scalar(variable->kind, bytes, value);
    // What only refers to an object has no life to end, and is listed only for the sake of lang_locals.
    bool is_listed = variable->is_visible && machine.listener->statement;
    if (is_listed || !(is_reference(variable->type) || is_class(variable->type)))
        begin_life(variable, frame + variable->offset);
}

void require_object(LangPtr object) {
    if (!live_block(object)) stop_bad_pointer(object, 0);
}

// This is free, since only a run that is listened to does it.
static __attribute__((noinline)) void make_room_for_call(void) {
    int work = work_left;
    VEC_RESIZE(machine.calls, machine.call_depth);
    work_left = work;
}

int lang_call_depth(void) { return machine.call_depth; }

void enter_user_function(Function *function, const uint8_t *frame, int mark) {
    if (++machine.call_depth > LIMIT_CALL_DEPTH || nesting > user_nesting_limit())
        stop_at_limit(
            CODE_DEPTH_LIMIT,
            "This engine has a smaller stack than a compiled program. Use a loop, or look for recursion that never ends.",
            "`%s` is called %d calls deep, which is past the call depth limit", function_title(function),
            machine.call_depth);
    if (machine.call_depth > DEEP_CALLS) hasten(&function->hot);
    machine.user_base = mark;
    if (!machine.listener->enter) return;
    if (machine.call_depth > machine.calls.count) make_room_for_call();
    machine.calls.items[machine.call_depth - 1] = (UserCall){function, frame, here, mark};
    machine.listener->enter(function->title ? function->title : function_title(function));
}

// Apart, so that its locals do not deepen the calls of other functions.
static __attribute__((noinline)) uint64_t call_native(Function *function, LangValue *args, LangPtr into,
                                                      const LangCall *site) {
    return invoke_native(function, args, into, site);
}

uint64_t evaluate_call_getter(const Node *node, LangPtr into) {
    LangValue self = {.u = evaluate(node->items[0], 0)};
    move_to(node);
    return invoke_native(node->function, &self, into, node->call);
}

void stop_without_result(Function *function) {
    stop_aborted(CODE_UNDEFINED_BEHAVIOUR, "Return a value on every path.", "`%s` ends without returning a value",
                 function_title(function));
}

uint64_t invoke_function(Function *function, LangValue *args, LangPtr into, const LangCall *site) {
    if (function->is_native) return call_native(function, args, into, site);
    if (!function->body) checker.require_body(function);
    if (!function->hot.code && becomes_hot(&function->hot)) make_function_code(function);
    if (function->hot.code) return function->hot.code(args, into);

    if (function->needs_object) require_object(args[0].p);
    Position caller_at = here;
    uint8_t *caller = machine.frame, *frame = take_frame(function);
    int mark = machine.living.count, user_base = machine.user_base;
    if (function->self) memcpy(frame + function->self->offset + SLOT_HEADER, args++, sizeof *args);
    for (int i = 0; i < function->parameters.count; i++)
        pass_argument(function->parameters.items[i].variable, frame, args[i].u);
    if (machine.is_following) follow_call(function, frame);
    machine.frame = frame;
    spend(call_cost(function));

    if (function->is_user) enter_user_function(function, frame, mark);
    if (nesting + function->peak > nesting_limit) stop_too_deep();
    nesting += function->height;
    if (evaluate_statement(function->body, into) != FLOW_RETURN) {
        if (function->end.line) here = function->end;
        if (!function->may_fall_off) stop_without_result(function);
    }
    if (machine.living.count > mark) end_lives(mark);
    if (function->is_user) {
        if (machine.listener->leave) machine.listener->leave();
        machine.call_depth--;
    }
    nesting -= function->height;
    uint64_t result;
    memcpy(&result, frame, sizeof result);
    *(uint8_t **)frame = function->spare_frames;
    function->spare_frames = frame;
    machine.frame = caller;
    machine.user_base = user_base;
    if (caller_at.line) here = caller_at;
    return result;
}

static Function *pointed_function(LangPtr p, Type *signature) {
    Function *function = lang_handle_owner(p, &function_tag);
    if (!same_signature(function, signature))
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, NULL, "`%s` is called through a pointer of another type",
                     function_title(function));
    return function;
}

// Apart, so that its locals do not deepen every other call.
static __attribute__((noinline)) uint64_t invoke_variadic(const Node *node, Function *function, LangValue *args,
                                                          LangPtr into) {
    // A call through a pointer learns only now what it calls.
    LangCall call = node->call ? *node->call : function->call ? *function->call : *describe_call_from_nowhere(function);
    Type *types[node->count + 1];
    if (!node->call) {
        call.types = types;
        call.count = node->count - function->is_method;
        for (int i = 0; i < call.count; i++)
            types[i] =
                i < node->subject->count ? node->subject->items[i] : node->items[i + function->is_method]->type->plain;
    }
    if (function->is_native) return call_native(function, args, into, &call);
    int named = function->parameters.count;
    LangCall rest = {.count = call.count - named,
                     .args = args + function->is_method + named,
                     .types = named ? call.types + named : call.types};
    LangPtr outer = machine.variadic, handle = machine.variadic = lang_handle(&rest, &variadic_tag);
    uint64_t result = invoke_function(function, args, into, NULL);
    lang_kill(handle, "ended with the function that took the `...`");
    machine.variadic = outer;
    return result;
}

LangPtr lang_variadic(void) { return machine.variadic; }
const LangCall *lang_variadic_args(LangPtr handle) { return lang_handle_owner(handle, &variadic_tag); }

static ALWAYS_INLINE uint64_t finish_call(const Node *node, LangValue *storage, LangPtr callee, LangPtr into) {
    LangValue *args = storage + 1;
    Function *function = node->function;
    bool constructs = function && function->name == NAME_CONSTRUCTOR;
    storage[0].p = into;
    if (!function) function = pointed_function(callee, node->subject);
    if (!node->function && function->is_method == !(node->flags & NODE_VIRTUAL))
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, NULL, "`%s` is called through a pointer of another type",
                     function_title(function));
    function = as_called_by(node, function);
    if (node->flags & NODE_VIRTUAL && function->is_virtual) function = dispatch(function, &args[0].p);
    if (function->is_variadic && !(function->is_native && node->call))
        return invoke_variadic(node, function, constructs ? storage : args, into);
    return invoke_function(function, constructs ? storage : args, into, node->call);
}

uint64_t call_evaluated(const Node *node, LangValue *storage, LangPtr callee, LangPtr into) {
    return finish_call(node, storage, callee, into);
}

uint64_t evaluate_call(const Node *node, LangPtr into) {
    LangValue storage[node->count + 1], *args = storage + 1;
    LangPtr callee = node->function ? 0 : evaluate(node->callee, 0);
    int ordered = ordered_arguments(node);
    for (int i = 0; i < ordered; i++) args[i].u = evaluate(node->items[i], 0);
    for (int i = node->count - 1; i >= ordered; i--) args[i].u = evaluate(node->items[i], 0);
    move_to(node);
    return finish_call(node, storage, callee, into);
}

uint64_t evaluate_alone(const Node *node, uint32_t frame_size) {
    uint8_t *caller = machine.frame;
    int mark = machine.living.count;
    machine.frame = new_frame(frame_size);
    uint64_t value = evaluate(node, 0);
    end_lives(mark);
    heap_free(machine.frame - SCRATCH_BYTES);
    machine.frame = caller;
    return value;
}

LangValue lang_invoke(Function *adapted, LangPtr callable, const LangValue *args, LangPtr into) {
    LangValue all[adapted->parameters.count];
    all[0].p = callable;
    for (int i = 1; i < adapted->parameters.count; i++) all[i] = args[i - 1];
    return (LangValue){.u = invoke_function(adapted->forwards_to ? adapted->forwards_to : adapted, all, into, NULL)};
}

// Not inlined, since its callers are compiled for size.
__attribute__((noinline)) void *lang_handle_owner_at(LangPtr place, const void *tag) {
    LangPtr handle;
    memcpy(&handle, access_bytes(place, sizeof handle, READS, NULL), sizeof handle);
    const Block *block = live_block(handle);
    return block && block->kind == BLOCK_HANDLE && block->bytes == tag ? block->owner : lang_handle_owner(handle, tag);
}

Function *lang_function(LangPtr pointer, Type *signature) {
    return pointer ? pointed_function(pointer, signature) : NULL;
}

LangValue lang_call(Function *function, const LangValue *args) {
    Compiled code = function->hot.code;
    return (LangValue){.u = code ? code((void *)args, 0) : invoke_function(function, (LangValue *)args, 0, NULL)};
}

const void *lang_arg(LangCall *call, int index) {
    return lang_read(call->args[index].p, lang_size(lang_bare(call->types[index])));
}

void *lang_self(LangCall *call) { return (void *)lang_read(call->self, lang_size(call->self_type)); }
void *lang_result(LangCall *call) { return lang_write(call->result.p, lang_size(call->result_type)); }

void lang_output(const char *text, size_t length) {
    size_t limit = (size_t)LIMIT_OUTPUT_BYTES * (size_t)limit_factor_up_to(LIMIT_OUTPUT_FACTOR);
    size_t room = limit - machine.output_bytes;
    machine.output_bytes += (uint32_t)(length < room ? length : room);
    if (machine.listener->output) machine.listener->output(text, length < room ? length : room);
    if (length > room)
        stop_at_raisable_limit(LIMIT_OUTPUT_FACTOR, CODE_SIZE_LIMIT, "Print less, or look for a loop that never ends.",
                               "the program prints more than the output limit of %d MB", (int)(limit >> 20));
    spend(2);
}
