// thread_local variables. A Variable holds the instance of the running thread, and the others wait here.
#include "lang/threads.h"

#include "lang/run/eval.h"

typedef struct {
    Variable *variable;
    LangPtr address;
    bool has_started;
} Instance;

typedef struct Thread {
    VEC(Instance) instances; // in the order in which they were first used
} Thread;

static Thread *thread_at(int32_t thread) {
    if (thread >= machine.threads.count) VEC_RESIZE(machine.threads, thread + 1);
    if (!machine.threads.items[thread]) machine.threads.items[thread] = NEW(Thread);
    return machine.threads.items[thread];
}

int32_t lang_thread(void) { return machine.thread; }

void note_thread_local(Variable *variable) {
    Thread *thread = thread_at(machine.thread);
    VEC_PUSH(thread->instances, (Instance){variable});
}

void lang_switch_thread(int32_t to) {
    if (to == machine.thread) return;
    const Thread *leaving = thread_at(machine.thread), *entering = thread_at(to);
    for (int i = 0; i < leaving->instances.count; i++) {
        Variable *variable = leaving->instances.items[i].variable;
        leaving->instances.items[i] = (Instance){variable, variable->address, variable->has_started};
        variable->address = 0;
        variable->has_started = false;
    }
    for (int i = 0; i < entering->instances.count; i++) {
        Instance instance = entering->instances.items[i];
        instance.variable->address = instance.address;
        instance.variable->has_started = instance.has_started;
    }
    machine.thread = to;
}

void lang_end_threads(void) {
    for (int32_t ending = 1; !machine.thread && ending < machine.threads.count; ending++) {
        Thread *thread = thread_at(ending);
        lang_switch_thread(ending);
        while (thread->instances.count) {
            Variable *variable = VEC_POP(thread->instances).variable;
            if (variable->has_started && variable->needs_destructor)
                lang_special(variable->type, LANG_DESTROY, variable->address, 0);
            Block *block = live_block(variable->address);
            heap_free(block->bytes);
            end_block(block, "was a thread_local variable of a thread that ended");
            variable->address = 0;
            variable->has_started = false;
        }
        lang_switch_thread(0);
    }
}
