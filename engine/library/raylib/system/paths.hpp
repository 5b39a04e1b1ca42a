// Paths and folders. A folder exists if a file lies in it, or the program has made it.
#pragma once

// Past the last slash of either kind; 0 if there is none.
size_t __name_start(const char *path) { return std::string_view(path).find_last_of("/\\") + 1; }
// With its slash, or empty.
std::string __folder_of(const char *path) { return std::string(path, __name_start(path)); }

/// A part of a path. The extension has its dot, and is null if there is none.
const char *GetFileName(const char *filePath) { return filePath ? filePath + __name_start(filePath) : nullptr; }
const char *GetFileExtension(const char *fileName) {
    const char *dot = strrchr(fileName, '.');
    return dot == fileName ? nullptr : dot;
}
const char *GetFileNameWithoutExt(const char *filePath) {
    std::string name = __text_of(GetFileName(filePath)).substr(0, 255);
    size_t dot = name.rfind('.');
    return __kept_text<10>(dot ? name.substr(0, dot) : name);
}
const char *GetDirectoryPath(const char *filePath) {
    std::string folder = __folder_of(filePath);
    bool is_absolute = *filePath == '/' || *filePath == '\\' || (*filePath && filePath[1] == ':');
    if (folder.size() > 1) folder.pop_back();
    return __kept_text<11>(is_absolute ? folder : "./" + folder);
}
const char *GetPrevDirectoryPath(const char *dirPath) {
    if (strlen(dirPath) <= 3) return __kept_text<12>(dirPath);
    std::string folder = __folder_of(dirPath);
    bool is_root = folder.size() == 1 || (folder.size() == 3 && folder[1] == ':');
    if (!is_root && !folder.empty()) folder.pop_back();
    return __kept_text<12>(folder);
}

/// Whether a file has one of these extensions, in either case, as in ".png;.jpg".
bool IsFileExtension(const char *fileName, const char *ext) {
    const char *own = GetFileExtension(fileName);
    if (!own || strchr(own, ';')) return false;
    std::string list = ";" + __with_case(ext, tolower) + ";", wanted = __with_case(own + 1, tolower) + ";";
    return ~list.find(";." + wanted) || ~list.find(";" + wanted);
}

/// Whether every system allows a file to have this name.
bool IsFileNameValid(const char *fileName) {
    if (!TextLength(fileName)) return true;
    for (const char *at = fileName; *at; at++)
        if (uint8_t(*at) < ' ' || strchr("\"*/:<>?\\|", *at)) return false;
    return fileName[strspn(fileName, ".")];
}

// What lies in a folder, and for each whether it is a folder too.
std::map<std::string, bool> __entries_of(const char *folder) {
    std::map<std::string, bool> entries;
    for (const std::string &path : std::filesystem::__contents(folder))
        if (!path.empty()) entries[path.substr(0, path.find('/'))] = ~path.find('/');
    return entries;
}

/// Whether there is such a folder.
bool DirectoryExists(const char *dirPath) { return dirPath && std::filesystem::__is_folder(dirPath); }

/// Makes a folder, with those above it, and gives 0.
int MakeDirectory(const char *dirPath) {
    if (!TextLength(dirPath)) return -1;
    std::filesystem::__make_folder(dirPath);
    return 0;
}

/// The folder of the program. It is "/project/", which stands for the main file's folder.
const char *GetApplicationDirectory() { return __kept_text<13>(__file::first_folder + std::string("/")); }

/// The folder from which paths are followed.
const char *GetWorkingDirectory() { return __kept_text<14>(__file::working_folder()); }
bool ChangeDirectory(const char *dirPath) {
    if (!DirectoryExists(dirPath)) return false;
    __file::working_folder() = __file::whole_name(dirPath);
    return true;
}

void __list_files(const std::string &folder, const char *filter, bool descends, std::vector<char *> &paths) {
    auto asks_for = [&](const char *tag) { return strstr(filter, "*.*") || strstr(filter, tag); };
    for (auto &[name, is_folder] : __entries_of(folder.c_str())) {
        std::string path = folder + "/" + name;
        bool fits = is_folder ? asks_for("DIRS*") || !strcmp(filter, "DIR")
                              : !*filter || asks_for("FILES*") || IsFileExtension(name.c_str(), filter);
        if (fits) paths.push_back(strdup(path.c_str()));
        if (is_folder && descends) __list_files(path, filter, true, paths);
    }
}

/// The paths in a folder, in alphabetical order. A filter has extensions, as in ".png;.jpg", or "FILES*" or "DIRS*".
FilePathList LoadDirectoryFiles(const char *dirPath) { return LoadDirectoryFilesEx(dirPath, "*.*", false); }
FilePathList LoadDirectoryFilesEx(const char *basePath, const char *filter, bool scanSubdirs) {
    std::vector<char *> paths;
    if (TextLength(basePath)) __list_files(basePath, filter ? filter : "", scanSubdirs, paths);
    return {{unsigned(paths.size())}, __heap_copy(paths.data(), paths.size())};
}
void UnloadDirectoryFiles(FilePathList files) { UnloadTextLines(files.paths, files.count); }

/// The number of paths that `LoadDirectoryFiles` or `LoadDirectoryFilesEx` would give.
unsigned GetDirectoryFileCount(const char *dirPath) { return GetDirectoryFileCountEx(dirPath, "*.*", false); }
unsigned GetDirectoryFileCountEx(const char *basePath, const char *filter, bool scanSubdirs) {
    FilePathList files = LoadDirectoryFilesEx(basePath, filter, scanSubdirs);
    UnloadDirectoryFiles(files);
    return files.count;
}
