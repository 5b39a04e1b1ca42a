#include "lang/front/check/library.h"

#include "lang/front/check/scope.h"
#include "lang/front/parse/declaration.h"
#include "lang/front/parse/function.h"
#include "lang/front/parse/reader.h"
#include "lang/model/library_part.h"
#include "lang/run/eval.h"

#include <assert.h>

typedef struct IndexItem {
    const char *name;
    LangEntry *entry;
    uint32_t key; // from name_key
} IndexItem;

// The names in all sections of one scope. The instances of a template share it.
typedef struct LibraryIndex {
    uint64_t path_hash;
    const IndexItem *items, *end;
} LibraryIndex;

// Several times what the libraries have.
enum { MOST_INDEXED_NAMES = 16384, MOST_INDEXED_SCOPES = 512 };

// This outlasts a run. It is a function of the constant sections, and no run can tell whether it was there before.
static struct {
    const LangLibrary *libraries;
    unsigned opened_libraries;
    int entry_count, item_count, index_count;
    LangEntry entries[MOST_INDEXED_NAMES];
    IndexItem items[MOST_INDEXED_NAMES];
    LibraryIndex indexes[MOST_INDEXED_SCOPES];
} catalogue;

// The length, and enough letters to tell most names apart.
static uint32_t name_key(const char *name, int length) {
    return (uint32_t)length << 16 | (uint32_t)(uint8_t)name[0] << 8 | (uint8_t)name[length - 1];
}

static int item_length(const IndexItem *item) { return (int)(item->key >> 16); }

static bool is_word_char(char c) { return (unsigned)((c | ' ') - 'a') < 26 || c == '_' || (unsigned)(c - '0') < 10; }

// A word, or the symbol of an operator, of which brackets count by their first half.
static int name_length(const char *name) {
    int length = 1;
    if (is_word_char(*name))
        while (is_word_char(name[length])) length++;
    else if (*name != '(' && *name != '[')
        length = (int)strcspn(name, "(");
    return length;
}

