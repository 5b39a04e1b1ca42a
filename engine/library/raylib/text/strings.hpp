// The Text functions. Most return a buffer of their own, which their next call overwrites, and all take null for "".
#pragma once

constexpr int __text_room = 1023;

// Fills the buffer of the function that is numbered `owner`, with as much as fits.
template <int owner> char *__kept_text(const std::string &text) {
    static char buffer[__text_room + 1];
    return strncpy(buffer, text.c_str(), __text_room);
}

std::string __text_of(const char *text) { return text ? text : ""; }

/// Formats as `printf` does. The result lasts until the fourth call after this one.
const char *TextFormat(const char *text, ...) {
    static char buffers[4][__text_room + 1];
    static unsigned calls;
    char *buffer = buffers[calls % 4];
    *buffer = 0;
    if (!text) return buffer;
    calls++;
    va_list list = {__va_start(), 0};
    if (vsnprintf(buffer, __text_room + 1, text, list) > __text_room) strcpy(buffer + __text_room - 3, "...");
    return buffer;
}

/// The number of bytes in a text.
unsigned TextLength(const char *text) { return text ? strlen(text) : 0; }

/// Whether two texts are the same. Null equals nothing.
bool TextIsEqual(const char *text1, const char *text2) { return text1 && text2 && !strcmp(text1, text2); }

/// Copies a text, and gives its length.
int TextCopy(char *dst, const char *src) { return dst && src ? strlen(strcpy(dst, src)) : 0; }

/// Writes a text at a position, and moves the position past it.
void TextAppend(char *text, const char *append, int *position) {
    if (text && append) *position += TextCopy(text + *position, append);
}

/// Where a text first holds another, or -1.
int TextFindIndex(const char *text, const char *search) { return text ? std::string_view(text).find(search) : -1; }

/// A part of a text.
const char *TextSubtext(const char *text, int position, int length) {
    return __kept_text<0>(
        position < int(TextLength(text)) && text ? std::string(text + position).substr(0, std::max(length, 0)) : "");
}

/// The text without its spaces.
const char *TextRemoveSpaces(const char *text) {
    std::string kept;
    for (char c : __text_of(text).substr(0, __text_room))
        if (c != ' ') kept += c;
    return __kept_text<1>(kept);
}

// Where the part between two marks starts, and its length; the start is negative if there is none.
struct __text_part {
    int start, length;
};
__text_part __between(const char *text, const char *begin, const char *end) {
    int mark = begin && end ? TextFindIndex(text, begin) : -1, start = mark + TextLength(begin);
    int length = mark < 0 ? -1 : TextFindIndex(text + start, end);
    return {length < 0 ? -1 : start, length};
}

/// What lies between two marks.
char *GetTextBetween(const char *text, const char *begin, const char *end) {
    __text_part part = __between(text, begin, end);
    return __kept_text<2>(part.start < 0 ? "" : std::string(text + part.start, part.length));
}

/// Makes a changed copy of a text, which the caller frees with `MemFree`.
char *TextReplaceAlloc(const char *text, const char *search, const char *replacement) {
    if (!text || !TextLength(search)) return nullptr;
    std::string result = text, with = __text_of(replacement);
    for (size_t at = 0; ~(at = result.find(search, at)); at += with.size()) result.replace(at, strlen(search), with);
    return strdup(result.c_str());
}
char *TextReplaceBetweenAlloc(const char *text, const char *begin, const char *end, const char *replacement) {
    __text_part part = __between(text, begin, end);
    if (part.start < 0) return nullptr;
    return strdup(std::string(text).replace(part.start, part.length, __text_of(replacement)).c_str());
}
char *TextInsertAlloc(const char *text, const char *insert, int position) {
    // raylib does not move the rest of the text along, so this overwrites.
    if (!text || !insert) return nullptr;
    return strdup(std::string(text).replace(position, strlen(insert), insert).c_str());
}

// In 5.x these results were the caller's to free, and could be fed to the same function. So the buffer is on the heap,
// and is replaced if it has been freed or is the `source`.
template <int owner> char *__freeable_text(const char *function, const char *source, char *made) {
    static char *buffer;
    if (!__is_alive(buffer) || source == buffer) buffer = (char *)malloc(__text_room + 1);
    bool fits = TextLength(made) < __text_room;
    if (!fits)
        __warn("likely-mistake", "Use the function whose name ends in Alloc.",
               "%s gives an empty text, since the result does not fit its buffer", function);
    strcpy(buffer, made && fits ? made : "");
    free(made);
    return buffer;
}

