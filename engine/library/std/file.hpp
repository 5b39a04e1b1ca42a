// <fstream>, and fopen. Files live in memory for the length of one run: nothing on the user's disk is read or written.
#pragma once

FILE *fopen(const char *name, const char *mode) {
    int flags = *mode == 'w' ? std::ios::out | std::ios::trunc : *mode == 'a' ? std::ios::app : std::ios::in;
    auto stream = new std::fstream(name, flags | (strchr(mode, '+') ? std::ios::in | std::ios::out : 0));
    __write_file = [](void *to, const char *text, size_t size) { ((std::fstream *)to)->write(text, size); };
    if (stream->is_open()) return new FILE{stream};
    delete stream;
    return nullptr;
}
int fclose(FILE *file) {
    if (!file->__stream) return 0;
    delete (std::fstream *)file->__stream;
    delete file;
    return 0;
}
int fgetc(FILE *file) { return file->__stream ? ((std::fstream *)file->__stream)->get() : -1; }
int feof(FILE *file) { return !file->__stream || ((std::fstream *)file->__stream)->eof(); }
char *fgets(char *line, int size, FILE *file) {
    int n = 0;
    for (int c = 0; n + 1 < size && c != '\n' && (c = fgetc(file)) >= 0;) line[n++] = c;
    if (n) line[n] = 0;
    return n ? line : nullptr;
}
size_t fread(void *bytes, size_t size, size_t count, FILE *file) {
    size_t n = 0;
    for (int c; n < size * count && (c = fgetc(file)) >= 0;) ((char *)bytes)[n++] = c;
    return size ? n / size : 0;
}

namespace std {

struct __file {
    string text;
    istream *writer = nullptr; // while it is open, the text is in its buffer
};
map<string, __file> *__files = new map<string, __file>;

[[shown_by(show_stream)]] struct ofstream : istream {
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
    ~Self() { close(); }
    bool is_open() const { return __open; }
    void open(const string &name, int mode = __mode ? __mode : ios::in | ios::out) {
        mode |= __mode;
        bool must_exist = mode & ios::in && !(mode & (ios::trunc | ios::app));
        if (must_exist && !__files->count(name))
            __warn("unsupported", "Put its text in a std::istringstream.",
                   "the file \"%.80s\" is not found: only files that this run wrote can be read", name.c_str());
        __state = __open || (must_exist && !__files->count(name)) ? ios::failbit : 0;
        if (__state) return;
        __open = &(*__files)[name];
        __buffer = !must_exist && !(mode & ios::app) ? "" : __open->writer ? __open->writer->__buffer : __open->text;
        __read_at = mode & ios::ate ? __buffer.size() : 0;
        __write_at = mode & (ios::app | ios::ate) ? __buffer.size() : 0;
        if (mode & (ios::out | ios::app)) __open->writer = this;
    }
    void close() {
        if (!__open) return setstate(ios::failbit);
        if (__open->writer == this) __open->text = __buffer, __open->writer = nullptr;
        __open = nullptr;
    }
};

} // namespace std
