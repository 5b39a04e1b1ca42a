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

// The parts of an object that are of the class `wanted`.
typedef struct Targets {
    Type *wanted, *source;
    int64_t source_offset;
    int count;
    int64_t last;   // the offset of one of them
    int64_t holder; // of the one that the source is a part of, or -1
} Targets;

// Whether the source is in this part.
static bool find_targets(Targets *targets, Type *part, int64_t offset) {
    bool has_source = part == targets->source && offset == targets->source_offset;
    spend(1);
    for (int i = 0; direct_base(part, i); i++)
        has_source |= find_targets(targets, direct_base(part, i), offset + direct_base_offset(part, i));
    if (part != targets->wanted) return has_source;
    targets->count++;
    targets->last = offset;
    if (has_source) targets->holder = offset;
    return has_source;
}

// Down to the class that the part belongs to, or else across to one that the object has just once.
uint64_t evaluate_downcast(const Node *node, LangPtr into) {
    LangPtr part = evaluate(node->operand, into), object = part;
    if (!part) return 0;
    move_to(node);
    Type *whole = whole_object(node->declared, &object);
    if (node->subject->kind == TYPE_VOID) return object;
    Targets targets = {node->subject, node->declared, (int32_t)(part - object), .holder = -1};
    find_targets(&targets, whole, 0);
    if (targets.holder >= 0 && derives_publicly(node->subject, node->declared))
        return lang_offset(object, targets.holder);
    return targets.count == 1 && derives_publicly(whole, node->declared) && derives_publicly(whole, node->subject)
               ? lang_offset(object, targets.last)
               : 0;
}
