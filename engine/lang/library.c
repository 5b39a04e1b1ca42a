// Finds a library's entries by name without parsing them, and parses each when its name is first looked up.
#include "lang/check.h"

typedef struct IndexItem {
    const char *name;
    int length;
    const LangEntry *entry;
    Token *tokens;
} IndexItem;

// The names in all sections of one scope. The instances of a template share it.
typedef struct LibraryIndex {
    VEC(IndexItem) items;
} LibraryIndex;

ALWAYS_INLINE bool is_word_char(char c) {
    return (unsigned)((c | ' ') - 'a') < 26 || c == '_' || (unsigned)(c - '0') < 10;
}

static bool word_is(const char *word, int length, const char *wanted) {
    return *word == *wanted && !strncmp(word, wanted, (size_t)length) && !wanted[length];
}

static const char *after_group(const char *text, char opener, char closer) {
    for (int depth = 0; *text; text++) {
        if (*text == '"')
            text = strchr(text + 1, '"');
        else if (*text == opener)
            depth++;
        else if (*text == closer && !--depth)
            return text + 1;
    }
    return text;
}

static void add_name(LibraryIndex *index, const LangEntry *entry, const char *name, int length) {
    *VEC_ADD(index->items) = (IndexItem){name, length, entry, NULL};
}

static void add_operator(LibraryIndex *index, const LangEntry *entry, const char *text) {
    while (*text == ' ') text++;
    if (is_word_char(*text) || *text == ':')
        add_name(index, entry, "operator", 8);
    else
        add_name(index, entry, text, *text == '(' || *text == '[' ? 1 : (int)strcspn(text, " ("));
}

static void add_enumerators(LibraryIndex *index, const LangEntry *entry, const char *text) {
    for (text = strchr(text, '{'); text; text = strchr(text, ',')) {
        int length = 0;
        text += 1 + strspn(text + 1, " \n");
        while (is_word_char(text[length])) length++;
        if (length) add_name(index, entry, text, length);
    }
}

// The name is the last word before a bracket, `=`, `:` or `;`, passing over template lists, constraints and attributes.
static void index_entry(LibraryIndex *index, const LangEntry *entry) {
    const char *text = entry->text, *name = text;
    int length = 0;
    for (;;) {
        if (is_word_char(*text)) {
            for (name = text; is_word_char(*text);) text++;
            length = (int)(text - name);
            if (length == 8 && word_is(name, length, "operator")) return add_operator(index, entry, text);
            if (length == 8 && (word_is(name, length, "requires") || word_is(name, length, "decltype")))
                text = after_group(text, '(', ')');
        } else if (*text == '<')
            text = after_group(text, '<', '>');
        else if (*text == '[' && text[1] == '[')
            text = after_group(text, '[', ']');
        else if (*text == ':' && text[1] == ':')
            text += 2;
        else if (*text == ' ' || *text == '&' || *text == '*' || *text == '~' || *text == '\n')
            text++;
        else
            break;
    }
    if (name > entry->text && name[-1] == '~')
        add_name(index, entry, "delete", 6);
    else
        add_name(index, entry, name, length);
    if (!strncmp(entry->text, "enum ", 5) && strncmp(entry->text, "enum class ", 11) != 0)
        add_enumerators(index, entry, text);
}

static bool names_scope(const char *scopes, const char *path) {
    for (;; scopes++) {
        const char *rest = path;
        while (*rest && *scopes == *rest) scopes++, rest++;
        if (!*rest && (!*scopes || *scopes == ' ')) return true;
        while (*scopes && *scopes != ' ') scopes++;
        if (!*scopes) return false;
    }
}

static const LangLibrary *library_at(int number) {
    for (int i = 0; std_libraries[i]; i++)
        if (!number--) return std_libraries[i];
    return machine.host->libraries ? machine.host->libraries[number] : NULL;
}

static LibraryIndex *index_of(Scope *scope) {
    if (scope->index) return scope->index;
    Name key = name_of(*scope->path ? scope->path : "::");
    if ((scope->index = map_get(&program.indexes, key))) return scope->index;
    LibraryIndex *index = NEW(LibraryIndex);
    map_put(&program.indexes, key, index);
    const LangLibrary *library;
    for (int number = 0; (library = library_at(number)); number++) {
        for (const LangSection *section = library->sections; section < library->sections + library->count; section++) {
            if (!names_scope(section->scopes, scope->path)) continue;
            for (int j = 0; j < section->count; j++) index_entry(index, &section->entries[j]);
        }
    }
    return scope->index = index;
}

// Gives a scope that library text declares in `parent` its own sections.
void attach_library(Scope *scope, Scope *parent) {
    if (!parent->path || !scope->name) return;
    Text path = {0};
    if (*parent->path) text_add(&path, parent->path), text_add(&path, "::");
    text_add(&path, name_text(scope->name));
    scope->path = text_string(&path);
}

static void load_entry(Scope *scope, IndexItem *item) {
    const LangEntry *entry = item->entry;
    if (!strcmp(entry->text, "__show")) {
        Function *show = new_function(name_of(entry->text), BASIC(VOID));
        show->entry = entry;
        show->is_deleted = true;
        return add_function(scope, show);
    }
    if (!item->tokens) item->tokens = tokenize_library(entry->text, strlen(entry->text));
    Context saved = enter_context(scope, item->tokens);
    reader.entry = entry;
    parse_declaration();
    if (!at(T_END) && !take(P_SEMICOLON)) fail("a library entry holds more than one declaration: %s", entry->text);
    leave_context(&saved);
}

void load_entries(Scope *scope, Name name) {
    LibraryIndex *index = index_of(scope);
    const char *text = name == NAME_CONSTRUCTOR ? "Self" : name_text(name);
    const char *other = name == NAME_CONSTRUCTOR && scope->name ? name_text(scope->name) : NULL;
    int length = (int)strlen(text);
    spend(index->items.count / 16);
    for (IndexItem *item = index->items.items; item < index->items.items + index->items.count; item++)
        if ((item->length == length && *item->name == *text && !memcmp(item->name, text, (size_t)length)) ||
            (other && word_is(item->name, item->length, other)))
            load_entry(scope, item);
}

void load_namespaces(void) {
    LibraryIndex *index = index_of(program.library);
    for (IndexItem *item = index->items.items; item < index->items.items + index->items.count; item++)
        if (!strncmp(item->entry->text, "namespace ", 10))
            find_own(program.library, name_intern(item->name, (size_t)item->length));
}

void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context) {
    LibraryIndex *index = index_of(scope);
    for (int i = 0; i < index->items.count; i++)
        if (!strstr(index->items.items[i].entry->text, "= delete"))
            visit(context, index->items.items[i].name, index->items.items[i].length);
}

void tell_missing(const char *scope, Name name) {
    for (int number = 0; scope && library_at(number); number++)
        if (library_at(number)->missing) library_at(number)->missing(scope, name_text(name));
}
