// UTF-8. What is not valid reads as a question mark.
#pragma once

// The length that a character's first byte announces, or 0 if it cannot start one.
int __announced_length(unsigned char first) {
    return first < 0x80 ? 1 : first < 0xc0 ? 0 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : first < 0xf8 ? 4 : 0;
}

bool __continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// Adds up a character's bits, and gives the number of its bytes that are in order.
int __read_character(const char *text, int length, int &codepoint) {
    int read = 1;
    codepoint = length == 1 ? *text : *text & 0x7f >> length;
    while (read < length && __continues_character(text[read])) codepoint = codepoint << 6 | (text[read++] & 0x3f);
    return read;
}

/// The character at the start of a text, or the one before that, and its number of bytes.
int GetCodepointNext(const char *text, int *codepointSize) {
    int length = text ? __announced_length(*text) : 0, codepoint;
    bool is_whole = length && __read_character(text, length, codepoint) == length;
    *codepointSize = is_whole ? length : 1;
    return is_whole ? codepoint : '?';
}
int GetCodepointPrevious(const char *text, int *codepointSize) {
    while (text && __continues_character(*--text)) {
    }
    return GetCodepointNext(text, codepointSize);
}

/// As `GetCodepointNext`, but it also refuses surrogates and characters that are spelled too long.
int GetCodepoint(const char *text, int *codepointSize) {
    int length = text && uint8_t(*text) <= 0xf4 ? __announced_length(*text) : 0, codepoint;
    *codepointSize = 1;
    if (!length) return '?';
    int read = __read_character(text, length, codepoint);
    if (read < length) return *codepointSize = read + 1, '?';
    bool is_valid = __encoded_length(codepoint) == length && (codepoint < 0xd800 || codepoint > 0xdfff);
    *codepointSize = is_valid ? length : length == 2 ? 1 : 2;
    return is_valid ? codepoint : '?';
}

int __encoded_length(int codepoint) {
    return codepoint < 0x80 ? 1 : codepoint < 0x800 ? 2 : codepoint < 0x10000 ? 3 : codepoint < 0x110000 ? 4 : 0;
}

/// The bytes of one character. They last until the next call.
const char *CodepointToUTF8(int codepoint, int *utf8Size) {
    static char bytes[6];
    int length = *utf8Size = __encoded_length(codepoint);
    memset(bytes, 0, sizeof bytes);
    for (int i = length - 1; i > 0; i--, codepoint >>= 6) bytes[i] = 0x80 | (codepoint & 0x3f);
    if (length) bytes[0] = length == 1 ? codepoint : 0xf00 >> length | codepoint;
    return bytes;
}

/// The number of characters in a text.
int GetCodepointCount(const char *text) {
    int count = 0;
    for (int size; text && *text; text += size, count++) GetCodepointNext(text, &size);
    return count;
}

/// Between a text and an array of its characters. The result is the caller's to unload.
int *LoadCodepoints(const char *text, int *count) {
    *count = GetCodepointCount(text);
    int *codepoints = text ? __zeros<int>(*count) : nullptr;
    for (int i = 0, size; i < *count; i++, text += size) codepoints[i] = GetCodepointNext(text, &size);
    return codepoints;
}
char *LoadUTF8(const int *codepoints, int length) {
    if (!codepoints || length <= 0) return nullptr;
    std::string text;
    for (int i = 0, size; i < length; i++) {
        const char *bytes = CodepointToUTF8(codepoints[i], &size);
        text.append(bytes, size);
    }
    return __heap_copy(text.c_str(), text.size() + 1);
}
void UnloadCodepoints(int *codepoints) { free(codepoints); }
void UnloadUTF8(char *text) { free(text); }
