// <filesystem>, over the files of file.hpp. A folder exists if a file is in it, or if the program has created it.
#pragma once

// Makes `name` the path of the data file with that number. False past the last.
[[native(name_data_file)]] bool __name_data_file(int index, std::string &name);

namespace std {

struct error_code {
    int __value = 0;
    int value() const { return __value; }
    explicit operator bool() const { return __value; }
    string message() const { return strerror(__value); }
    void clear() { __value = 0; }
};

namespace filesystem {

struct path {
    std::string __text;

    static constexpr char preferred_separator = '/';
    Self() {}
    Self(const char *text) : __text(text) {}
    Self(const __chars &text) : __text(text.data(), text.size()) {}
    std::string string() const { return __text; }
    std::string generic_string() const { return __text; }
    const std::string &native() const { return __text; }
    operator std::string() const { return __text; }
    const char *c_str() const { return __text.c_str(); }
    bool empty() const { return __text.empty(); }
    void clear() { __text.clear(); }
    Self &make_preferred() { return *this; }
    bool is_absolute() const { return __text.starts_with('/'); }
    bool is_relative() const { return !is_absolute(); }

    size_t __name_at() const { return __text.rfind('/') + 1; }
    size_t __extension_at() const {
        size_t dot = __text.rfind('.');
        return ~dot && dot > __name_at() && filename() != ".." ? dot : __text.size();
    }
    Self filename() const { return __text.substr(__name_at()); }
    Self extension() const { return __text.substr(__extension_at()); }
    Self stem() const { return __text.substr(__name_at(), __extension_at() - __name_at()); }
    Self parent_path() const {
        size_t end = __name_at() ? __text.find_last_not_of('/', __name_at() - 1) + 1 : 0;
        return __text.substr(0, end ? end : is_absolute());
    }
    bool has_filename() const { return !filename().empty(); }
    bool has_extension() const { return !extension().empty(); }
    bool has_stem() const { return !stem().empty(); }
    bool has_parent_path() const { return !parent_path().empty(); }
    Self &remove_filename() { return __text.erase(__name_at()), *this; }
    Self &replace_filename(const Self &name) { return remove_filename() /= name; }
    Self &replace_extension(const Self &ending = Self()) {
        __text.erase(__extension_at());
        if (!ending.empty() && ending.__text[0] != '.') __text += '.';
        return *this += ending;
    }
    Self &operator+=(const Self &more) { return __text += more.__text, *this; }
    Self &operator+=(char more) { return __text += more, *this; }
    Self &concat(const Self &more) { return *this += more; }
    Self &operator/=(Self more) {
        if (more.is_absolute()) clear();
        if (has_filename()) __text += '/';
        return *this += more;
    }
    Self &append(const Self &more) { return *this /= more; }

