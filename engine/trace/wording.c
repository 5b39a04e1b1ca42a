// Words what the engine says for a program in C. The rest of the engine knows flecs's calls by their C++ names.
#include "base/heap.h"
#include "base/source.h"
#include "trace/recorder.h"

#include <stdio.h>
#include <string.h>

// The first that fits is taken. web/trace/state/calls.ts names the operations likewise.
static const char *const phrases[][2] = {
    {"Add .event(flecs::OnAdd) or the like", "Give it .events = {EcsOnAdd} or the like"},
    {"Add a term with .with<T>()", "Give its .query a term"},
    {"Start it with .with(flecs::System)", "Start it with the term EcsSystem"},
    {"world.pipeline().with(flecs::System).build()", "ecs_pipeline, with EcsSystem as its first term"},
    {"read() before write(), or use one term with read_write()", "[in] before [out], or use one [inout] term"},
    {"remove(flecs::ChildOf, flecs::Wildcard)", "remove (EcsChildOf, EcsWildcard)"},
    {"`add(flecs::OnInstantiate, flecs::DontInherit)`", "`ecs_pair(EcsOnInstantiate, EcsDontInherit)`"},
    {"world.set or world.add", "ecs_singleton_set or ecs_singleton_add"},
    {"world.use(entity, name)", "ecs_set_alias()"},
    {"world.entity()", "ecs_new()"},
    {"world.quit()", "ecs_quit()"},
    {"flecs::world", "world"},
    {"flecs::", "Ecs"},
    {".immediate()", ".immediate"},
    {"immediate()", ".immediate"},
    {"group_by()", ".group_by"},
    {"order_by()", ".order_by"},
    {"detect_changes()", "the flag EcsQueryDetectChanges"},
    {"changed()", "ecs_query_changed() or ecs_iter_changed()"},
    {"set_group", "ecs_iter_set_group"},
    {"up() or cascade()", "EcsUp or EcsCascade"},
    {"desc() needs cascade()", "EcsDesc needs EcsCascade"},
    {"first() or second()", ".first or .second"},
    {"or_()", "EcsOr"},
    {"stop()", "ecs_stop_timer()"},
    {"name()", "ecs_get_name()"},
    {"depth()", "ecs_get_depth()"},
    {"it.count()", "it->count"},
    {"it.next()", "ecs_query_next(&it)"},
    {"it.fini()", "ecs_iter_fini()"},
    {"fini()", "ecs_iter_fini()"},
    {"next()", "ecs_query_next()"},
    {"it.is_set(index)", "ecs_field_is_set(it, index)"},
    {"it.is_self(index)", "ecs_field_is_self(it, index)"},
    {"run() callback", ".run callback"},
    {"reference or pointer", "pointer"},
    {"Get the reference", "Get the pointer"},
    {"lock()", "ecs_table_lock()"},
};

// The calls that call_in_c can name.
static const char calls[] =
    " add assign bulk_init clear clone defer_begin defer_end defer_resume defer_suspend "
    "delete_with destruct emit emplace enqueue ensure frame_begin frame_end get get_mut has is_alive "
    "modified progress readonly_begin readonly_end remove remove_all set set_name ";

bool speaks_c(void) { return sources.files[0].is_c; }

const char *call_in_c(const char *operation, ecs_id id) {
    if (!strcmp(operation, "destruct")) return "ecs_delete";
    if (!strcmp(operation, "enable") || !strcmp(operation, "disable"))
        return id ? "ecs_enable_component" : "ecs_enable";
    bool names_pair = ecs_is_pair(id) && strstr("add remove set ensure emplace modified", operation);
    static char name[48];
    snprintf(name, sizeof name, "ecs_%s%s", operation, names_pair ? "_pair" : "");
    return name;
}

static bool is_word_part(char c) { return c == '_' || (unsigned)((c | 32) - 'a') < 26 || (unsigned)(c - '0') < 10; }

// What to say for the start of `text`, of which that takes up `*length`. NULL if it stays as it is.
static const char *translate_start(const char *text, bool is_first, size_t *length) {
    for (int i = 0; i < COUNT_OF(phrases); i++)
        if (!strncmp(text, phrases[i][0], *length = strlen(phrases[i][0]))) return phrases[i][1];
    *length = 1;
    // What is quoted may be the program's own.
    if (*text == '`' && strchr(text + 1, '`')) *length = strcspn(text + 1, "`") + 2;
    if (!is_word_part(*text)) return NULL;
    while (is_word_part(text[*length])) ++*length;
    // "defer_begin", "progress()", "set was called on".
    const char *rest = text + *length;
    if (!memchr(text, '_', *length) && strncmp(rest, "()", 2) != 0 && (!is_first || strncmp(rest, " was ", 5) != 0))
        return NULL;
    char word[32];
    snprintf(word, sizeof word, " %.*s ", (int)*length, text);
    if (*length > sizeof word - 3 || !strstr(calls, word)) return NULL;
    word[*length + 1] = '\0';
    return call_in_c(word + 1, 0);
}

// It takes no memory, since it may have to say that there is none.
const char *in_own_language(const char *text) {
    // A refusal and a failed assertion quote the program.
    if (!speaks_c() || run_result.status == RUN_ERROR || strstr(text, "assertion failed")) return text;
    static char out[1024];
    size_t size = 0;
    for (size_t at = 0, length; text[at]; at += length) {
        const char *translated = translate_start(text + at, !at, &length);
        size_t added = translated ? strlen(translated) : length;
        if (size + added >= sizeof out) return text;
        memcpy(out + size, translated ? translated : text + at, added);
        size += added;
    }
    out[size] = '\0';
    return out;
}

const char *variable_name(const char *name) {
    size_t length = strlen(name);
    if (length <= 11 || strncmp(name, "FLECS_ID", 8) != 0 || strcmp(name + length - 3, "ID_") != 0) return name;
    static char shown[128];
    snprintf(shown, sizeof shown, "ecs_id(%.*s)", (int)length - 11, name + 8);
    return shown;
}
