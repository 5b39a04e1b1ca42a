// The lives of objects while running: variables, temporaries, statics, new and delete, and special members.
#include "lang/run/eval.h"

static LangPtr slot_address(const uint8_t *slot) {
    LangPtr address;
    memcpy(&address, slot, sizeof address);
    return address;
}

static void set_slot_address(uint8_t *slot, LangPtr address) { memcpy(slot, &address, sizeof address); }

LangPtr local_address(Variable *variable, uint8_t *slot) {
    if (!slot_address(slot)) set_slot_address(slot, new_local_block(variable, slot + SLOT_HEADER));
    return slot_address(slot);
}

static __attribute__((noinline)) void apply_preset(Variable *variable) {
    Position position = here;
    evaluate_alone(variable->preset, variable->owner->frame_size);
    here = position;
}

LangPtr static_address(Variable *variable) {
    if (variable->address) return variable->address;
    if (variable->name && variable->definedness == ONLY_DECLARED) {
        const Diagnostic *postponed = map_get(&program.postponed_names, variable->name);
        if (postponed) stop_aborted_with(postponed);
        stop_with_error(CODE_MISSING_DEFINITION, "Define it outside the class, or declare it `inline`.",
                        "`%s` is declared but never defined", name_text(variable->name));
    }
    variable->address = new_block(BLOCK_STATIC, heap_alloc(variable->size), variable->size, variable);
    if (variable->is_thread_local) note_thread_local(variable);
    if (variable->constancy == CONSTANT_GIVEN)
        lang_store(variable->type, variable->address, (LangValue){.u = variable->constant});
    else if (variable->initializer)
        invoke_function(variable->initializer, NULL, 0, NULL);
    else if (variable->preset)
        apply_preset(variable);
    share_block(variable->address, true);
    return variable->address;
}

void end_life(Variable *variable, uint8_t *slot) {
    if (variable->storage == STORED_STATIC) return;
    if (variable->needs_destructor && variable->placement != IS_RESULT)
        lang_special(variable->type, LANG_DESTROY, local_address(variable, slot), 0);
    LangPtr address = slot_address(slot);
    if (!address) return;
    if (variable->placement != IS_RESULT) end_block(&machine.blocks.items[address >> 32 & BLOCK_INDEX_MASK], NULL);
    set_slot_address(slot, 0);
}

void end_lives_from(int mark) { end_lives(mark); }

// This is free, since which variables are listed depends on what is recorded and what is compiled.
void make_room_to_live(void) {
    int work = work_left;
    VEC_ADD(machine.living);
    machine.living.count--;
    work_left = work;
}

void note_built_part(Type *type, LangPtr object) {
    if (program.has_exceptions) VEC_PUSH(machine.parts, (BuiltPart){type, object, machine.living.count});
}

static void deallocate(Function *deallocator, Type *type, LangPtr memory) {
    invoke_function(deallocator, (LangValue[]){{.p = memory}, {.u = lang_size(type)}}, 0, NULL);
}

// Those that were finished since the newest variable began to live.
static void unwind_parts(int mark) {
    while (machine.parts.count > mark && VEC_LAST(machine.parts).living_count >= machine.living.count) {
        BuiltPart part = VEC_POP(machine.parts);
        if (part.is_memory) {
            Function *deallocator = checker.find_deallocator(part.type, false);
            if (deallocator) deallocate(deallocator, part.type, part.object);
        } else if (checker.ability(part.type, LANG_DESTROY) == LANG_NONTRIVIAL) {
            lang_special(part.type, LANG_DESTROY, part.object, 0);
        }
    }
}

// A result that was being built in place, and the members that a constructor had finished, have no other owner.
void unwind_lives(int mark, int parts_mark) {
    for (unwind_parts(parts_mark); machine.living.count > mark; unwind_parts(parts_mark)) {
        Living living = VEC_POP(machine.living);
        Variable *variable = living.variable;
        if (variable->guarded)
            lang_special(variable->guarded, LANG_DESTROY, slot_address(living.slot + SLOT_HEADER), 0);
        if (variable->placement == IS_RESULT && variable->needs_destructor)
            lang_special(variable->type, LANG_DESTROY, slot_address(living.slot), 0);
        end_life(variable, living.slot);
    }
}

