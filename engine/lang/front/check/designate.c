#include "lang/front/check/designate.h"

#include "lang/front/check/convert.h"
#include "lang/front/check/initialize.h"
#include "lang/front/check/scope.h"
#include "lang/front/parse/reader.h"
#include "lang/model/type.h"
#include "lang/run/eval.h"

// An object that is being filled, and which of its parts comes next.
typedef struct Cursor {
    Type *type;
    int64_t offset, index;
} Cursor;

// From the object that the braces belong to, down to the one whose braces were left out.
typedef VEC(Cursor) Cursors;

typedef struct Part {
    Type *type;
    int64_t offset;
    Symbol *field; // NULL for an element
} Part;

static bool has_parts(const Type *type) { return is_class(type) || type->kind == TYPE_ARRAY; }

static bool is_full(const Cursor *cursor) {
    Type *type = cursor->type;
    return is_class(type) ? cursor->index >= type->scope->fields.count
                          : type->count >= 0 && cursor->index >= type->count;
}

static Part next_part(const Cursor *cursor) {
    Type *type = cursor->type;
    if (!is_class(type)) return (Part){type->target, cursor->offset + cursor->index * lang_size(type->target), NULL};
    Symbol *field = type->scope->fields.items[cursor->index];
    return (Part){field->type, cursor->offset + field->value, field};
}

static void enter_part(Cursors *cursors) {
    Part part = next_part(&VEC_LAST(*cursors));
    spend(4);
    VEC_PUSH(*cursors, (Cursor){part.type, part.offset, 0});
}

static void pass_part(Cursors *cursors) {
    for (;; cursors->count--) {
        Cursor *cursor = &VEC_LAST(*cursors);
        cursor->index = is_class(cursor->type) && cursor->type->scope->is_union ? INT32_MAX : cursor->index + 1;
        if (cursors->count == 1 || !is_full(cursor)) return;
    }
}

static void choose_field(Cursors *cursors, Name name) {
    Cursor *cursor = &VEC_LAST(*cursors);
    if (!is_class(cursor->type))
        fail(CODE_UNKNOWN_MEMBER, "`%s` has no fields, so it has no `.%s`", lang_type_name(cursor->type),
             name_text(name));
    lang_size(cursor->type);
    for (cursor->index = 0; !is_full(cursor); cursor->index++) {
        Symbol *field = next_part(cursor).field;
        spend(1);
        if (field->name == name) return;
        // The fields of an unnamed struct or union are named as if they were this one's.
        if (!field->name && is_class(field->type) && find_declared(field->type->scope, name))
            return enter_part(cursors), choose_field(cursors, name);
    }
    fail_unknown(cursor->type->scope, name);
}

// Moves to the part that the designators name, and gives the value after them.
static Node *follow_designators(Cursors *cursors, Node *item) {
    for (cursors->count = 1;; enter_part(cursors)) {
        Cursor *cursor = &VEC_LAST(*cursors);
        move_to(item);
        if (item->name) {
            choose_field(cursors, item->name);
        } else {
            cursor->index = (int64_t)item->value;
            if (cursor->type->kind != TYPE_ARRAY || item->value > LIMIT_OBJECT_BYTES || is_full(cursor))
                fail(CODE_UNKNOWN_MEMBER, "`%s` has no element %lld", lang_type_name(cursor->type),
                     (long long)item->value);
        }
        if ((item = item->operand)->op != N_DESIGNATED) return item;
    }
}

static bool fills_whole(Node *item, Type *type) {
    return !has_parts(type) || item->op == N_BRACES ||
           (is_class(type) ? item->type->plain == type->plain : converts(item, type));
}

static bool has_effects(const Node *node) {
    if (!node) return false;
    if (node->op == N_CALL || node->op == N_ASSIGN || node->op == N_UPDATE || node->op == N_SET_BITS) return true;
    nest();
    bool has_any = false;
    for (int i = 0; !has_any && i < child_count(node); i++) has_any = has_effects(child_at(node, i));
    unnest();
    return has_any;
}

