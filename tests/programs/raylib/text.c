// raylib's functions for text, UTF-8, paths and the log, with odd arguments too.
#include "raylib.h"

#include <stdio.h>
#include <string.h>

#define SHOW(call) do { const char *result = call; printf("[%s]", result ? result : "null"); } while (0)

static void logged(int level, const char *text, va_list args) {
    printf("callback %d: ", level);
    vprintf(text, args);
    puts("");
}

static void strings(void) {
    const char *samples[] = {"", "a", "hello_big_world", "HelloBigWorld", "  two  words ", "x_1y_Zed_", "-12.625e3", "+7up", "a,b,,c,"};
    for (int i = 0; i < 9; i++) {
        const char *s = samples[i];
        SHOW(TextToUpper(s)); SHOW(TextToLower(s)); SHOW(TextToSnake(s));
        if (i) { SHOW(TextToPascal(i == 5 ? "x_1y_Zed" : s)); SHOW(TextToCamel(i == 5 ? "x_1y_Zed" : s)); }
        if (i == 4) SHOW(TextRemoveSpaces("a b  c\0\0\0\0"));
        SHOW(TextSubtext(s, 2, 4)); SHOW(TextReplace(s, "l", "LL")); SHOW(TextReplace(s, "", "x")); SHOW(TextReplaceAlloc(s, "o", NULL));
        SHOW(GetTextBetween(s, "l", "w")); SHOW(TextReplaceBetween(s, "_", "_", "small")); SHOW(TextReplaceBetweenAlloc(s, "B", "W", ""));
        int count;
        char **parts = TextSplit(s, ',', &count);
        SHOW(TextJoin(parts, count, "+"));
        printf(" %d %u %d %d %.9g\n", count, TextLength(s), TextFindIndex(s, "o"), TextToInteger(s), TextToFloat(s));
    }
    SHOW(TextInsert("abcdefgh", "XY", 3)); SHOW(TextInsert("abc", "XY", 3)); SHOW(TextToUpper(NULL)); SHOW(TextSubtext(NULL, 0, 3));
    char line[40];
    int at = TextCopy(line, "one");
    TextAppend(line, " two", &at);
    printf("%s %d %d %d\n", line, at, TextIsEqual(line, "one two"), TextIsEqual(NULL, NULL));

    const char *kept[5];
    for (int i = 0; i < 5; i++) kept[i] = TextFormat("%02i %s %.1f", i, "x", i / 2.0);
    for (int i = 0; i < 5; i++) SHOW(kept[i]);
    const char *cut = TextFormat("%2000d", 1);
    printf("%d [%s]\n", (int)strlen(cut), cut + 1018);

    int count;
    char **lines = LoadTextLines("a\n\nb\r\n", &count);
    for (int i = 0; i < count; i++) printf("%d ", (int)strlen(lines[i]));
    UnloadTextLines(lines, count);
    puts("");
}

static void characters(void) {
    const char *samples[] = {"a", "é", "€", "😀", "\x80z", "\xc3z\0", "\xc0\x80", "\xe2\x82z\0", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf6\x80\x80\x80", "\xf0\x9f\x98z"};
    for (int i = 0; i < 13; i++) {
        int strict, loose, size;
        int first = GetCodepoint(samples[i], &strict), second = GetCodepointNext(samples[i], &loose);
        CodepointToUTF8(second, &size);
        printf("%x/%d %x/%d %d %d\n", first, strict, second, loose, size, GetCodepointCount(samples[i]));
    }
    const char *text = "añ€😀";
    int count, size, *codepoints = LoadCodepoints(text, &count);
    int last = GetCodepointPrevious(text + strlen(text), &size);
    printf("%d %s %x %d\n", count, LoadUTF8(codepoints, count), last, size);
    for (int n = 0; n < 5; n++) {
        char *encoded = EncodeDataBase64((const unsigned char *)"\xfe\x01ray", n + 1, &size);
        unsigned char *decoded = DecodeDataBase64(encoded, &count);
        printf("%s %d %d %08x\n", encoded, size, count, ComputeCRC32(decoded, count));
    }
}

static void paths(void) {
    const char *samples[] = {"a.PNG", "dir/sub/file.tar.gz", "/top", "/a/b/", "C:\\game\\x.txt", ".hidden", "dir.d/none", "../up.c", "..", "a?b"};
    for (int i = 0; i < 10; i++) {
        const char *s = samples[i];
        SHOW(GetFileName(s)); SHOW(GetFileExtension(s)); SHOW(GetFileNameWithoutExt(s)); SHOW(GetDirectoryPath(s)); SHOW(GetPrevDirectoryPath(s));
        printf(" %d %d %d\n", IsFileExtension(s, ".png;.gz"), IsFileExtension(s, "TXT"), IsFileNameValid(s));
    }
}

static void measures(void) {
    printf("%d before the window\n", MeasureText("Score", 20));
    InitWindow(64, 64, "text");
    const char *samples[] = {"", "Score: 120", "two\nlines, the longer", "iiiiiiii\nWWW", "\n", "ñandú €\t"};
    for (int i = 0; i < 6; i++) {
        if (i == 3) SetTextLineSpacing(7);
        Vector2 size = MeasureTextEx(GetFontDefault(), samples[i], 23.5f, 1.25f);
        printf("%d %d %d %.9g %.9g\n", MeasureText(samples[i], 5), MeasureText(samples[i], 20), MeasureText(samples[i], 37), size.x, size.y);
    }
    Font font = GetFontDefault();
    float sum = 0;
    for (int c = 0; c < 300; c++) {
        Rectangle place = GetGlyphAtlasRec(font, c);
        sum += (place.x + 3 * place.y + 7 * place.width) * (c % 11) + GetGlyphIndex(font, c);
    }
    printf("%d %d %d %.0f\n", font.baseSize, font.glyphCount, IsFontValid(font), sum);
    CloseWindow();
}

int main(void) {
    strings();
    characters();
    paths();
    measures();
    SetTraceLogCallback(NULL);
    TraceLog(LOG_DEBUG, "hidden");
    TraceLog(LOG_INFO, "level %d of %s", 3, "ten");
    SetTraceLogLevel(LOG_ERROR);
    TraceLog(LOG_WARNING, "hidden");
    TraceLog(LOG_ERROR, "shown");
    SetTraceLogCallback(logged);
    TraceLog(LOG_FATAL, "%d", 5);
    puts("END");
}
