// flecs::string and string_view, the text that the doc addon keeps, and flecs::log.
#pragma once

namespace flecs {

/// Text that flecs has made for the caller. Its `c_str()` lasts only as long as the object.
[[shown_by(show_text)]] struct string {
    explicit string() {}
    string(Self &&other) : owned_(other.owned_), text_(other.text_) { other.owned_ = nullptr; }
    Self &operator=(Self &&other) {
        clear();
        owned_ = other.owned_;
        text_ = other.text_;
        other.owned_ = nullptr;
        return *this;
    }
    string(const Self &) =
        delete ("not-allowed|a flecs::string cannot be copied|Copy its text, as in `std::string(s.c_str())`.");
    Self &operator=(const Self &) =
        delete ("not-allowed|a flecs::string cannot be copied|Copy its text, as in `std::string(s.c_str())`.");
    ~string() { __release_text(owned_); }

    /// The text.
    const char *c_str() const { return text_; }
    operator const char *() const { return text_; }

    /// How many bytes it has.
    size_t length() const { return text_ ? strlen(text_) : 0; }
    size_t size() const { return length(); }

    /// Compares the texts.
    bool operator==(const char *other) const { return text_ && other ? !strcmp(text_, other) : text_ == other; }
    bool operator!=(const char *other) const { return !operator==(other); }
    bool operator==(const Self &other) const { return operator==(other.text_); }
    bool operator!=(const Self &other) const { return !operator==(other.text_); }

    /// Whether the text has this part.
    bool contains(const char *part) const { return text_ && strstr(text_, part); }

    /// Drops the text.
    void clear() {
        __release_text(owned_);
        owned_ = text_ = nullptr;
    }

  protected:
    const char *owned_ = nullptr, *text_ = "";
};

/// Text that belongs to the world, such as a name.
struct string_view : string {
    explicit Self(const char *text) {
        if (text) text_ = text;
    }
};
[[native(release_text)]] void __release_text(const char *);
[[native(keep_text)]] const char *__keep_text(const char *);

} // namespace flecs

namespace flecs::doc {

/// A line of text about an entity.
struct Description {
    const char *value;
};

} // namespace flecs::doc

namespace flecs {

[[members_of(entity_view)]] struct view_members {
    /// A name for people, which need not be unique. It falls back on the entity's name.
    const char *doc_name() const {
        auto text = try_get<doc::Description>(Name);
        return text ? text->value : ecs_get_name(world_, id_);
    }

    /// A description for people, or null.
    const char *doc_brief() const {
        auto text = try_get<doc::Description>(flecs::world(world_).entity("::flecs::doc::Brief"));
        return text ? text->value : nullptr;
    }
    const char *doc_detail() const {
        auto text = try_get<doc::Description>(flecs::world(world_).entity("::flecs::doc::Detail"));
        return text ? text->value : nullptr;
    }
    const char *doc_link() const {
        auto text = try_get<doc::Description>(flecs::world(world_).entity("::flecs::doc::Link"));
        return text ? text->value : nullptr;
    }
    const char *doc_color() const {
        auto text = try_get<doc::Description>(flecs::world(world_).entity("::flecs::doc::Color"));
        return text ? text->value : nullptr;
    }
};

[[members_of(entity)]] struct entity_members {
    /// Sets a name for people, which need not be unique.
    const Self &set_doc_name(const char *text) const {
        return text ? set<doc::Description>(Name, {__keep_text(text)}) : remove<doc::Description>(Name);
    }

    /// Sets a description for people.
    const Self &set_doc_brief(const char *text) const {
        return text ? set<doc::Description>(flecs::world(world_).entity("::flecs::doc::Brief"), {__keep_text(text)})
                    : remove<doc::Description>(flecs::world(world_).entity("::flecs::doc::Brief"));
    }
    const Self &set_doc_detail(const char *text) const {
        return text ? set<doc::Description>(flecs::world(world_).entity("::flecs::doc::Detail"), {__keep_text(text)})
                    : remove<doc::Description>(flecs::world(world_).entity("::flecs::doc::Detail"));
    }
    const Self &set_doc_link(const char *text) const {
        return text ? set<doc::Description>(flecs::world(world_).entity("::flecs::doc::Link"), {__keep_text(text)})
                    : remove<doc::Description>(flecs::world(world_).entity("::flecs::doc::Link"));
    }
    const Self &set_doc_color(const char *text) const {
        return text ? set<doc::Description>(flecs::world(world_).entity("::flecs::doc::Color"), {__keep_text(text)})
                    : remove<doc::Description>(flecs::world(world_).entity("::flecs::doc::Color"));
    }
};

} // namespace flecs

namespace flecs::log {

int __level = -1;
int __depth = 0;
bool __start(int level, const char *label) {
    if (level > __level) return false;
    printf("%s: ", label);
    if (level >= 0)
        for (int i = 0; i < __depth; i++) printf("| ");
    return true;
}

/// The most detailed level that is printed: -1 at first, 0 for `trace`, 1 for `dbg`. flecs's own log is left out.
void set_level(int level) { __level = level; }
int get_level() { return __level; }

/// Prints a line, as `printf` does, if the level allows.
template <class... Args> void dbg(const char *format, Args... arguments) {
    if (__start(1, "info")) {
        printf(format, arguments...);
        puts("");
    }
}
template <class... Args> void trace(const char *format, Args... arguments) {
    if (__start(0, "info")) {
        printf(format, arguments...);
        puts("");
    }
}
template <class... Args> void warn(const char *format, Args... arguments) {
    if (__start(-2, "warning")) {
        printf(format, arguments...);
        puts("");
    }
}
template <class... Args> void err(const char *format, Args... arguments) {
    if (__start(-3, "error")) {
        printf(format, arguments...);
        puts("");
    }
}

/// Indents the lines up to the next `pop`.
template <class... Args> void push(const char *format, Args... arguments) {
    if (__start(0, "info")) {
        printf(format, arguments...);
        puts("");
    }
    __depth++;
}
void push() { __depth++; }
void pop() { __depth--; }

/// Has no effect: the log is never coloured here.
void enable_colors(bool on = true) {}

} // namespace flecs::log
