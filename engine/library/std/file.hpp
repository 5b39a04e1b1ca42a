// <fstream>, and the files of <cstdio>. A run can read its data files. What it writes lives in memory until it ends.
#pragma once

// Makes `text` the contents of a data file, or warns that there is none.
[[native(read_data_file)]] bool __read_data_file(const char *name, std::string &text, bool warns);
// One spelling for each file: "./a/../b" is "b".
[[native(plain_path)]] void __plain_path(const char *name, std::string &path);

struct __file {
    std::string text;
    bool exists = false;
    std::__buffered *writer = nullptr; // while a file stream writes, the text is in its buffer

    std::string &contents() { return writer ? writer->__buffer : text; }

    static std::map<std::string, __file> &all() {
        static auto files = new std::map<std::string, __file>;
        return *files;
    }

    // A made-up place for the program's folder.
    static constexpr const char *first_folder = "/project";
    // The folder from which paths are followed.
    static std::string &working_folder() {
        static auto path = new std::string(first_folder);
        return *path;
    }
    static std::string whole_name(const char *name) {
        std::string path = plain_name(name);
        return path.starts_with('/') ? path : first_folder + (path.empty() ? "" : '/' + path);
    }
    static std::string plain_name(const char *name) {
        std::string path = *name == '/' ? name : working_folder() + '/' + name;
        if ((path + '/').starts_with(first_folder + std::string("/"))) path.replace(0, strlen(first_folder), ".");
        bool is_absolute = path.starts_with('/');
        __plain_path(path.c_str(), path);
        return is_absolute ? '/' + path : path;
    }

    // Null, with errno set, if it must exist and does not.
    static __file *find(const char *name, bool must_exist) {
        std::string path = plain_name(name);
        bool is_new = !all().count(path);
        __file &file = all()[path];
        if (is_new) file.exists = __read_data_file(path.c_str(), file.text, must_exist);
        if (!file.exists && must_exist) return __errno() = 2, nullptr;
        file.exists = true;
        return &file;
    }
};

// What an open FILE is.
struct __cursor {
    __file *file;
    bool reads, writes, appends;
    size_t at;
    bool is_at_end, has_failed;
    std::string put_back;
};

// The console has nothing to read.
__cursor &__cursor_of(FILE *file) {
    static __cursor *console = new __cursor{new __file, true};
    if (!file)
        __fail("invalid-pointer", "fopen gives null if it cannot open the file.", "a null FILE pointer was used");
    return file->__stream ? *(__cursor *)file->__stream : *console;
}

FILE *fopen(const char *name, const char *mode) {
    __file *file = __file::find(name, *mode == 'r');
    if (!file) return nullptr;
    if (*mode == 'w') file->contents().clear();
    __write_file = [](void *to, const char *text, size_t size) {
        __cursor &cursor = *(__cursor *)to;
        if (!cursor.writes) return void(cursor.has_failed = true);
        std::string &contents = cursor.file->contents();
        if (cursor.appends) cursor.at = contents.size();
        if (cursor.at > contents.size()) contents.resize(cursor.at);
        contents.replace(cursor.at, size, std::string_view(text, size));
        cursor.at += size;
    };
    bool both = strchr(mode, '+');
    size_t start = *mode == 'a' && !both ? file->contents().size() : 0;
    return new FILE{new __cursor{file, both || *mode == 'r', both || *mode != 'r', *mode == 'a', start}};
}
FILE *tmpfile() {
    static int count;
    return fopen(("/tmp/" + std::to_string(count++)).c_str(), "w+");
}
int fclose(FILE *file) {
    __cursor *cursor = &__cursor_of(file);
    if (!file->__stream) return 0;
    delete cursor;
    __release(file, "was a file that was closed");
    return 0;
}
int remove(const char *name) {
    __file *file = __file::find(name, true);
    if (file) file->exists = false, file->text.clear();
    return file ? 0 : -1;
}
int rename(const char *from, const char *to) {
    __file *file = __file::find(from, true), *target = file ? __file::find(to, false) : nullptr;
    if (file == target) return file ? 0 : -1;
    target->text = file->contents();
    return remove(from);
}