// Variables that the full expression declared, and temporaries bound to them, live on.
void end_temporaries(int mark) {
    for (int i = machine.living.count - 1; i >= mark; i--) {
        Living living = machine.living.items[i];
        if (living.variable->storage == STORED_TEMPORARY) end_life(living.variable, living.slot);
    }
    for (int i = mark; i < machine.living.count; i++)
        if (machine.living.items[i].variable->storage != STORED_TEMPORARY)
            machine.living.items[mark++] = machine.living.items[i];
    machine.living.count = mark;
}

void lang_destroy_at_exit(LangType *type, LangPtr object) {
    Variable *variable = NEW(Variable);
    *variable = (Variable){.type = type, .address = object};
    VEC_PUSH(machine.statics, variable);
}

void end_statics(void) {
    while (machine.statics.count) {
        Variable *variable = VEC_POP(machine.statics);
        lang_special(variable->type, LANG_DESTROY, variable->address, 0);
    }
}

static LangPtr declare_static(const Node *node) {
    Variable *variable = node->variable;
    LangPtr address = static_address(variable);
    if (variable->has_started) return address;
    // Other threads wait for a static's initialiser, so it is no race.
    share_block(address, false);
    if (variable->starts_unwritten) memset(lang_write(address, variable->size), LANG_UNWRITTEN, variable->size);
    uint64_t value = node->init ? evaluate(node->init, address) : 0;
    if (node->init && variable->kind) lang_store(variable->type, address, (LangValue){.u = value});
    // If the initialiser throws, the next pass tries it again.
    variable->has_started = true;
    share_block(address, true);
    bool ends_with_thread = variable->is_thread_local && machine.thread;
    if (variable->needs_destructor && !ends_with_thread) VEC_PUSH(machine.statics, variable);
    if (variable->is_visible) begin_life(variable, NULL);
    return address;
}

// A life begins when its initialiser ends, so that objects are destroyed in the reverse order of their construction.
uint64_t evaluate_declare(const Node *node, LangPtr into) {
    Variable *variable = node->variable;
    if (variable->storage == STORED_STATIC) return declare_static(node);
    uint8_t *slot = machine.frame + variable->offset, *bytes = slot + SLOT_HEADER;
    if (variable->placement == IS_RESULT) set_slot_address(slot, into);
    if (variable->size <= 16)
        memset(bytes, LANG_UNWRITTEN, 8), memset(bytes + (variable->size > 8 ? 8 : 0), LANG_UNWRITTEN, 8);
    else
        spend((int)variable->size / 64), memset(bytes, LANG_UNWRITTEN, variable->size);
    if (node->init && variable->kind)
        write_scalar(variable->kind, bytes, evaluate(node->init, 0));
    else if (node->init)
        evaluate(node->init, local_address(variable, slot));
    begin_life(variable, slot);
    return node->category ? local_address(variable, slot) : 0;
}

uint64_t evaluate_new(const Node *node, LangPtr into) {
    int64_t count = node->length ? (int64_t)evaluate(node->length, into) : 1;
    uint64_t size = lang_size(node->subject);
    move_to(node);
    if (count < 0)
        stop_aborted(CODE_INVALID_ARGUMENT, NULL, "`new` is asked for an array of %lld elements", (long long)count);
    LangPtr p = lang_alloc(count > LIMIT_OBJECT_BYTES ? (uint64_t)count : size * (uint64_t)count);
    live_block(p)->kind = node->length ? BLOCK_NEW_ARRAY : BLOCK_NEW;
    int parts = machine.parts.count;
    if (node->listed) evaluate(node->listed, p);
    for (int64_t i = 0; node->builder && i < count; i++) {
        if (i >= node->listed_count) spend(2), evaluate(node->builder, p + (uint64_t)i * size);
        if (is_class(node->subject)) note_built_part(node->subject, p + (uint64_t)i * size);
    }
    machine.parts.count = parts;
    return p;
}

