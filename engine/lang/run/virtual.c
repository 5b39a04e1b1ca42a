// What an object really is: virtual calls and dynamic_cast. Each dynamic part of an object holds a handle to a Stamp.
#include "lang/run/eval.h"

typedef struct Stamp {
    Type *whole;
    int64_t offset; // of the part that holds it
    LangPtr handle;
} Stamp;

static const char stamp_tag;

static void stamp_part(Type *whole, Type *part, LangPtr object, int64_t offset) {
    Symbol *other;
    for (int64_t done = -1; part && part->scope->is_dynamic; part = part->scope->base) {
        for (int i = 0; (other = further_base(part, i)); i++)
            stamp_part(whole, other->type, object, offset + other->value);
        if (done == part->scope->vtable_offset) continue;
        done = part->scope->vtable_offset;
        uint64_t key = (uint64_t)whole->serial << 32 | (uint64_t)offset;
        Stamp *stamp = map_get(&machine.stamps, key);
        if (!stamp) {
            map_put(&machine.stamps, key, stamp = heap_copy(&(Stamp){whole, offset}, sizeof *stamp));
            stamp->handle = lang_handle(stamp, &stamp_tag);
        }
        memcpy(lang_write(lang_offset(object, offset + done), sizeof(LangPtr)), &stamp->handle, sizeof(LangPtr));
    }
}

void stamp_object(Type *type, LangPtr object) { stamp_part(type->plain, type->plain, object, 0); }

uint64_t evaluate_stamp(const Node *node, LangPtr into) { return stamp_object(node->subject, into), 0; }

Type *whole_object(Type *type, LangPtr *object) {
    LangPtr handle;
    memcpy(&handle, lang_read(lang_offset(*object, type->scope->vtable_offset), sizeof handle), sizeof handle);
    const Block *block = live_block(handle);
    if (!block || block->bytes != (const uint8_t *)&stamp_tag)
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR,
                     "An object with virtual functions must be constructed, not zeroed or left unwritten.",
                     "the class of this `%s` is unknown, since its constructor has not run",
                     lang_type_name(type->plain));
    const Stamp *stamp = block->owner;
    *object = lang_offset(*object, -stamp->offset);
    return stamp->whole;
}

Type *lang_dynamic_type(Type *type, LangPtr object) { return whole_object(type, &object); }

Function *dispatch(Function *function, LangPtr *object) {
    LangPtr part = *object;
    Type *whole = whole_object(function->owner, object);
    const Overrider *overrider = checker.find_overrider(whole, function, (int32_t)(part - *object));
    Function *chosen = overrider->function;
    if (chosen->is_pure)
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR,
                     "In a base class's constructor or destructor, a virtual call does not reach the derived class.",
                     "the pure virtual function `%s` is called", function_title(chosen));
    *object = lang_offset(*object, overrider->offset);
    return chosen;
}

uint64_t evaluate_downcast(const Node *node, LangPtr into) {
    LangPtr object = evaluate(node->operand, into);
    move_to(node);
    Type *whole = object ? whole_object(node->declared, &object) : NULL;
    if (whole && node->subject->kind == TYPE_VOID) return object;
    return whole && lang_derives(whole, node->subject) ? lang_offset(object, base_offset(whole, node->subject)) : 0;
}