// What is left to read.
std::string_view __unread_part(__cursor &cursor) {
    if (!cursor.reads) return cursor.has_failed = true, "";
    std::string_view contents = cursor.file->contents();
    return contents.substr(std::min(cursor.at, contents.size()));
}
size_t fread(void *bytes, size_t size, size_t count, FILE *file) {
    __cursor &cursor = __cursor_of(file);
    size_t done = 0;
    for (; done < size * count && cursor.put_back.size(); cursor.put_back.pop_back())
        ((char *)bytes)[done++] = cursor.put_back.back();
    std::string_view part = __unread_part(cursor).substr(0, size * count - done);
    memcpy((char *)bytes + done, part.data(), part.size());
    cursor.at += part.size();
    if ((done += part.size()) < size * count) cursor.is_at_end = cursor.reads;
    return size ? done / size : 0;
}
int fgetc(FILE *file) {
    unsigned char c;
    return fread(&c, 1, 1, file) ? c : -1;
}
int getc(FILE *file) { return fgetc(file); }
int getchar() { return fgetc(stdin); }
int ungetc(int c, FILE *file) {
    __cursor &cursor = __cursor_of(file);
    if (c < 0) return -1;
    cursor.is_at_end = false;
    if (cursor.put_back.empty() && cursor.at && cursor.file->contents()[cursor.at - 1] == char(c))
        cursor.at--;
    else
        cursor.put_back += c;
    return c & 255;
}
char *fgets(char *line, int size, FILE *file) {
    __cursor &cursor = __cursor_of(file);
    size_t end = __unread_part(cursor).find('\n'), room = size - 1;
    size_t n = fread(line, 1, ~end ? std::min(cursor.put_back.size() + end + 1, room) : room, file);
    if (n || size == 1) line[n] = 0;
    return n || size == 1 ? line : nullptr;
}
long getline(char **line, size_t *room, FILE *file) {
    std::string text;
    for (int c = 0; c != '\n' && (c = fgetc(file)) >= 0;) text += c;
    if (!*line || *room <= text.size()) *line = (char *)realloc(*line, *room = std::max<size_t>(text.size() + 1, 120));
    if (text.empty()) return -1;
    return memcpy(*line, text.c_str(), text.size() + 1), text.size();
}
int vfscanf(FILE *file, const char *format, va_list &list) {
    __cursor &cursor = __cursor_of(file);
    const char *start = __unread_part(cursor).data(), *at = start;
    bool meets_end = false;
    int count = __scan(at, format, list, meets_end);
    cursor.at += at - start;
    cursor.is_at_end |= meets_end;
    return count;
}
int fscanf(FILE *file, const char *format, ...) {
    va_list list = {__va_start(), 0};
    return vfscanf(file, format, list);
}
int scanf(const char *format, ...) { return -1; }

using fpos_t = long;
long ftell(FILE *file) { return __cursor_of(file).at - __cursor_of(file).put_back.size(); }
int fseek(FILE *file, long offset, int origin) {
    __cursor &cursor = __cursor_of(file);
    offset += origin == 2 ? cursor.file->contents().size() : origin ? ftell(file) : 0;
    if (offset < 0) return __errno() = 22, -1;
    cursor.at = offset;
    cursor.is_at_end = false;
    cursor.put_back.clear();
    return 0;
}
int fgetpos(FILE *file, long *at) { return *at = ftell(file), 0; }
int fsetpos(FILE *file, const long *at) { return fseek(file, *at, 0); }
void rewind(FILE *file) { fseek(file, 0, 0), clearerr(file); }
int feof(FILE *file) { return __cursor_of(file).is_at_end; }
int ferror(FILE *file) { return __cursor_of(file).has_failed; }
void clearerr(FILE *file) { __cursor_of(file).is_at_end = __cursor_of(file).has_failed = false; }

namespace std {

[[shown_by(show_stream)]] struct ofstream : __buffered {
    __file *__open = nullptr;
    static constexpr int __mode = ios::out;
};
[[shown_by(show_stream)]] struct ifstream : istream {
    __file *__open = nullptr;
    static constexpr int __mode = ios::in;
};
[[shown_by(show_stream)]] struct fstream : istream {
    __file *__open = nullptr;
    static constexpr int __mode = 0;
};

[[members_of(ofstream, ifstream, fstream)]] struct file_stream_members {
    Self() {}
    explicit Self(const string &name, int mode = __mode ? __mode : ios::in | ios::out) { open(name, mode); }
    Self(Self &&b) { *this = (Self &&) b; }
    Self &operator=(Self &&b) {
        if (__open) close();
        (__buffered &)*this = (__buffered &&) b;
        __open = std::exchange(b.__open, nullptr);
        if (__open && __open->writer == &b) __open->writer = this;
        return *this;
    }
    ~Self() {
        if (__open) close();
    }
    bool is_open() const { return __open; }
    void open(const string &name, int mode = __mode ? __mode : ios::in | ios::out) {
        mode |= __mode;
        bool must_exist = mode & ios::in && !(mode & (ios::trunc | ios::app));
        if (__open || !(__open = __file::find(name.c_str(), must_exist))) return setstate(ios::failbit);
        clear();
        __buffer = must_exist || mode & ios::app ? __open->contents() : "";
        __sought = __read_at = mode & ios::ate ? __buffer.size() : 0;
        __write_at = mode & (ios::app | ios::ate) ? __buffer.size() : 0;
        if (mode & (ios::out | ios::app)) __open->writer = this;
    }
    void close() {
        if (!__open) return setstate(ios::failbit);
        if (__open->writer == this) __open->text = __buffer, __open->writer = nullptr;
        __open = nullptr;
        __buffer.clear();
        __read_at = __write_at = 0;
    }
};

} // namespace std