// If the constructor throws, the memory goes to the class's own `operator delete`.
void build_in_own_memory(const Node *node, LangPtr memory) {
    int parts = machine.parts.count;
    VEC_PUSH(machine.parts, (BuiltPart){node->declared, memory, machine.living.count, .is_memory = true});
    evaluate(node->builder, memory);
    machine.parts.count = parts;
}

// Whether destroying it runs nothing but the standard library, so that nobody can tell the order.
static bool ends_unseen(Type *type, Type *root, int depth) {
    while (type->kind == TYPE_ARRAY) type = type->target;
    bool is_list = type->kind == TYPE_PACK || (is_class(type) && type->scope->path);
    if (!is_list && !is_class(type)) return type->kind != TYPE_FUNCTION;
    Scope *scope = type->scope;
    if (!depth || (scope && (scope->is_dynamic || (scope->path ? strncmp(scope->path, "std::", 5) != 0
                                                               : scope->specials[LANG_DESTROY] != NULL))))
        return false;
    bool is_unseen = is_list || !scope->base || ends_unseen(scope->base, root, depth - 1);
    for (int i = 0; is_unseen && i < (is_list ? type->count : scope->fields.count); i++) {
        Type *part = is_list ? type->items[i] : scope->fields.items[i]->type;
        spend(1);
        is_unseen = part == root || ends_unseen(part, root, depth - 1);
    }
    return is_unseen;
}

// A long list is deleted node after node, since one inside the other would pass the nesting limit.
static void delete_in_turn(Type *type, LangPtr p) {
    VEC_PUSH(machine.doomed, ((TypedObject){type, p}));
    if (machine.doomed.count > 1) return;
    for (int i = 0; i < machine.doomed.count; i++) {
        TypedObject next = machine.doomed.items[i];
        lang_special(next.type, LANG_DESTROY, next.object, 0);
        lang_kill(next.object, "was deleted");
    }
    machine.doomed.count = 0;
}

uint64_t evaluate_delete(const Node *node, LangPtr into) {
    LangPtr p = evaluate(node->operand, into);
    if (!p) return 0;
    move_to(node);
    const Block *block = live_block(p);
    bool is_array = node->flags & NODE_OF_ARRAY;
    if (!block) stop_bad_pointer(p, 0);
    Type *type = node->subject;
    if (node->flags & NODE_VIRTUAL) type = whole_object(type, &p);
    bool asks_class = program.overloads_allocation && !(node->flags & NODE_QUALIFIED);
    Type *whole = type ? type : node->operand->type->target;
    Function *deallocator = asks_class ? checker.find_deallocator(whole, is_array) : NULL;
    if (deallocator) {
        lang_special(whole, LANG_DESTROY, p, 0);
        return deallocate(deallocator, whole, p), 0;
    }
    // What `::operator new` gives is such a block.
    bool is_raw = program.overloads_allocation && block->kind == BLOCK_OWNED;
    if ((uint32_t)p || (block->kind != BLOCK_NEW && block->kind != BLOCK_NEW_ARRAY && !is_raw))
        stop_aborted(CODE_INVALID_POINTER, "Only delete what `new` returned.",
                     "`delete` of a pointer that did not come from `new`");
    if (is_array != (block->kind == BLOCK_NEW_ARRAY))
        stop_aborted(CODE_UNDEFINED_BEHAVIOUR, "Use `delete[]` after `new[]`, and `delete` after `new`.",
                     "this `delete` does not match its `new`");
    if (type && !is_array && is_deeply_nested() && ends_unseen(type, type, 8)) return delete_in_turn(type, p), 0;
    if (type) {
        uint32_t size = lang_size(type);
        for (uint32_t i = is_array && size ? block->size / size : 1; i-- > 0;)
            lang_special(type, LANG_DESTROY, p + (uint64_t)i * size, 0);
    }
    lang_kill(p, "was deleted");
    return 0;
}

