// <cstddef>, <cstdint>, <utility>, <exception>, <chrono>, <limits>, <iterator>, and the helpers of the other parts.
#include "native/std/std.h"

#include <string.h>

void native_same_object(LangCall *call) { call->result = call->args[0]; }

void native_allocate(LangCall *call) {
    uint64_t count = call->args[0].u > UINT32_MAX ? UINT32_MAX : call->args[0].u;
    call->result.p = lang_alloc(count * call->args[1].u);
    spend_bytes(count * call->args[1].u);
}

void native_is_alive_block(LangCall *call) { call->result.i = lang_alive(call->args[0].p); }

void native_left_out(LangCall *call) { lang_kill(call->result.p = lang_alloc(1), lang_was_left_out); }

void native_release(LangCall *call) {
    if (!*call->cache) *call->cache = (void *)name_text(name_of(lang_string(call->args[1].p, NULL)));
    lang_kill(call->args[0].p, *call->cache);
}

// The arguments are a code's name, a hint or null, and then those of printf.
static void report(LangCall *call, void (*tell)(DiagnosticCode code, const char *hint, const char *format, ...)) {
    Text message = {0};
    add_formatted(&message, call, 2);
    const char *hint = call->args[1].p ? lang_string(call->args[1].p, NULL) : NULL;
    tell(code_named(lang_string(call->args[0].p, NULL)), hint, "%s", text_string(&message));
    text_free(&message);
}

void native_fail(LangCall *call) { report(call, stop_aborted); }
void native_warn(LangCall *call) { report(call, warn); }

void native_has_handlers(LangCall *call) { call->result.i = lang_has_handlers(); }
void native_would_catch(LangCall *call) { call->result.i = lang_would_catch(call->targs[0]); }

// The object, if there is one, says which class it is.
void native_type_of(LangCall *call) {
    LangType *type = call->count ? lang_dynamic_type(call->targs[0], call->args[0].p) : call->targs[0];
    const char *name = lang_type_name(type);
    uint64_t fields[] = {lang_new_string(name, strlen(name)), type->serial};
    memcpy(lang_result(call), fields, sizeof fields);
}

void native_pass_time(LangCall *call) {
    if (call->args[0].i > 0) simulated_nanoseconds += call->args[0].u;
    call->result.u = simulated_nanoseconds;
}

void native_swap_bytes(LangCall *call) {
    uint64_t size = call->args[2].u;
    void *first = heap_copy(lang_read(call->args[0].p, size), (size_t)size);
    const void *second = lang_read(call->args[1].p, size);
    memmove(lang_write(call->args[0].p, size), second, (size_t)size);
    memcpy(lang_write(call->args[1].p, size), first, (size_t)size);
    heap_free(first);
}

_Static_assert(TYPE_BOOL == 1 && TYPE_ULLONG == 12 && TYPE_DOUBLE == 14 && TYPE_NULLPTR == 15 && TYPE_POINTER == 17 &&
                   TYPE_LVALUE_REF == 18 && TYPE_RVALUE_REF == 19 && TYPE_ARRAY == 20 && TYPE_FUNCTION == 21 &&
                   TYPE_MEMBER == 28 && LANG_COPY == 1 && LANG_MOVE == 2 && LANG_DESTROY == 5 && LANG_TRIVIAL == 1,
               "the traits of library/std/traits.hpp spell these numbers out");
