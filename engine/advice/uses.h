// What the uses of an undeclared name show it to be. The parser stops at the first, so the rest are known only as
// tokens.
#pragma once

#include "advice/words.h"

enum { MOST_MEMBERS = 16 };

typedef struct Uses {
    const char *name;
    const char *world; // what the snippet calls its world
    bool is_c;

    bool is_type, is_enum;
    bool has_data;   // a value of the type is made or read
    bool is_defined; // the snippet has the struct
    bool is_callback, is_query;
    bool is_called; // a function or a system, which only its author can write
    bool is_entity;
    bool is_subject;  // of a call, as in `e.add(Likes, bob)` and `ecs_add_pair(world, e, Likes, bob)`
    bool needs_label; // the entity's name is asked for

    int value_count; // the most values that braces give it
    const char *value_types[MOST_MEMBERS];
    const char *members[MOST_MEMBERS]; // fields, constants, or the terms of a query
    int member_count;
} Uses;

Uses find_uses(const Word *words, const char *name, bool is_c);
// Unless it is there already, or there is no room.
void add_member(Uses *uses, const char *name);
