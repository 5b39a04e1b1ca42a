// The changes that need more than a pattern. Each is a Change's `rewriter`.
#pragma once

#include "advice/migration/site.h"

// calls.c
bool has_template_arguments(Site *site);
bool drop_call(Site *site);
bool drop_destruct(Site *site);
bool iter_to_run(Site *site);
bool group_id_to_call(Site *site);
bool gives_enum_pointer(Site *site);
bool gives_pointer(Site *site);
bool may_give_pointer(Site *site);
bool gives_reference(Site *site);
bool get_mut_to_ensure(Site *site);

// terms.c
bool singleton_to_source(Site *site);
bool is_past_last_term(Site *site);
bool detect_changes(Site *site);
bool dollar_to_source(Site *site);
bool lacks_relationship(Site *site);
bool is_traversal_flag(Site *site);
bool unwrap_filter(Site *site);
bool flags_to_id(Site *site);
bool move_trav(Site *site);
bool drop_field(Site *site);

// traits.c
bool make_inherited(Site *site);
bool make_toggleable(Site *site);
bool is_added_alone(Site *site);
bool split_union_in_c(Site *site);

// entities.c
bool entity_macro_to_tag(Site *site);
bool add_after_entity(Site *site);
bool is_of_entity_description(Site *site);
bool takes_callback(Site *site);
bool names_scope_alone(Site *site);

// staging.c; a Migration's `rework`
Edits through_stages(Corpus *corpus, bool is_begun);