static void special_of_part(Type *type, LangSpecial special, LangPtr object, LangPtr from, int64_t offset) {
    if (special == LANG_MOVE && type->is_const) special = LANG_COPY;
    lang_special(type, special, lang_offset(object, offset), lang_offset(from, offset));
    if (special <= LANG_MOVE || special == LANG_VALUE_INIT) note_built_part(type, lang_offset(object, offset));
}

// What the compiler's own special member does: the base and then each field, or the reverse to destroy.
static void special_of_members(Scope *scope, LangSpecial special, LangPtr object, LangPtr from) {
    bool destroys = special == LANG_DESTROY;
    if (scope->unusual_specials >> special & 1)
        stop_aborted(
            CODE_UNSUPPORTED, "Write the class's own copy and move functions.",
            "copying or moving a `%s` would call a member's template, or pass a `mutable` member, which is not supported here",
            lang_type_name(scope->type));
    if (scope->base && !destroys) special_of_part(scope->base, special, object, from, 0);
    for (int i = 0; i < scope->fields.count; i++) {
        Symbol *field = scope->fields.items[destroys ? scope->fields.count - 1 - i : i];
        // A field's initialiser may call a virtual function.
        if (scope->is_dynamic && special == LANG_CONSTRUCT && field->initializer) stamp_object(scope->type, object);
        if (special == LANG_CONSTRUCT && field->initializer) {
            invoke_function(field->initializer, &(LangValue){.p = object}, 0, NULL);
            note_built_part(field->type, lang_offset(object, field->value));
        } else if (field->bit_width) {
            if (from && !destroys) copy_bits(field, lang_offset(object, field->value), lang_offset(from, field->value));
        } else if (!scope->is_union) {
            special_of_part(field->type, special, object, from, field->value);
        }
    }
    if (scope->base && destroys) lang_special(scope->base, special, object, from);
    if (scope->is_dynamic && special <= LANG_MOVE) stamp_object(scope->type, object);
}

void lang_special(Type *type, LangSpecial special, LangPtr object, LangPtr from) {
    static const char *const verbs[] = {"default-constructed", "copied", "moved", "assigned", "assigned", "destroyed"};
    LangAbility ability = checker.ability(type, special);
    bool zeroes = special == LANG_VALUE_INIT;
    if (zeroes) special = LANG_CONSTRUCT;
    if (ability == LANG_MISSING)
        stop_aborted(CODE_NOT_ALLOWED, NULL, "a `%s` cannot be %s", lang_type_name(type), verbs[special]);
    spend(SPECIAL_COST);
    if (is_class(type) && type->scope->copies_to_move >> special & 1) special--;
    Function *written = ability == LANG_NONTRIVIAL && is_class(type) ? checker.special_function(type, special) : NULL;
    bool is_array = type->kind == TYPE_ARRAY && ability == LANG_NONTRIVIAL;
    if (zeroes && !written && !is_array) memset(lang_write(object, data_size(type)), 0, data_size(type));
    if (ability == LANG_TRIVIAL) {
        if (special == LANG_CONSTRUCT || special == LANG_DESTROY) return;
        uint32_t size = data_size(type);
        const void *bytes = lang_read(from, size);
        memmove(lang_write(object, size), bytes, size);
        return;
    }
    int parts = machine.parts.count;
    nest();
    if (special == LANG_DESTROY && !is_array && type->scope->is_dynamic) stamp_object(type, object);
    if (written) invoke_function(written, (LangValue[]){{.p = object}, {.p = from}}, 0, NULL);
    for (int i = 0; is_array && i < type->count; i++)
        special_of_part(type->target, zeroes ? LANG_VALUE_INIT : special, object, from,
                        (int64_t)(special == LANG_DESTROY ? type->count - 1 - i : i) * lang_size(type->target));
    if (!is_array && (!written || special == LANG_DESTROY)) special_of_members(type->scope, special, object, from);
    machine.parts.count = parts;
    unnest();
}
