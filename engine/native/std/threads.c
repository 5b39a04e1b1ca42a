// What is behind <atomic>, <mutex> and <thread>. Threads take turns here, so all that these add is to say which
// accesses are no race.
#include "lang/threads.h"

#include <string.h>

void native_thread_number(LangCall *call) { call->result.i = lang_thread() + 1; }
void native_hold_mutex(LangCall *call) { lang_hold_mutex(call->args[0].p, call->args[1].u); }

void native_copy_atomically(LangCall *call) {
    bool was_noting = lang_note_accesses(false);
    const void *from = lang_read(call->args[1].p, call->args[2].u);
    memmove(lang_write(call->args[0].p, call->args[2].u), from, (size_t)call->args[2].u);
    lang_note_accesses(was_noting);
}

void native_add_atomically(LangCall *call) {
    bool was_noting = lang_note_accesses(false);
    LangType *type = call->result_type;
    lang_store(type, call->args[0].p, (LangValue){.u = lang_load(type, call->args[0].p).u + call->args[1].u});
    call->result = lang_load(type, call->args[0].p);
    lang_note_accesses(was_noting);
}