// Appends the item, or one for each index of the ranges in its designators.
static void spread_ranges(Nodes *items, Node *item) {
    Node *range = item;
    while (range->op == N_DESIGNATED && !range->right) range = range->operand;
    if (range->op != N_DESIGNATED) {
        VEC_PUSH(*items, item);
        return;
    }
    if (has_effects(range))
        fail(CODE_UNSUPPORTED, "a range of elements whose value has side effects is not supported here");
    for (int64_t index = (int64_t)range->value; index <= (int64_t)range->right->value; index++) {
        Node *copy = NULL, **last = &copy;
        for (Node *from = item; from != range; from = from->operand, last = &(*last)->operand)
            *last = heap_copy(from, sizeof *from);
        *last = heap_copy(range, sizeof *range);
        (*last)->value = (uint64_t)index;
        (*last)->right = NULL;
        spend(4);
        spread_ranges(items, copy);
    }
}

// Gives how many of the object's parts the list reaches.
static int64_t fill(Nodes *steps, Node *list, Type *type, int64_t offset) {
    Cursors cursors = {0};
    Nodes items = {0};
    for (int i = 0; i < list->count; i++) spread_ranges(&items, list->items[i]);
    int64_t reached = 0;
    VEC_PUSH(cursors, (Cursor){type, offset, 0});
    descend();
    for (int i = 0; i < items.count; i++, pass_part(&cursors)) {
        Node *item = items.items[i];
        if (item->op == N_DESIGNATED) item = follow_designators(&cursors, item);
        move_to(item);
        for (; !is_full(&VEC_LAST(cursors)) && !fills_whole(item, next_part(&VEC_LAST(cursors)).type);
             enter_part(&cursors)) {
        }
        if (is_full(&VEC_LAST(cursors))) {
            if (VEC_LAST(cursors).type->kind == TYPE_ARRAY && !VEC_LAST(cursors).type->count)
                fail(CODE_UNSUPPORTED, "an initialiser for a flexible array member is not supported here");
            warn(CODE_LIKELY_MISTAKE, "Remove it.", "there are too many values for `%s`, so this one is ignored",
                 lang_type_name(type->plain));
            break;
        }
        Part part = next_part(&VEC_LAST(cursors));
        bool is_text = item->op == N_BRACES && item->count == 1 && part.type->kind == TYPE_ARRAY &&
                       item->items[0]->flags & NODE_STRING && converts(item->items[0], part.type);
        bool is_revisited = cursors.items[0].index < reached;
        if (cursors.items[0].index >= reached) reached = cursors.items[0].index + 1;
        if (item->op == N_BRACES && has_parts(part.type) && !is_text) {
            // Braces give the whole part its value, whatever an earlier designator put there.
            if (is_revisited)
                VEC_PUSH(*steps, placed_at(initialize_default(part.type, LANG_VALUE_INIT), part.type, part.offset, 1));
            fill(steps, item, part.type, part.offset);
            continue;
        }
        Node *value = convert_to(is_text ? item->items[0] : item, part.type->plain, CONVERT_IMPLICIT);
        VEC_PUSH(*steps, part.field ? placed_field(value, part.field, part.offset - part.field->value)
                                    : placed_at(value, part.type, part.offset, 1));
    }
    ascend();
    VEC_FREE(cursors);
    VEC_FREE(items);
    return reached;
}

Node *initialize_as_c(Node *list, Type *type) {
    Nodes steps = {0};
    Position position = here;
    VEC_ADD(steps);
    int64_t reached = fill(&steps, list, type, 0);
    here = position;
    if (type->kind == TYPE_ARRAY && type->count < 0) type = array_of(type->target, reached);
    steps.items[0] = initialize_default(type, LANG_VALUE_INIT);
    return list_node(N_SEQUENCE, type, steps);
}
