#include "advice/migration/stage_names.h"

#include "base/source.h"
#include "base/text.h"

#include <string.h>

HandleKind kind_of_parameter(const Word *first) {
    bool is_const = first->id == K_CONST;
    const Word *type = first + is_const;
    if (is(type, "flecs")) type += 2;
    if (is(type, "ecs_world_t ecs_iter_t")) return is(type, "ecs_iter_t") ? HANDLE_C_ITER : HANDLE_C_WORLD;
    if (type[1].id == P_STAR) return HANDLE_NONE;
    if (is(type, "world iter")) return is(type, "iter") ? HANDLE_ITER : HANDLE_WORLD;
    return is(type, "entity") && (is_const || type[1].id != P_AMP) ? HANDLE_ENTITY : HANDLE_NONE;
}

// ---- Layout

static const char *line_at(const Word *word, size_t *size) {
    return source_text_at((Position){word->at.line, 1, word->at.file}, size);
}

// What goes between two statements that are to stand where `word` does: a line break and its indent, or a space.
static const char *gap_before(const Word *word) {
    if (word[-1].id != T_END && word[-1].end.line == word->at.line) return " ";
    size_t size;
    const char *line = line_at(word, &size);
    return format_string("%s%.*s", sources.files[word->at.file].has_carriage_returns ? "\r\n" : "\n",
                         (int)strspn(line, " \t"), line);
}

// With its line, if nothing else is on that.
static void drop_words(Site *site, const Word *first, const Word *last) {
    size_t size;
    const char *rest = source_text_at(last->end, &size);
    if (*gap_before(first) == ' ' || rest[strspn(rest, " \t\r")] != '\n') return replace_words(site, first, last, "");
    VEC_PUSH(site->edits, (Edit){{first->at.line, 1, first->at.file}, {last->end.line + 1, 1, first->at.file}, ""});
}

// The first of `name`, `name2`... that the program has as no variable of its own in this range.
static const char *unused_name(const char *name, const Word *first, const Word *last) {
    for (int number = 1;; number++) {
        const char *candidate = number > 1 ? format_string("%s%d", name, number) : name;
        const Word *word = first;
        while (word <= last && word->id != T_END && (!is(word, candidate) || is(word - 1, ". -> ::"))) word++;
        if (word > last || word->id == T_END) return candidate;
    }
}

static const char *unused_in(const Region *region, const char *name) {
    if (region->end) {
        const Word *opener = opener_around(region->begin);
        // A function's parameters share the scope of its body.
        const Word *first = opener->id == T_END ? opener + 1 : statement_start(opener);
        return unused_name(name, first, opener->id == T_END ? region->last : closer_of(opener));
    }
    const Word *parameters = region->callable.parameters;
    return unused_name(name, parameters ? parameters : region->first, region->last);
}

// ---- Callbacks and helpers

typedef struct {
    HandleKind kind;
    const char *name;
} Lead;

// A callback that takes neither its entity nor its iterator is given one.
static Lead added_lead(Site *site, Region *region) {
    const Callable *callable = &region->callable;
    const Word *call = callable->captures ? opener_around(callable->captures) : NULL;
    bool takes_entity = call && is(call - 1, "observe > >>");
    Lead lead = {takes_entity ? HANDLE_ENTITY : HANDLE_ITER, region->lead};
    if (lead.name) return lead;
    lead.name = region->lead = unused_in(region, takes_entity ? "self" : "it");
    const char *text = format_string(takes_entity ? "flecs::entity %s" : "flecs::iter &%s, size_t", lead.name);
    if (!callable->parameters)
        insert_after(site, closer_of(callable->captures), format_string("(%s)", text));
    else
        insert_after(site, callable->parameters, item_at(callable->parameters, 0) ? format_string("%s, ", text) : text);
    return lead;
}

// The first parameter that leads to the stage.
static Lead lead_of(Site *site, Region *region) {
    const Word *parameters = region->callable.parameters, *first;
    bool is_callback = region->kind == REGION_CALLBACK;
    for (int i = 0; parameters && (first = item_at(parameters, i)) && !(i && is_callback); i++) {
        HandleKind kind = kind_of_parameter(first);
        const Word *last = item_end(first) - 1;
        bool is_named = last->id >= FIRST_IDENTIFIER && last > first && last[-1].id != P_SCOPE;
        if (!kind && is_callback && is(last, "it iter e entity"))
            kind = is(last, "e entity") ? HANDLE_ENTITY : HANDLE_ITER;
        if (kind && is_named) return (Lead){kind, last->text};
        if (!kind || !is_callback) continue;
        if (!region->lead)
            insert_after(site, last,
                         format_string(" %s", region->lead = unused_in(region, kind == HANDLE_ENTITY ? "self" : "it")));
        return (Lead){kind, region->lead};
    }
    return is_callback ? added_lead(site, region) : (Lead){0};
}

static const char *stage_from(Lead lead, StageForm form) {
    static const char *const values[] = {
        [HANDLE_ENTITY] = "%s.world()", [HANDLE_WORLD] = "%s",         [HANDLE_ITER] = "%s.stage()",
        [HANDLE_C_WORLD] = "%s",        [HANDLE_C_ITER] = "%s->stage",
    };
    if (form == STAGE_ARGUMENT && lead.kind < HANDLE_C_WORLD) return lead.name;
    const char *value = format_string(values[lead.kind], lead.name);
    return form != STAGE_VALUE && lead.kind >= HANDLE_C_WORLD ? format_string("flecs::world(%s)", value) : value;
}

