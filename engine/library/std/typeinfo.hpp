// <typeinfo> and <typeindex>. Types are named, ordered and hashed by their mangled names, as with libstdc++.
#pragma once

struct __type {
    const char *title;
    size_t serial;
};
template <class T> [[native(type_of)]] __type __type_of();
template <class T> [[native(type_of)]] __type __type_of(const T *object);

// Of a built-in type, a class or an enum that is no template's and no function's, or a pointer to one. Else empty.
std::string __mangled(std::string_view title) {
    if (title.ends_with('*')) {
        title.remove_suffix(1);
        bool is_const = title.starts_with("const ") && !title.ends_with('*');
        std::string target = __mangled(title.substr(is_const ? 6 : 0));
        return target.empty() ? target : (is_const ? "PK" : "P") + target;
    }
    const char *known[][2] = {
        {"void", "v"},
        {"bool", "b"},
        {"char", "c"},
        {"signed char", "a"},
        {"unsigned char", "h"},
        {"short", "s"},
        {"unsigned short", "t"},
        {"int", "i"},
        {"unsigned int", "j"},
        {"long", "l"},
        {"unsigned long", "m"},
        {"long long", "x"},
        {"unsigned long long", "y"},
        {"float", "f"},
        {"double", "d"},
        {"long double", "e"},
        {"wchar_t", "w"},
        {"char8_t", "Du"},
        {"char16_t", "Ds"},
        {"char32_t", "Di"},
        {"std::string", "NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"},
    };
    for (auto [written, mangled] : known)
        if (title == written) return mangled;
    if (title.starts_with("std::") || ~title.find_first_of("<({[& ")) return "";
    std::string parts;
    for (size_t at = 0, end; at < title.size(); at = end + 2) {
        end = std::min(title.find("::", at), title.size());
        parts += std::to_string(end - at) + title.substr(at, end - at);
    }
    return title.contains("::") ? 'N' + parts + 'E' : parts;
}

// Each type has one, for the whole run.
const std::type_info &__kept_type_info(__type type) {
    static auto kept = new std::vector<std::type_info *>;
    for (std::type_info *each : *kept)
        if (each->__serial == type.serial) return *each;
    std::string mangled = __mangled(type.title);
    const char *name = mangled.empty() ? type.title : strdup(mangled.c_str());
    return *kept->emplace_back(
        new std::type_info{name, type.serial, std::__hash_text(std::string_view(name)), !mangled.empty()});
}
template <class T> const std::type_info &__type_info_of() {
    static const std::type_info &info = __kept_type_info(__type_of<T>());
    return info;
}
template <class T> const std::type_info &__type_info_at(const T &object) {
    return __kept_type_info(__type_of(&object));
}

namespace std {

struct type_info {
    const char *__name;
    size_t __serial, __hash;
    bool __is_mangled;
    const char *name() const {
        if (!__is_mangled)
            __warn("unsupported", nullptr, "the name is the one in the source, where g++ gives a mangled one");
        return __name;
    }
    size_t hash_code() const { return __hash; }
    bool operator==(const Self &b) const { return __serial == b.__serial; }
    bool before(const Self &b) const {
        int order = strcmp(__name, b.__name);
        return order ? order < 0 : __serial < b.__serial;
    }
};
struct type_index {
    const type_info *__info;
    Self(const type_info &info) : __info(&info) {}
    const char *name() const { return __info->name(); }
    size_t hash_code() const { return __info->__hash; }
    bool operator==(const Self &b) const { return __info == b.__info; }
    bool operator<(const Self &b) const { return __info->before(*b.__info); }
};

} // namespace std
