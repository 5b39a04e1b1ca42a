// flecs for scenarios: the library that joins the language to the ECS. This is all that the rest of the engine uses.
#pragma once

#include "ecs/ecs.h"
#include "lang/inspect.h"

// Give it to lang_check.
// With the headers of the build in use.
const LangHost *bind_host(void);

// Call once per run, before lang_check. The build, observer order and listener of every world come from ecs_start.
void bind_start(const LangOptions *options);

// Appends any cell's value, such as `{x: 10, y: ?}`. Never stops the run and never runs scenario code.
void bind_render(Text *out, const ecs_value *value);
// Reports writes to memory that a component owns. While recording, call it before each statement and return.
void bind_report_owned_writes(bool is_charged);
// The program's first read of `value` reaches LangListener.read. NULL ends that. With `words`, see lang_probe_words.
void bind_probe(const ecs_value *value, uint64_t *words);
// A value as the program sees it. It has no bytes for NULL and for flecs's own components.
LangPart bind_part_of(const ecs_value *value);
const ecs_value *bind_value_of_view(const void *owner);
void bind_note_write(const ecs_value *value);
// Whether the entity is in the table of a result that the program holds an iterator to.
bool bind_is_iterated(ecs_world *world, ecs_id entity);
// The entity of which this is the place in such an iterator's `entities`, or 0.
ecs_id bind_row_listed_at(LangPtr item, ecs_world **world);
// The id in an object of type flecs::entity_view, or of one derived from it; 0 for any other. Never stops the run.
ecs_id bind_entity_in(LangType *type, const void *bytes);
