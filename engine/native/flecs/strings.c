// flecs::string and string_view, the text that the doc addon keeps, and flecs::log.
#include "native/flecs/internal.h"

#include <string.h>

static void release(LangCall *call) {
    lang_kill(call->args[0].p, "was the text of a flecs::string, such as path() returns, which was destroyed");
}

static void keep(LangCall *call) { call->result.p = bind_lasting_text(bind_text(call->args[0])); }

static void show(LangCall *call) {
    LangPtr fields[2];
    memcpy(fields, call->shown, sizeof fields);
    uint32_t size = lang_remaining(fields[1]);
    const char *text = size ? lang_peek(fields[1], size) : NULL;
    if (text)
        text_format(call->text, "\"%.*s\"", (int)(size < LIMIT_VALUE_TEXT ? size : LIMIT_VALUE_TEXT), text);
    else
        text_add(call->text, "?");
}

// clang-format off
static const LangEntry classes[] = {
    /// Text that flecs has made for the caller. Its `c_str()` lasts only as long as the object.
    {"struct string { protected: const char *owned_ = nullptr, *text_ = \"\"; }"},
    /// Text that belongs to the world, such as a name.
    {"struct string_view : string { explicit Self(const char *text) { if (text) text_ = text; } }"},
    {"void __release_text(const char *)", release},
    {"const char *__keep_text(const char *)", keep},
    {"namespace log {}"},
    {"namespace doc {}"},
};

#define NO_COPY "= delete(\"a flecs::string cannot be copied|Copy its text, as in `std::string(s.c_str())`.\")"

static const LangEntry string_methods[] = {
    {"explicit Self() {}"},
    {"Self(Self &&other) : owned_(other.owned_), text_(other.text_) { other.owned_ = nullptr; }"},
    {"Self &operator=(Self &&other) { clear(); owned_ = other.owned_; text_ = other.text_; other.owned_ = nullptr; "
     "return *this; }"},
    {"Self(const Self &) " NO_COPY}, {"Self &operator=(const Self &) " NO_COPY},
    {"~Self() { __release_text(owned_); }"},
    /// The text.
    {"const char *c_str() const { return text_; }"}, {"operator const char *() const { return text_; }"},
    /// How many bytes it has.
    {"size_t length() const { return text_ ? strlen(text_) : 0; }"}, {"size_t size() const { return length(); }"},
    /// Compares the texts.
    {"bool operator==(const char *other) const { return text_ && other ? !strcmp(text_, other) : text_ == other; }"},
    {"bool operator!=(const char *other) const { return !operator==(other); }"},
    {"bool operator==(const Self &other) const { return operator==(other.text_); }"},
    {"bool operator!=(const Self &other) const { return !operator==(other.text_); }"},
    /// Whether the text has this part.
    {"bool contains(const char *part) const { return text_ && strstr(text_, part); }"},
    /// Drops the text.
    {"void clear() { __release_text(owned_); owned_ = text_ = nullptr; }"},
    {"__show", show},
};

static const LangEntry doc_names[] = {
    /// A line of text about an entity.
    {"struct Description { const char *value; }"},
};

#define DOC_KIND(kind) "flecs::world(world_).entity(\"::flecs::doc::" kind "\")"
#define DOC_GET(name, kind, otherwise) \
    {"const char *doc_" name "() const { auto text = try_get<doc::Description>(" kind "); " \
     "return text ? text->value : " otherwise "; }"}
#define DOC_SET(name, kind) \
    {"const Self &set_doc_" name "(const char *text) const { return text ? set<doc::Description>(" kind \
     ", {__keep_text(text)}) : remove<doc::Description>(" kind "); }"}

static const LangEntry view_methods[] = {
    /// A name for people, which need not be unique. It falls back on the entity's name.
    DOC_GET("name", "Name", "ecs_get_name(world_, id_)"),
    /// A description for people, or null.
    DOC_GET("brief", DOC_KIND("Brief"), "nullptr"), DOC_GET("detail", DOC_KIND("Detail"), "nullptr"),
    DOC_GET("link", DOC_KIND("Link"), "nullptr"), DOC_GET("color", DOC_KIND("Color"), "nullptr"),
};

static const LangEntry entity_methods[] = {
    /// Sets a name for people, which need not be unique.
    DOC_SET("name", "Name"),
    /// Sets a description for people.
    DOC_SET("brief", DOC_KIND("Brief")), DOC_SET("detail", DOC_KIND("Detail")), DOC_SET("link", DOC_KIND("Link")),
    DOC_SET("color", DOC_KIND("Color")),
};

#define LOG(name, level, label, then) \
    {"template<class... Args> void " name "(const char *format, Args... arguments) " \
     "{ if (__start(" level ", \"" label "\")) { printf(format, arguments...); puts(\"\"); } " then "}"}

static const LangEntry log_names[] = {
    {"int __level = -1"}, {"int __depth = 0"},
    {"bool __start(int level, const char *label) { if (level > __level) return false; printf(\"%s: \", label); "
     "if (level >= 0) for (int i = 0; i < __depth; i++) printf(\"| \"); return true; }"},
    /// The most detailed level that is printed: -1 at first, 0 for `trace`, 1 for `dbg`. flecs's own log is left out.
    {"void set_level(int level) { __level = level; }"}, {"int get_level() { return __level; }"},
    /// Prints a line, as `printf` does, if the level allows.
    LOG("dbg", "1", "info", ""), LOG("trace", "0", "info", ""), LOG("warn", "-2", "warning", ""),
    LOG("err", "-3", "error", ""),
    /// Indents the lines up to the next `pop`.
    LOG("push", "0", "info", "__depth++; "), {"void push() { __depth++; }"}, {"void pop() { __depth--; }"},
    /// Has no effect: the log is never coloured here.
    {"void enable_colors(bool on = true) {}"},
};
// clang-format on

static const LangSection sections[] = {
    LANG_SECTION("flecs", classes),
    LANG_SECTION("flecs::string", string_methods),
    LANG_SECTION("flecs::doc", doc_names),
    LANG_SECTION("flecs::entity_view", view_methods),
    LANG_SECTION("flecs::entity", entity_methods),
    LANG_SECTION("flecs::log", log_names),
};
BIND_LIBRARY(bind_string_library, sections);
