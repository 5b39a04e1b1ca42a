// Whole files, over those of std/file.hpp: the run's data files, and what the program has written.
#pragma once

LoadFileDataCallback __load_data = nullptr;
SaveFileDataCallback __save_data = nullptr;
LoadFileTextCallback __load_text = nullptr;
SaveFileTextCallback __save_text = nullptr;

/// Has a function of the program's do the work of the function of that name. Null undoes it.
void SetLoadFileDataCallback(LoadFileDataCallback callback) { __load_data = callback; }
void SetSaveFileDataCallback(SaveFileDataCallback callback) { __save_data = callback; }
void SetLoadFileTextCallback(LoadFileTextCallback callback) { __load_text = callback; }
void SetSaveFileTextCallback(SaveFileTextCallback callback) { __save_text = callback; }

// Unlike __file::find, this keeps no copy of a data file.
bool __read_file(const char *name, std::string &text, bool warns) {
    std::string path = __file::plain_name(name);
    auto opened = __file::all().find(path);
    if (opened == __file::all().end()) return __read_data_file(path.c_str(), text, warns);
    text = opened->second.contents();
    return opened->second.exists;
}

/// The contents of a file, for the caller to unload. It is null if the file is missing or empty.
unsigned char *LoadFileData(const char *fileName, int *dataSize) {
    *dataSize = 0;
    if (fileName && __load_data) return __load_data(fileName, dataSize);
    std::string text;
    if (fileName && __read_file(fileName, text, true)) *dataSize = text.size();
    return (unsigned char *)__heap_copy(text.data(), *dataSize);
}
char *LoadFileText(const char *fileName) {
    if (fileName && __load_text) return __load_text(fileName);
    std::string text;
    if (!fileName || !__read_file(fileName, text, true) || text.empty()) return nullptr;
    return __heap_copy(text.c_str(), text.size() + 1);
}
void UnloadFileData(unsigned char *data) { free(data); }
void UnloadFileText(char *text) { free(text); }

// A file's contents for the length of a scope.
struct __file_bytes {
    int size;
    unsigned char *data;

    explicit __file_bytes(const char *name) { data = LoadFileData(name, &size); }
    ~__file_bytes() { free(data); }
};

bool __write_whole_file(const char *name, const void *bytes, size_t size) {
    if (name) __file::find(name, false)->contents().assign((const char *)bytes, size);
    return name;
}

/// Writes a file, which lives in memory until the run ends.
bool SaveFileData(const char *fileName, void *data, int dataSize) {
    return fileName && __save_data ? __save_data(fileName, data, dataSize)
                                   : __write_whole_file(fileName, data, dataSize);
}
bool SaveFileText(const char *fileName, const char *text) {
    return fileName && __save_text ? __save_text(fileName, text) : __write_whole_file(fileName, text, strlen(text));
}

/// Whether there is such a file or folder; and whether there is such a file.
bool FileExists(const char *fileName) { return IsPathFile(fileName) || DirectoryExists(fileName); }
bool IsPathFile(const char *path) {
    std::string text;
    return path && __read_file(path, text, false);
}

/// The number of bytes in a file, or 0.
int GetFileLength(const char *fileName) {
    std::string text;
    return __read_file(fileName, text, true) ? text.size() : 0;
}

/// When a file was last changed. The files of a run have no dates, so this is 1, or 0 for a missing one.
long GetFileModTime(const char *fileName) { return FileExists(fileName); }

/// Gives 0, or -1 if there is no such file.
int FileRename(const char *fileName, const char *fileRename) {
    return IsPathFile(fileName) ? rename(fileName, fileRename) : -1;
}
int FileRemove(const char *fileName) { return IsPathFile(fileName) ? remove(fileName) : -1; }

/// Gives 1 if it wrote the file, and otherwise 0.
int FileCopy(const char *srcPath, const char *dstPath) {
    __file_bytes file(srcPath);
    return file.data && SaveFileData(dstPath, file.data, file.size);
}
int FileTextReplace(const char *fileName, const char *search, const char *replacement) {
    char *text = IsPathFile(fileName) ? LoadFileText(fileName) : nullptr,
         *changed = TextReplaceAlloc(text, search, replacement);
    bool is_saved = changed && SaveFileText(fileName, changed);
    free(text);
    free(changed);
    return is_saved;
}

/// Copies a file. As in raylib 6.0, it then takes that for a failure, keeps the old file and gives -1.
int FileMove(const char *srcPath, const char *dstPath) {
    return IsPathFile(srcPath) && !FileCopy(srcPath, dstPath) ? FileRemove(srcPath) : -1;
}

/// Where a file first holds a text, or -1.
int FileTextFindIndex(const char *fileName, const char *search) {
    std::string text;
    return __read_file(fileName, text, false) ? TextFindIndex(text.c_str(), search) : -1;
}
