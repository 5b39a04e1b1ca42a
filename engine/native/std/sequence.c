// Indexing and growing std::vector, array and span.
#include "native/std/std.h"

#include <string.h>

static void give_item(LangCall *call, Span span, const char *container) {
    if (call->args[0].u >= span.size)
        stop_aborted(CODE_OUT_OF_RANGE, NULL, "index %lld is out of range for %s of size %llu",
                     (long long)call->args[0].i, container, (unsigned long long)span.size);
    call->result.p = lang_offset(span.data, (int64_t)(call->args[0].u * lang_size(call->self_type->items[0])));
}

void native_vector_item(LangCall *call) { give_item(call, read_span(call->self), "a vector"); }

void native_vector_bit(LangCall *call) {
    void *reference = lang_result(call);
    LangValue result = call->result;
    native_vector_item(call);
    memcpy(reference, &call->result.p, sizeof(LangPtr));
    call->result = result;
}

void native_span_item(LangCall *call) { give_item(call, read_span(call->self), "a span"); }

void native_array_item(LangCall *call) {
    give_item(call, (Span){call->self, (uint64_t)call->self_type->items[1]->number}, "an array");
}

void native_expose(LangCall *call) {
    call->result.p = read_span(call->self).data;
    lang_truncate(call->result.p, call->args[0].u * lang_size(call->self_type->items[0]));
}

void native_spare_slot(LangCall *call) {
    struct {
        Span span;
        uint64_t capacity;
    } vector;
    memcpy(&vector, lang_read(call->self, sizeof vector), sizeof vector);
    call->result.p = 0;
    if (vector.span.size >= vector.capacity) return;
    uint64_t item_size = lang_size(call->self_type->items[0]);
    call->result.p = lang_offset(vector.span.data, (int64_t)(vector.span.size++ * item_size));
    lang_truncate(vector.span.data, vector.span.size * item_size);
    memcpy(lang_write(call->self, sizeof vector), &vector, sizeof vector);
}
