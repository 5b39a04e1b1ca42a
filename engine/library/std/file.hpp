// <fstream>. Files live in memory for the length of one run: nothing on the user's disk is read or written.
#pragma once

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
            __warn(
                "the file \"%.80s\" is not found: only files that this run wrote can be read|Put its text in a std::istringstream.",
                name.c_str());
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
