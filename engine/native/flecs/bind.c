// Joins the tables into the host that the language is given.
#include "native/flecs/bind.h"

#include "native/flecs/internal.h"
#include "native/flecs/query/libraries.h"

static const LangLibrary *const libraries[] = {
    &bind_core_library,  &bind_world_library, &bind_entity_library, &bind_access_library, &bind_component_library,
    &bind_table_library, &bind_event_library, &bind_string_library, &bind_c_library,      BIND_QUERY_LIBRARIES NULL,
};

const LangHost bind_host = {libraries, bind_macro, bind_cell_written, bind_cell_neighbour};

void bind_start(void) {
    bind_state = (BindState){0};
    bind_query_start();
}
