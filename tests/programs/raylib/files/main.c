// Reads, writes and lists files. raylib lists a folder in the order of the disk, so the lists are sorted.
#include "raylib.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

static void list(FilePathList files) {
    if (files.count) qsort(files.paths, files.count, sizeof(char *), by_name);
    for (unsigned i = 0; i < files.count; i++) printf("%s ", files.paths[i]);
    puts("|");
    UnloadDirectoryFiles(files);
}

static char *invented(const char *name) { return strdup(name); }

int main(void) {
    int size = -1;
    char *text = LoadFileText("assets/levels/1.txt");
    printf("%s%d %d\n", text, GetFileLength("./assets/art/../levels/2.TXT"), FileTextFindIndex("assets/levels/1.txt", "two"));
    UnloadFileText(text);
    unsigned char *none = LoadFileData("assets/none.bin", &size); // warning here: assets/none.bin
    printf("%d %d %d\n", !none, size, !LoadFileText("assets/empty.txt"));
    printf("%d %d %d %d %d\n", FileExists("assets"), IsPathFile("assets"), FileExists("assets/other.png"), DirectoryExists("assets/art/"), DirectoryExists("assets/ar"));
    Image raw = LoadImageRaw("assets/art/pixels.raw", 2, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 4);
    printf("%08x\n", ColorToInt(GetImageColor(raw, 1, 0)));

    list(LoadDirectoryFiles("assets"));
    list(LoadDirectoryFilesEx("assets", ".txt", true));
    list(LoadDirectoryFilesEx("assets/", NULL, false));
    list(LoadDirectoryFilesEx("assets", "DIRS*", true));
    list(LoadDirectoryFiles("nowhere"));

    printf("%d ", MakeDirectory("saves/old"));
    printf("%d ", SaveFileText("saves/best.txt", "score 10"));
    printf("%d ", FileTextReplace("saves/best.txt", "10", "250"));
    printf("%d ", FileCopy("saves/best.txt", "saves/old/copy.txt"));
    printf("%d ", FileMove("saves/best.txt", "saves/moved.txt"));
    printf("%d ", FileRename("saves/moved.txt", "saves/last.txt"));
    printf("%d ", FileRemove("saves/best.txt"));
    printf("%d\n", FileRemove("saves/best.txt"));
    list(LoadDirectoryFilesEx("saves", "*.*", true));

    printf("%d ", ChangeDirectory("nowhere"));
    printf("%d ", ChangeDirectory(TextFormat("%s/saves", GetWorkingDirectory())));
    printf("%s %s %s\n", GetFileName(GetWorkingDirectory()), LoadFileText("old/copy.txt"), LoadFileText("../assets/levels/2.TXT"));
    printf("%c\n", fgetc(fopen("last.txt", "r")));
    SetLoadFileTextCallback(invented);
    puts(LoadFileText("anything"));
    puts("END");
}
