// <functional>.
#include "native/std/std.h"

#include <string.h>

// MurmurHash64A with libstdc++'s seed, which decides the order of an unordered container with string keys.
void native_hash_text(LangCall *call) {
    const uint64_t multiplier = 0xC6A4A7935BD1E995;
    Chars text = chars_arg(call, 0);
    uint64_t hash = 0xC70F6907 ^ text.length * multiplier;
    spend_bytes(text.length);
    for (uint32_t at = 0; at < text.length; at += 8) {
        uint64_t word = 0;
        bool is_whole = text.length - at >= 8;
        memcpy(&word, text.bytes + at, is_whole ? 8 : text.length - at);
        if (is_whole) {
            word *= multiplier;
            word = (word ^ word >> 47) * multiplier;
        }
        hash = (hash ^ word) * multiplier;
    }
    hash = (hash ^ hash >> 47) * multiplier;
    call->result.u = hash ^ hash >> 47;
}
