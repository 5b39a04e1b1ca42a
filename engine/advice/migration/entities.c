// Rewrites of what made an entity with its ids in one call: the entity is made, and the ids are added after it.
#include "advice/migration/receiver.h"
#include "advice/migration/rewriters.h"
#include "base/text.h"

#include <string.h>

#define BUILT_IN                                                                                                       \
    "Prefab Disabled ChildOf IsA DependsOn With OneOf OnInstantiate Inherit DontInherit OnDelete OnDeleteTarget Remove Delete Panic Exclusive Acyclic Traversable Transitive Reflexive Symmetric Final Inheritable Singleton PairIsTag CanToggle Sparse DontFragment OrderedChildren Trait Relationship Target Module"

// The macro of flecs that declares the name where this word can see it, or NULL.
static const Word *declaring_macro(const Word *name) {
    for (const Word *word = name - 1, *scope = name; word->id != T_END; word--, spend(1)) {
        if (word->depth < scope->depth) scope = word;
        const Word *macro = word->id == name->id ? opener_around(word) - 1 : NULL;
        if (!macro || macro->depth != scope->depth || !is(macro, "ECS_*")) continue;
        if (is(macro, "*_DECLARE") ||
            (is(macro, "ECS_COMPONENT ECS_TAG ECS_ENTITY ECS_PREFAB") && place_in_list(word) == 1))
            return macro;
    }
    return NULL;
}

// The entity that a name in the macro's list stands for. flecs looked it up by that name.
static const char *entity_named(const char *world, const Word *first, const Word *last) {
    const Word *macro = first == last ? declaring_macro(first) : NULL;
    if (macro) return is(macro, "ECS_COMPONENT*") ? format_string("ecs_id(%s)", first->text) : first->text;
    if (first == last && is(first, "Override")) return "EcsCopy";
    if (first == last && is(first, BUILT_IN)) return format_string("Ecs%s", first->text);
    return format_string("ecs_lookup(%s, \"%s\")", world, text_of(first, last));
}

static const char *id_named(const char *world, const Word *first, const Word *last) {
    if (is(first, "auto_override toggle") && is(first + 1, "|"))
        return format_string("%s | %s", is(first, "toggle") ? "ECS_TOGGLE" : "ECS_AUTO_OVERRIDE",
                             id_named(world, first + 2, last));
    const Word *target = first->id == P_LPAREN ? item_at(first, 1) : NULL;
    if (!target) return entity_named(world, first, last);
    return format_string("ecs_pair(%s, %s)", entity_named(world, first + 1, target - 2),
                         entity_named(world, target, last - 1));
}

bool entity_macro_to_tag(Site *site) {
    const Word *macro = site->word, *opener = macro + 1;
    const Word *name = opener->id == P_LPAREN ? item_at(opener, 1) : NULL, *item;
    if (!name) return true;
    const char *world = text_of(opener + 1, name - 2);
    Text text = {0};
    text_format(&text, "%s(%s, %s)", is(macro, "*_DEFINE") ? "ECS_TAG_DEFINE" : "ECS_TAG", world, name->text);
    if (is(macro, "ECS_PREFAB*")) text_format(&text, "; ecs_add_id(%s, %s, EcsPrefab)", world, name->text);
    for (int i = 2; (item = item_at(opener, i)); i++)
        if (!is(item, "0"))
            text_format(&text, "; ecs_add_id(%s, %s, %s)", world, name->text,
                        id_named(world, item, item_end(item) - 1));
    replace_words(site, macro, closer_of(opener), text_string(&text));
    return true;
}

// From its `.` to the end of its value, with a comma on one side.
static void drop_initialiser(Site *site, const Word *field) {
    const Word *end = item_end(field);
    bool is_first = field[-2].id != P_COMMA;
    replace_words(site, field - 1 - !is_first, is_first && end->id == P_COMMA ? end : end - 1, "");
}

bool add_after_entity(Site *site) {
    const Word *field = site->word, *call = description_around(field), *ids = field + 3, *item;
    if (!call || !is(call, "ecs_entity") || field[1].id != P_ASSIGN) return call && is(call, "ecs_entity_desc_t");
    if (!is(field + 2, "ecs_ids") || !item_at(ids, 0)) return true;
    const Word *end = closer_of(call + 1), *outer = description_around(call), *first = item_at(ids, 0);
    if (outer && is(outer, "ecs_system*") && is(first, "ecs_dependson") && !item_at(ids, 1)) {
        drop_initialiser(site, field);
        insert_after(site, end, format_string(", .phase = %s", text_of(first + 2, closer_of(first + 1) - 1)));
    } else if (call[-1].id == P_ASSIGN && is_name(call - 2) && !is(call - 3, ". ->") && end[1].id == P_SEMICOLON) {
        const char *world = text_of(call + 2, item_end(call + 2) - 1);
        drop_initialiser(site, field);
        for (int i = 0; (item = item_at(ids, i)); i++)
            insert_after(
                site, end + 1,
                format_string(" ecs_add_id(%s, %s, %s);", world, call[-2].text, text_of(item, item_end(item) - 1)));
    }
    return true;
}

bool is_of_entity_description(Site *site) {
    const Word *call = description_around(site->word);
    return call && is(call, "ecs_entity ecs_entity_desc_t");
}

bool takes_callback(Site *site) {
    const Word *opener = call_opener(site->word);
    for (int i = 0; opener && item_at(opener, i); i++)
        if (item_at(opener, i)->id == P_LBRACKET) return true;
    return false;
}

bool names_scope_alone(Site *site) {
    const Word *opener = site->word + 1;
    return opener->id == P_LPAREN && item_at(opener, 0) && !item_at(opener, 1);
}
