// Traits that components now need, to behave as they did.
#include "advice/migration/rewriters.h"
#include "base/text.h"

#include <string.h>

typedef struct Trait {
    const char *in_cpp;        // the arguments of `add`
    const char *c_call, *in_c; // the call, and its arguments after the component
} Trait;

static const Word *find_word(const Corpus *corpus, bool (*test)(const Word *, const char *), const char *name) {
    for (int file = 0; file < corpus->files.count; file++)
        for (const Word *word = corpus->files.items[file]; word->id != T_END; word++)
            if (test(word, name)) return word;
    return NULL;
}

static bool is_first_time(Site *site, const char *type, const Trait *trait) {
    uint64_t key = hash_bytes(type, strlen(type)) + hash_bytes(trait->in_c, strlen(trait->in_c));
    if (map_get(&site->corpus->done, key)) return false;
    map_put(&site->corpus->done, key, (void *)trait);
    return true;
}

// ---- C

static bool registers(const Word *word, const char *type) {
    return word[1].id == P_LPAREN && is(word, "ECS_COMPONENT ECS_COMPONENT_DEFINE ECS_TAG ECS_TAG_DEFINE") &&
           !strcmp(closer_of(word + 1)[-1].text, type);
}

// Straight after the component is registered, since a trait cannot change once it is in use.
static void give_in_c(Site *site, const Trait *trait) {
    const Word *type = item_at(site->word + 1, 2);
    const Word *macro = type ? find_word(site->corpus, registers, type->text) : NULL;
    if (!macro || !is_first_time(site, type->text, trait)) return;
    const char *world = text_of(macro + 2, item_end(macro + 2) - 1);
    insert_after(site, statement_end(macro),
                 format_string(" %s(%s, ecs_id(%s), %s);", trait->c_call, world, type->text, trait->in_c));
}

// ---- C++

static const char *component_of(const Word *call) {
    const Word *opener = call_opener(call), *last = opener ? opener + 1 : NULL;
    if (!opener || template_argument(call + 1, 1)) return NULL;
    if (call[1].id == P_LT) return is(call, "add") && opener[1].id != P_RPAREN ? NULL : template_argument(call + 1, 0);
    while (last[1].id == P_SCOPE) last += 2;
    return is_name(last) && is(last + 1, "{ (") && is(call, "set") ? text_of(opener + 1, last) : NULL;
}

// The link of a chain that makes its entity, through any variable.
static const Word *origin_of(const Corpus *corpus, const Word *link) {
    const Word *root = first_link(link), *word = link;
    while (word && !is(word, "prefab entity")) word = link_before(word);
    if (word && call_opener(word)) return link_before(word) ? word : NULL;
    const Word *declared = declaration_of(corpus, root);
    for (word = declared; word && word < statement_end(declared); word++)
        if (is(word, "prefab entity") && link_before(word)) return word;
    return NULL;
}

// Where a statement about this type can go: as early in the function as its world and the type itself are known.
static const Word *earliest_place(const Corpus *corpus, const Word *origin, const char *type) {
    const Word *start = statement_start(chain_start(origin)), *world = declaration_of(corpus, first_link(origin));
    bool is_local = world && world->at.file == start->at.file && world < start && world->depth &&
                    opener_around(world)->id == P_LBRACE && closer_of(opener_around(world)) > start &&
                    is(opener_around(world) - 1, ")") && link_before(origin) == first_link(origin);
    const Word *place = is_local ? statement_end(world) : start - 1;
    for (const Word *word = place; word < start; word++)
        if (is(word, "struct class") && !strcmp(word[1].text, type)) place = statement_end(word);
    return place;
}

static void give_in_cpp(Site *site, const Trait *trait) {
    const char *type = component_of(site->word);
    const Word *origin = origin_of(site->corpus, site->word);
    if (!type || !origin || !is_first_time(site, type, trait)) return;
    insert_after(
        site, earliest_place(site->corpus, origin, type),
        format_string(" %scomponent<%s>().add(%s);", text_of(chain_start(origin), origin - 1), type, trait->in_cpp));
}

static bool give(Site *site, const Trait *trait) {
    (is(site->word, "ecs_*") ? give_in_c : give_in_cpp)(site, trait);
    return site->edits.count;
}

// ---- The traits

static bool makes_base(const Word *word, const char *name) {
    if (word->id < FIRST_IDENTIFIER || strcmp(word->text, name) != 0) return false;
    if (is(word - 2, "is_a ecs_isa IsA EcsIsA") || is(opener_around(word) - 1, "ECS_PREFAB*")) return true;
    for (const Word *value = word; word[1].id == P_ASSIGN && value < statement_end(word); value++)
        if (is(value, "prefab ecs_new_prefab EcsPrefab Prefab")) return true;
    return false;
}

static bool is_on_base(const Site *site) {
    const Word *entity = first_link(site->word), *start = chain_start(site->word);
    if (is(site->word, "ecs_*")) entity = item_at(site->word + 1, 1);
    for (const Word *link = site->word; link; link = link_before(link))
        if (is(link, "prefab") && call_opener(link)) return true;
    if (start[-1].id == P_ASSIGN && !is(site->word, "ecs_*") && find_word(site->corpus, makes_base, start[-2].text))
        return true;
    return entity && is_name(entity) && find_word(site->corpus, makes_base, entity->text);
}

// Instances shared every component of their prefab. Now they get a copy, unless it has this trait.
bool make_inherited(Site *site) {
    static const Trait trait = {"flecs::OnInstantiate, flecs::Inherit", "ecs_add_pair", "EcsOnInstantiate, EcsInherit"};
    return has_any(site->corpus, "is_a IsA EcsIsA ecs_isa") && call_opener(site->word) && is_on_base(site) &&
           give(site, &trait);
}

bool make_toggleable(Site *site) {
    static const Trait trait = {"flecs::CanToggle", "ecs_add_id", "EcsCanToggle"};
    return give(site, &trait);
}

// As in `add(flecs::DontInherit)`.
bool is_added_alone(Site *site) {
    const Word *word = site->word;
    return word[-1].id == P_SCOPE && is(word - 4, "add") && word[-3].id == P_LPAREN && word[1].id == P_RPAREN;
}

bool split_union_in_c(Site *site) {
    const Word *word = site->word, *call = opener_around(word) - 1;
    if (!is(call, "ecs_add_id") || word[1].id != P_RPAREN) return false;
    replace_words(site, word, word, format_string("EcsDontFragment), %s EcsExclusive", text_of(call, word - 1)));
    return true;
}
