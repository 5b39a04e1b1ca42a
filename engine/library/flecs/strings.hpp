// flecs::string and string_view.
#pragma once

namespace flecs {

/// Text that flecs has made for the caller. Its `c_str()` lasts only as long as the object.
[[shown_by(show_text)]] struct string {
    explicit string() {}
    explicit string(char *text) : owned_(text), text_(text ? text : "") {}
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

} // namespace flecs
