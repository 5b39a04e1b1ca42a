// Hands the decoding of images, fonts, sounds and models to the host, in web/engine/media.
#include "lang/lang.h"

#include <string.h>

// As library/raylib/system/memory.hpp has it.
typedef struct Answer {
    LangPtr bytes;
    int32_t size, refusal, numbers[4];
} Answer;

// The host works on about this many bytes in the time of one unit of work.
enum { BYTES_A_UNIT = 16 };

#ifdef __EMSCRIPTEN__
// Fills in an Answer from its size on, and keeps the bytes for the next call.
__attribute__((import_module("host"), import_name("do_job"))) void
host_do_job(const char *name, const void *bytes, int size, const void *numbers, int count, int32_t *results);
__attribute__((import_module("host"), import_name("take_answer"))) void host_take_answer(void *into);
#else
static void host_do_job(const char *name, const void *bytes, int size, const void *numbers, int count,
                        const int32_t *results) {
    (void)bytes, (void)size, (void)numbers, (void)count, (void)results;
    stop_with_error(CODE_UNSUPPORTED, NULL, "the job \"%s\" needs the engine's WebAssembly build", name);
}
static void host_take_answer(const void *into) { (void)into; }
#endif

void native_ask_host(LangCall *call) {
    int size = (int)call->args[2].i, count = (int)call->args[4].i;
    const void *bytes = size ? lang_read(call->args[1].p, (uint32_t)size) : NULL;
    const void *numbers = count ? lang_read(call->args[3].p, (uint32_t)count * sizeof(int32_t)) : NULL;
    Answer answer = {0};
    host_do_job(lang_string(call->args[0].p, NULL), bytes, size, numbers, count, &answer.size);
    spend((size + answer.size) / BYTES_A_UNIT);
    answer.bytes = lang_alloc((uint64_t)answer.size);
    void *into = lang_write(answer.bytes, (uint64_t)answer.size);
    host_take_answer(into);
    lang_accept_bytes(into, (size_t)answer.size);
    memcpy(lang_write(call->args[5].p, sizeof answer), &answer, sizeof answer);
}
