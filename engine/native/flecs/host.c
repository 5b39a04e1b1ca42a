#include "native/flecs/host.h"

#include "native/flecs/missing.h"
#include "native/flecs/query/builder.h"
#include "native/flecs/state.h"
#include "native/flecs/value/cell.h"
#include "native/std/missing.h"

extern const LangSection std_sections[], flecs_sections[]; // the indexes of engine/library

static const LangLibrary libraries[] = {
    {std_sections, explain_missing_std}, {flecs_sections, explain_missing_flecs}, {0}};

const LangHost bind_host = {libraries, bind_cell_written, bind_cell_neighbour};

BindState bind_state;

void bind_start(void) {
    bind_state = (BindState){0};
    forget_builders();
}
