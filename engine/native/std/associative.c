// Searching std::map and std::set. library/std/associative.hpp describes their nodes.
#include "native/std/std.h"

#include <string.h>

static LangPtr load_pointer(LangPtr place) {
    LangPtr pointer;
    memcpy(&pointer, lang_read(place, sizeof pointer), sizeof pointer);
    return pointer;
}

static int64_t compare_keys(LangType *type, LangPtr a, LangPtr b) {
    if (type->kind == TYPE_CLASS) return compare_chars(chars_at(a), chars_at(b));
    LangValue x = lang_load(type, a), y = lang_load(type, b);
    return is_signed(type) ? (x.i > y.i) - (x.i < y.i) : (x.u > y.u) - (x.u < y.u);
}

// The search of a tree whose keys are integers or strings in their usual order, which most are.
void native_plain_bound(LangCall *call) {
    LangType *key = call->self_type->items[0];
    call->result.p = load_pointer(call->self);
    for (LangPtr node = load_pointer(lang_offset(call->result.p, NODE_CHILDREN)); node;) {
        spend(6);
        bool is_before = compare_keys(key, lang_offset(node, NODE_ELEMENT), call->args[0].p) < call->args[1].i;
        if (!is_before) call->result.p = node;
        node = load_pointer(lang_offset(node, NODE_CHILDREN + (is_before ? (int)sizeof node : 0)));
    }
}
