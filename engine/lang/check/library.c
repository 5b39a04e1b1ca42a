// Finds a library's entries by name without parsing them, and parses each when its name is first looked up.
#include "lang/check/check.h"

#include <assert.h>

typedef struct IndexItem {
    const char *name;
    const LangEntry *entry;
    uint32_t key; // from name_key
} IndexItem;

// The names in all sections of one scope. The instances of a template share it.
typedef struct LibraryIndex {
    uint64_t path_hash;
    const IndexItem *items, *end;
} LibraryIndex;

// Several times what the libraries have.
enum { MOST_INDEXED_NAMES = 16384, MOST_INDEXED_SCOPES = 512 };

// This is the only state that outlasts a run. It is a function of the constant tables, and no run can tell whether it
// was there before.
static struct {
    const LangLibrary *const *libraries;
    int item_count, index_count;
    IndexItem items[MOST_INDEXED_NAMES];
    LibraryIndex indexes[MOST_INDEXED_SCOPES];
} catalogue;

// The length, and enough letters to tell most names apart.
static uint32_t name_key(const char *name, int length) {
    return (uint32_t)length << 16 | (uint32_t)(uint8_t)name[0] << 8 | (uint8_t)name[length - 1];
}

static int item_length(const IndexItem *item) { return (int)(item->key >> 16); }

static ALWAYS_INLINE bool is_word_char(char c) {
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

static void add_name(const LangEntry *entry, const char *name, int length) {
    assert(length && catalogue.item_count < MOST_INDEXED_NAMES);
    catalogue.items[catalogue.item_count++] = (IndexItem){name, entry, name_key(name, length)};
}

static void add_operator(const LangEntry *entry, const char *text) {
    while (*text == ' ') text++;
    if (is_word_char(*text) || *text == ':')
        add_name(entry, "operator", 8);
    else
        add_name(entry, text, *text == '(' || *text == '[' ? 1 : (int)strcspn(text, " ("));
}

static void add_enumerators(const LangEntry *entry, const char *text) {
    for (text = strchr(text, '{'); text; text = strchr(text, ',')) {
        int length = 0;
        text += 1 + strspn(text + 1, " \n");
        while (is_word_char(text[length])) length++;
        if (length) add_name(entry, text, length);
    }
}

// The name is the last word before a bracket, `=`, `:` or `;`, passing over template lists, constraints and attributes.
static void index_entry(const LangEntry *entry) {
    const char *text = entry->text, *name = text;
    int length = 0;
    for (;;) {
        if (is_word_char(*text)) {
            for (name = text; is_word_char(*text);) text++;
            length = (int)(text - name);
            if (length == 8 && word_is(name, length, "operator")) return add_operator(entry, text);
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
        add_name(entry, "delete", 6);
    else
        add_name(entry, name, length);
    if (!strncmp(entry->text, "enum ", 5) && strncmp(entry->text, "enum class ", 11) != 0) add_enumerators(entry, text);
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
    if (catalogue.libraries != machine.host->libraries) catalogue.item_count = catalogue.index_count = 0;
    catalogue.libraries = machine.host->libraries;
    uint64_t path_hash = hash_bytes(scope->path, strlen(scope->path));
    LibraryIndex *index = catalogue.indexes;
    for (; index < catalogue.indexes + catalogue.index_count; index++)
        if (index->path_hash == path_hash) return scope->index = index;
    assert(catalogue.index_count < MOST_INDEXED_SCOPES);
    catalogue.index_count++;
    index->path_hash = path_hash;
    index->items = catalogue.items + catalogue.item_count;
    const LangLibrary *library;
    for (int number = 0; (library = library_at(number)); number++) {
        for (const LangSection *section = library->sections; section < library->sections + library->count; section++) {
            if (!names_scope(section->scopes, scope->path)) continue;
            for (int j = 0; j < section->count; j++) index_entry(&section->entries[j]);
        }
    }
    index->end = catalogue.items + catalogue.item_count;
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

// Where a function's body or initialiser list starts, if that is plain to see; else NULL.
static const char *find_body(const char *text) {
    while ((text = strpbrk(text, "({=")) && *text == '(') {
        text = after_group(text, '(', ')');
        if (!strncmp(text, " const", 6)) text += 6;
        if (text[0] == ' ' && (text[1] == '{' || (text[1] == ':' && text[2] == ' '))) return text;
    }
    return NULL;
}

// Most overloads are never called, so a body stays text, held by the end token, until it is checked.
static Token *tokenize_head(const char *text) {
    const char *body = find_body(text);
    Token *tokens = tokenize_library(text, body ? (size_t)(body - text) : strlen(text)), *end = tokens;
    while (end->id != T_END) end++;
    end->string.bytes = body;
    return tokens;
}

static void load_entry(Scope *scope, const LangEntry *entry) {
    if (!strcmp(entry->text, "__show")) {
        Function *show = new_function(name_of(entry->text), BASIC(VOID));
        show->entry = entry;
        show->is_deleted = true;
        return add_function(scope, show);
    }
    Token *tokens = map_get(&program.entry_tokens, (uintptr_t)entry);
    if (!tokens) map_put(&program.entry_tokens, (uintptr_t)entry, tokens = tokenize_head(entry->text));
    Context saved = enter_context(scope, tokens);
    reader.entry = entry;
    parse_declaration();
    if (!at(T_END) && !take(P_SEMICOLON)) fail("a library entry holds more than one declaration: %s", entry->text);
    leave_context(&saved);
}

static void load_named(Scope *scope, const char *name) {
    const LibraryIndex *index = index_of(scope);
    size_t length = strlen(name);
    uint32_t key = name_key(name, (int)length);
    spend((int)(index->end - index->items) / 16);
    for (const IndexItem *item = index->items; item < index->end; item++)
        if (item->key == key && !strncmp(item->name, name, length)) load_entry(scope, item->entry);
}

void load_entries(Scope *scope, Name name) {
    load_named(scope, name == NAME_CONSTRUCTOR ? "Self" : name_text(name));
    if (name == NAME_CONSTRUCTOR && scope->name) load_named(scope, name_text(scope->name));
}

void load_namespaces(void) {
    const LibraryIndex *index = index_of(program.library);
    spend((int)(index->end - index->items));
    for (const IndexItem *item = index->items; item < index->end; item++)
        if (!strncmp(item->entry->text, "namespace ", 10))
            find_own(program.library, name_intern(item->name, (size_t)item_length(item)));
}

void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context) {
    const LibraryIndex *index = index_of(scope);
    for (const IndexItem *item = index->items; item < index->end; item++)
        if (!strstr(item->entry->text, "= delete")) visit(context, item->name, item_length(item));
}

void tell_missing(const char *scope, Name name) {
    for (int number = 0; scope && library_at(number); number++)
        if (library_at(number)->missing) library_at(number)->missing(scope, name_text(name));
}