// Lets the lambdas between the region and the word see a variable. False if there are none.
static bool capture(Site *site, const Region *region, const Word *word, const char *variable) {
    bool has_lambda = false;
    for (word = opener_around(word); word > region->first; word = opener_around(word)) {
        const Word *list = word->id == P_LBRACE ? lambda_with_body(word).captures : NULL;
        has_lambda |= list != NULL;
        if (!list || !variable || map_get(&site->corpus->done, (uintptr_t)list)) continue;
        map_put(&site->corpus->done, (uintptr_t)list, (void *)list);
        if (!is(list + 1, "& =") || !is(list + 2, ", ]"))
            insert_before(site, closer_of(list), format_string(list[1].id == P_RBRACKET ? "&%s" : ", &%s", variable));
    }
    return has_lambda;
}

const char *stage_at(Site *site, Region *region, const Word *use, StageForm form) {
    if (region->kind == REGION_BLOCK) {
        capture(site, region, use, region->variable);
        bool is_pointer = is(region->begin, "ecs_*");
        return is_pointer && form != STAGE_VALUE ? format_string("flecs::world(%s)", region->variable)
                                                 : region->variable;
    }
    Lead lead = lead_of(site, region);
    if (!lead.kind) return NULL;
    bool is_variable = lead.kind == HANDLE_WORLD;
    if ((form != STAGE_VARIABLE || is_variable) && !capture(site, region, use, NULL)) return stage_from(lead, form);
    if (!region->variable) {
        region->variable = unused_in(region, "stage");
        insert_after(site, region->first,
                     format_string("%sflecs::world %s = %s;", gap_before(region->first + 1), region->variable,
                                   stage_from(lead, lead.kind < HANDLE_C_WORLD ? STAGE_VALUE : STAGE_VARIABLE)));
    }
    capture(site, region, use, region->variable);
    return region->variable;
}

// ---- Blocks

const char *world_of_bracket(const Region *region) {
    const Word *call = region->begin;
    if (is(call, "ecs_*")) return text_of(call + 2, closer_of(call + 1) - 1);
    return format_string(call[-1].id == P_DOT ? "%s" : "(*%s)", text_of(chain_start(call), call - 2));
}

static const char *stage_declaration(const Region *block) {
    const char *world = world_of_bracket(block), *name = block->variable;
    if (is(block->begin, "ecs_*"))
        return block->may_be_nested ? format_string("ecs_world_t *%s = ecs_is_stage(%s) ? %s : ecs_get_stage(%s, 0);",
                                                    name, world, world, world)
                                    : format_string("ecs_world_t *%s = ecs_get_stage(%s, 0);", name, world);
    return block->may_be_nested
               ? format_string("flecs::world %s = %s.is_stage() ? %s : %s.get_stage(0);", name, world, world, world)
               : format_string("flecs::world %s = %s.get_stage(0);", name, world);
}

// Whoever has given the function a stage merges it.
static const char *merge_statement(const Region *block) {
    bool in_c = is(block->begin, "ecs_*");
    const char *merge = format_string(in_c ? "ecs_merge(%s);" : "%s.merge();", block->variable);
    if (!block->may_be_nested) return merge;
    return format_string(in_c ? "if (!ecs_is_stage(%s)) %s" : "if (!%s.is_stage()) %s", world_of_bracket(block), merge);
}

static bool returns(const Region *block) {
    for (const Word *word = block->first; word < block->last; word++)
        if (word->id == K_RETURN) return true;
    return false;
}

// The lambda's body becomes a block, unless it returns.
static void rewrite_defer(Site *site, Region *block) {
    const Word *start = chain_start(block->begin), *end = closer_of(block->begin + 1) + 1;
    const char *gap = gap_before(block->first + 1);
    const char *opening = block->is_redundant ? "" : format_string("%s%s", gap, stage_declaration(block));
    const char *closing = block->is_redundant ? "" : merge_statement(block);
    if (returns(block)) {
        replace_words(site, start, block->first, format_string("{%s [&] {", opening));
        replace_words(site, block->last, end, format_string("}(); %s }", closing));
        return;
    }
    replace_words(site, start, block->first, format_string("{%s", opening));
    const char *before_brace = gap_before(block->last);
    // The brace's own indent is there already.
    const char *indent =
        *gap != ' ' && strlen(gap) > strlen(before_brace) && *before_brace != ' ' ? gap + strlen(before_brace) : "";
    replace_words(site, block->last, end, *closing ? format_string("%s%s%s}", indent, closing, before_brace) : "}");
}

static const Word *statement_last(const Word *call) { return closer_of(call + 1) + 1; }

// Names a block's stage. True if an earlier block in the same braces has declared it.
static bool name_stage(const Regions *regions, Region *block) {
    int others = 0;
    for (const Region *earlier = regions->items; block->end && earlier < block; earlier++) {
        if (!earlier->end || !earlier->variable || opener_around(earlier->begin) != opener_around(block->begin))
            continue;
        if (!strcmp(world_of_bracket(earlier), world_of_bracket(block))) {
            block->variable = earlier->variable;
            return true;
        }
        others++;
    }
    block->variable = unused_in(block, others ? format_string("stage_%d", others + 1) : "stage");
    return false;
}

void rewrite_brackets(Site *site, const Regions *regions, Region *region) {
    bool has_stage = region->kind == REGION_BLOCK && !region->is_redundant;
    bool is_declared = has_stage && name_stage(regions, region);
    if (!region->end) return rewrite_defer(site, region);
    const Word *begin = chain_start(region->begin), *end = chain_start(region->end);
    if (has_stage && !is_declared)
        replace_words(site, begin, statement_last(region->begin), stage_declaration(region));
    else
        drop_words(site, begin, statement_last(region->begin));
    if (has_stage)
        replace_words(site, end, statement_last(region->end), merge_statement(region));
    else
        drop_words(site, end, statement_last(region->end));
}