/// Makes a changed copy of a text.
char *TextReplace(const char *text, const char *search, const char *replacement) {
    return __freeable_text<0>("TextReplace", text, TextReplaceAlloc(text, search, replacement));
}
char *TextReplaceBetween(const char *text, const char *begin, const char *end, const char *replacement) {
    return __freeable_text<1>("TextReplaceBetween", text, TextReplaceBetweenAlloc(text, begin, end, replacement));
}
char *TextInsert(const char *text, const char *insert, int position) {
    return __freeable_text<2>("TextInsert", text, TextInsertAlloc(text, insert, position));
}

/// Joins texts, and leaves out any that would not fit.
char *TextJoin(const char *const *textList, int count, const char *delimiter) {
    std::string joined;
    for (int i = 0; i < count; i++)
        if (joined.size() + TextLength(textList[i]) <= __text_room)
            joined += __text_of(textList[i]) + __text_of(i + 1 < count ? delimiter : "");
    return __kept_text<3>(joined);
}

/// Splits a text into at most 128 parts.
char **TextSplit(const char *text, char delimiter, int *count) {
    static char *parts[128];
    char *at = parts[0] = __kept_text<4>(__text_of(text));
    for (*count = !!text; delimiter && *count < 128 && (at = strchr(at, delimiter));) {
        *at = 0;
        parts[(*count)++] = ++at;
    }
    if (*count == 128) *at = 0;
    return parts;
}

/// Splits a text at its line breaks, and frees the result.
char **LoadTextLines(const char *text, int *count) {
    std::vector<char *> lines;
    for (size_t length; text; text = text[length] ? text + length + 1 : nullptr)
        lines.push_back(strndup(text, length = strcspn(text, "\n")));
    *count = lines.size();
    return __heap_copy(lines.data(), lines.size());
}
void UnloadTextLines(char **text, int lineCount) {
    for (int i = 0; i < lineCount; i++) free(text[i]);
    free(text);
}

std::string __with_case(const char *text, int (*change)(int)) {
    std::string result = __text_of(text);
    for (char &c : result) c = change(c);
    return result;
}

// Drops each underscore, and makes a capital of the letter after it. Anything else that follows one ends the text.
std::string __joined_words(const char *text, int (*change_first)(int), bool keeps_digits) {
    std::string result;
    for (const char *at = text; at && *at; at++) {
        bool starts_word = *at == '_' && at != text;
        at += starts_word;
        if (starts_word && !islower(*at) && !(keeps_digits && isdigit(*at))) break;
        result += char(at == text ? change_first(*at) : starts_word ? toupper(*at) : *at);
    }
    return result;
}

/// The text in another case.
char *TextToUpper(const char *text) { return __kept_text<5>(__with_case(text, toupper)); }
char *TextToLower(const char *text) { return __kept_text<6>(__with_case(text, tolower)); }
char *TextToPascal(const char *text) { return __kept_text<7>(__joined_words(text, toupper, true)); }
char *TextToCamel(const char *text) { return __kept_text<8>(__joined_words(text, tolower, false)); }
char *TextToSnake(const char *text) {
    std::string result;
    for (char c : __text_of(text)) {
        if (isupper(c) && !result.empty()) result += '_';
        result += char(tolower(c));
    }
    return __kept_text<9>(result);
}

// Reads past a sign, and gives 1 or -1.
int __take_sign(const char *&at) { return *at == '+' || *at == '-' ? (*at++ == '-' ? -1 : 1) : 1; }

/// The decimal number at the very start of a text, or 0.
[[opaque]] int TextToInteger(const char *text) {
    if (!text) return 0;
    unsigned sign = __take_sign(text), value = 0;
    while (isdigit(*text)) value = 10 * value + (*text++ - '0');
    return sign * value;
}
[[opaque]] float TextToFloat(const char *text) {
    if (!text) return 0;
    float sign = __take_sign(text), value = 0, place = 1;
    while (isdigit(*text)) value = 10 * value + (*text++ - '0');
    if (*text == '.')
        while (isdigit(*++text)) value += (*text - '0') / (place *= 10);
    return sign * value;
}