    // The root is "/", and a slash at the end gives an empty step.
    vector<std::string> __steps() const {
        vector<std::string> steps;
        if (is_absolute()) steps.push_back("/");
        for (size_t at = 0, end; ~(at = __text.find_first_not_of('/', at)); at = end) {
            end = std::min(__text.find('/', at), __text.size());
            steps.push_back(__text.substr(at, end - at));
        }
        if (steps.size() > is_absolute() && __text.back() == '/') steps.push_back("");
        return steps;
    }
    Self lexically_normal() const {
        vector<std::string> kept;
        bool is_folder = false;
        for (auto &step : __steps()) {
            bool goes_back = step == ".." && kept.size() && kept.back() != "..";
            if (goes_back && kept.back() != "/") kept.pop_back();
            if (!(is_folder = goes_back || step == "." || step == "")) kept.push_back(step);
        }
        Self normal;
        for (auto &step : kept) normal /= step;
        if (is_folder && kept.size() && kept.back() != "..") normal /= "";
        return normal.empty() && !empty() ? Self(".") : normal;
    }
    Self lexically_relative(const Self &base) const {
        auto own = __steps(), other = base.__steps();
        size_t shared = 0;
        while (shared < own.size() && shared < other.size() && own[shared] == other[shared]) shared++;
        int up = 0;
        for (size_t i = shared; i < other.size(); i++) up += other[i] == ".." ? -1 : other[i] != "." && other[i] != "";
        Self way;
        if (up < 0 || is_absolute() != base.is_absolute()) return way;
        while (up--) way /= "..";
        for (size_t i = shared; i < own.size(); i++) way /= own[i];
        return way.empty() ? Self(".") : way;
    }
};
path operator/(path a, const path &b) { return a /= b; }
bool operator==(const path &a, const path &b) { return a.__steps() == b.__steps(); }
bool operator<(const path &a, const path &b) {
    return a.is_absolute() != b.is_absolute() ? b.is_absolute() : a.__steps() < b.__steps();
}
bool operator>(const path &a, const path &b) { return b < a; }
bool operator<=(const path &a, const path &b) { return !(b < a); }
bool operator>=(const path &a, const path &b) { return !(a < b); }
ostream &operator<<(ostream &out, const path &name) { return out << std::quoted(name.__text); }

struct filesystem_error : runtime_error {
    explicit Self(const string &text) : runtime_error(text) {}
};

// Reports an error number to the error_code, if the caller has given one, and else as an exception.
template <class... E> void __report(int number, const char *action, const path &name, E &...code) {
    ((code.__value = number), ...);
    if (!number || sizeof...(E)) return;
    string text = "filesystem error: " + string(action) + ": " + strerror(number) + " [" + name.__text + "]";
    __offer<filesystem_error>(text);
    __fail("uncaught-exception", nullptr, "nothing catches the exception \"%s\"", text.c_str());
}

set<string> &__made_folders() {
    static auto folders = new set<string>{"/tmp"};
    return *folders;
}

// The paths of all that is in a folder, from there. As for one data file, the folders above the program's are tried
// too.
set<string> __contents(const path &folder) {
    string start = __file::plain_name(folder.c_str()), name;
    if (start.size()) start += '/';
    set<string> found;
    auto note = [&](const string &each, const string &start) {
        if (!each.starts_with(start)) return;
        string rest = each.substr(start.size());
        if (!rest.starts_with("../") && !rest.starts_with('/')) found.insert(rest);
    };
    for (string above = start; found.empty() && above.size() <= start.size() + 12; above = "../" + above)
        for (int i = 0; __name_data_file(i, name); i++) note(name, above);
    for (auto &[each, file] : __file::all())
        if (file.exists)
            note(each, start);
        else if (each.starts_with(start))
            found.erase(each.substr(start.size()));
    for (auto &each : __made_folders()) note(each + '/', start);
    return found;
}

bool __is_folder(const path &name) {
    return !name.empty() && (__file::plain_name(name.c_str()).empty() || __contents(name).size());
}
__file *__file_at(const path &name) { return __is_folder(name) ? nullptr : __file::find(name.c_str(), true); }

template <class... E> bool exists(const path &name, E &...code) {
    return __report(0, "", name, code...), __is_folder(name) || __file_at(name);
}
template <class... E> bool is_directory(const path &name, E &...code) {
    return __report(filesystem::exists(name) ? 0 : sizeof...(E) * 2, "", name, code...), __is_folder(name);
}
template <class... E> bool is_regular_file(const path &name, E &...code) {
    return __report(filesystem::exists(name) ? 0 : sizeof...(E) * 2, "", name, code...), __file_at(name);
}
template <class... E> size_t file_size(const path &name, E &...code) {
    __file *file = __file_at(name);
    __report(file ? 0 : __is_folder(name) ? 21 : 2, "cannot get file size", name, code...);
    return file ? file->contents().size() : -1;
}
bool __make_folder(const path &name) {
    return !__is_folder(name) && __made_folders().insert(__file::plain_name(name.c_str())).second;
}
template <class... E> bool create_directories(const path &name, E &...code) {
    return __report(name.empty() ? 22 : 0, "cannot create directories", name, code...), __make_folder(name);
}
template <class... E> bool create_directory(const path &name, E &...code) {
    bool has_parent = __is_folder(name / "..");
    __report(has_parent ? 0 : 2, "cannot create directory", name, code...);
    return has_parent && __make_folder(name);
}
template <class... E> bool remove(const path &name, E &...code) {
    auto contents = __contents(name);
    __report(contents.size() > contents.count("") ? 39 : 0, "cannot remove", name, code...);
    if (contents.size() > contents.count("")) return false;
    if (name.has_parent_path() && filesystem::exists(name))
        __made_folders().insert(__file::plain_name((name / "..").c_str()));
    return contents.size() ? __made_folders().erase(__file::plain_name(name.c_str())) : !::remove(name.c_str());
}
template <class... E> void rename(const path &from, const path &to, E &...code) {
    if (__is_folder(from)) __fail("unsupported", nullptr, "renaming a folder is not supported here");
    __report(::rename(from.c_str(), to.c_str()) ? 2 : 0, "cannot rename", from, code...);
}

path current_path() { return __file::working_folder(); }
void current_path(const path &) = delete ("unsupported|changing the working folder is not supported here");
path temp_directory_path() { return "/tmp"; }
path absolute(const path &name) { return filesystem::current_path() / name; }
path weakly_canonical(const path &name) { return filesystem::absolute(name).lexically_normal(); }
template <class... E> path canonical(const path &name, E &...code) {
    bool is_there = filesystem::exists(name);
    __report(is_there ? 0 : 2, "cannot make canonical path", name, code...);
    path whole = is_there ? filesystem::weakly_canonical(name) : path();
    return whole.has_filename() ? whole : whole.parent_path();
}
path relative(const path &name, const path &base = filesystem::current_path()) {
    return filesystem::weakly_canonical(name).lexically_relative(filesystem::weakly_canonical(base));
}

struct directory_entry {
    filesystem::path __path;
    const filesystem::path &path() const { return __path; }
    operator const filesystem::path &() const { return __path; }
    bool exists() const { return filesystem::exists(__path); }
    bool is_directory() const { return __is_folder(__path); }
    bool is_regular_file() const { return __file_at(__path); }
    size_t file_size() const { return filesystem::file_size(__path); }
};

// Each lists its folder when it is made, in the order of the names.
struct directory_iterator {
    vector<directory_entry> __left;
    static constexpr bool __goes_down = false;
};
struct recursive_directory_iterator {
    vector<directory_entry> __left;
    static constexpr bool __goes_down = true;
};
[[members_of(directory_iterator, recursive_directory_iterator)]] struct directory_iterator_members {
    Self() {}
    template <class... E> explicit Self(const path &folder, E &...code) {
        __report(__is_folder(folder) ? 0
                 : __file_at(folder) ? 20
                                     : 2,
                 __goes_down ? "recursive directory iterator cannot open directory"
                             : "directory iterator cannot open directory",
                 folder, code...);
        set<path> names;
        for (auto &each : __contents(folder)) {
            path name = folder;
            for (auto &step : path(each).__steps())
                if (step.size() && (__goes_down || name == folder)) names.insert(name /= step);
        }
        for (auto name = names.rbegin(); name != names.rend(); ++name) __left.push_back({*name});
    }
    Self begin() const { return *this; }
    Self end() const { return {}; }
    const directory_entry &operator*() const { return __left.back(); }
    const directory_entry *operator->() const { return &**this; }
    Self &operator++() { return __left.pop_back(), *this; }
    bool operator==(const Self &b) const { return __left.size() == b.__left.size(); }
};

} // namespace filesystem
} // namespace std