static void index_section(const LangSection *section) {
    const LangBinding *binding = section->bindings;
    const LangSection *named_in = section->part && section->text ? section : NULL;
    for (const char *at = section->text ? section->text : text_in_part(section); *at; at += strlen(at) + 1) {
        assert(catalogue.entry_count < MOST_INDEXED_NAMES);
        LangEntry *entry = &catalogue.entries[catalogue.entry_count++];
        *entry = (LangEntry){.flags = (uint8_t)*at, .text = at + 1, .named_in = named_in};
        if (entry->flags & LANG_ENTRY_NATIVE) entry->native = binding++->native;
        if (entry->flags & LANG_ENTRY_CHECK) entry->check = binding++->native;
        if (entry->flags & LANG_ENTRY_VALUE) entry->value = binding++->value;
        for (const char *tab; (tab = strchr(at, '\t'));) {
            at = tab + 1;
            const char *name = *at == '~' && at[1] != '(' ? "delete" : at;
            assert(catalogue.item_count < MOST_INDEXED_NAMES);
            catalogue.items[catalogue.item_count++] = (IndexItem){name, entry, name_key(name, name_length(name))};
        }
    }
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

static unsigned bit_of(const LangLibrary *library) { return 1U << (library - machine.host->libraries); }

static bool is_open(const LangLibrary *library) {
    return !library->is_closed || (program.opened_libraries & bit_of(library));
}

static LibraryIndex *index_of(Scope *scope) {
    if (scope->index) return scope->index;
    if (catalogue.libraries != machine.host->libraries || catalogue.opened_libraries != program.opened_libraries)
        catalogue.entry_count = catalogue.item_count = catalogue.index_count = 0;
    catalogue.libraries = machine.host->libraries;
    catalogue.opened_libraries = program.opened_libraries;
    uint64_t path_hash = hash_bytes(scope->path, strlen(scope->path));
    LibraryIndex *index = catalogue.indexes;
    for (; index < catalogue.indexes + catalogue.index_count; index++)
        if (index->path_hash == path_hash) return scope->index = index;
    assert(catalogue.index_count < MOST_INDEXED_SCOPES);
    catalogue.index_count++;
    index->path_hash = path_hash;
    index->items = catalogue.items + catalogue.item_count;
    for (const LangLibrary *library = catalogue.libraries; library->sections; library++)
        for (const LangSection *section = library->sections; is_open(library) && section->scopes; section++)
            if ((!section->edition || section->edition == library->edition) &&
                names_scope(section->scopes, scope->path))
                index_section(section);
    index->end = catalogue.items + catalogue.item_count;
    return scope->index = index;
}

// The next item of this name after `after`, which is NULL at first.
static const IndexItem *next_named(const LibraryIndex *index, const char *name, const IndexItem *after) {
    size_t length = strlen(name);
    uint32_t key = name_key(name, (int)length);
    for (const IndexItem *item = after ? after + 1 : index->items; item < index->end; item++)
        if (item->key == key && !strncmp(item->name, name, length)) return item;
    return NULL;
}

// Gives a scope that library text declares in `parent` its own sections.
void attach_library(Scope *scope, Scope *parent) {
    if (!parent->path || !scope->name) return;
    Text path = {0};
    if (*parent->path) text_add(&path, parent->path), text_add(&path, "::");
    text_add(&path, name_text(scope->name));
    scope->path = text_string(&path);
}

// Most overloads are never called, so a body stays text, held by the end token, until it is checked.
static Token *tokenize_head(const char *text) {
    const char *body = strchr(text, '\n');
    Token *tokens = tokenize_library(text, body ? (size_t)(body - text) : strlen(text)), *end = tokens;
    while (end->id != T_END) end++;
    end->string.bytes = body;
    return tokens;
}

static void load_entry(Scope *scope, LangEntry *entry) {
    if (entry->named_in) complete_entry(entry);
    if (!strcmp(entry->text, "\t__show")) {
        Function *show = new_function(name_of("__show"), BASIC(VOID));
        show->entry = entry;
        show->is_deleted = true;
        return add_function(scope, show);
    }
    Token *tokens = map_get(&program.entry_tokens, (uintptr_t)entry->text);
    if (!tokens) map_put(&program.entry_tokens, (uintptr_t)entry->text, tokens = tokenize_head(entry->text));
    Context saved = enter_context(scope, tokens);
    reader.entry = entry;
    parse_declaration();
    if (!at(T_END) && !take(P_SEMICOLON))
        fail(CODE_INVALID_DECLARATION, "a library entry holds more than one declaration: %s", entry->text);
    leave_context(&saved);
}

static void load_named(Scope *scope, const char *name) {
    const LibraryIndex *index = index_of(scope);
    spend((int)(index->end - index->items) / 16);
    for (const IndexItem *item = NULL; (item = next_named(index, name, item));)
        if (item->entry->flags & (sources.files[0].is_c ? LANG_ENTRY_IN_C : LANG_ENTRY_IN_CPP))
            load_entry(scope, item->entry);
}

const char *library_macro(const char *name, bool in_c) {
    const LibraryIndex *index = index_of(&(Scope){.path = "#"});
    for (const IndexItem *item = NULL; (item = next_named(index, name, item));)
        if (item->entry->flags & (in_c ? LANG_ENTRY_IN_C : LANG_ENTRY_IN_CPP)) return item->name + item_length(item);
    return NULL;
}

static bool has_prefix(const char *name, const char *prefix) {
    return prefix && !strncmp(name, prefix, strlen(prefix));
}

static const LangLibrary *library_with_file(const char *path) {
    const char *slash = strrchr(path, '/');
    for (const LangLibrary *library = machine.host->libraries; library->sections; library++)
        if (library->files && is_listed(library->files, slash ? slash + 1 : path)) return library;
    return NULL;
}

bool library_has_file(const char *path) { return library_with_file(path); }

// All units are preprocessed before any is parsed, so no scope holds on to an index yet.
void library_open(const char *path) {
    const LangLibrary *library = library_with_file(path);
    if (library->is_closed) program.opened_libraries |= bit_of(library);
}

bool library_has_folder(const char *path) {
    for (const LangLibrary *library = machine.host->libraries; library->sections; library++)
        if (has_prefix(path, library->folder)) return true;
    return false;
}

bool is_library_c_struct(const Type *type) {
    if (!type->scope || !type->scope->path) return false;
    for (const LangLibrary *library = machine.host->libraries; library->sections; library++)
        if (has_prefix(type->scope->path, library->c_prefix)) return true;
    return false;
}

void load_entries(Scope *scope, Name name) { load_named(scope, name == NAME_CONSTRUCTOR ? "Self" : name_text(name)); }

void load_namespaces(void) {
    const LibraryIndex *index = index_of(program.library);
    spend((int)(index->end - index->items));
    for (const IndexItem *item = index->items; item < index->end; item++)
        if (!strncmp(item->entry->text, "namespace\t", 10))
            find_own(program.library, name_intern(item->name, (size_t)item_length(item)));
}

void each_library_name(Scope *scope, void (*visit)(void *context, const char *name, int length), void *context) {
    const LibraryIndex *index = index_of(scope);
    for (const IndexItem *item = index->items; item < index->end; item++)
        if (!(item->entry->flags & LANG_ENTRY_DELETED)) visit(context, item->name, item_length(item));
}

void tell_missing(const char *scope, Name name) {
    for (const LangLibrary *library = machine.host->libraries; scope && library->sections; library++)
        if (library->missing && is_open(library)) library->missing(scope, name_text(name));
}
