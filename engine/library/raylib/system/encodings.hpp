// Base64, DEFLATE and checksums.
#pragma once

const char *__base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Between bytes and Base64. The size of a text counts its terminator, and the caller frees the result.
char *EncodeDataBase64(const unsigned char *data, int dataSize, int *outputSize) {
    std::string text;
    for (int bit = 0; bit < 8 * dataSize; bit += 6) {
        int byte = bit / 8, pair = data[byte] << 8 | (byte + 1 < dataSize ? data[byte + 1] : 0);
        text += __base64_digits[pair >> (10 - bit % 8) & 63];
    }
    while (text.size() % 4) text += '=';
    *outputSize = text.size() + 1;
    return strdup(text.c_str());
}
unsigned char *DecodeDataBase64(const void *text, int *outputSize) {
    *outputSize = 0;
    if (!text) return nullptr;
    const char *digits = (const char *)text;
    int length = strlen(digits) / 4 * 4;
    unsigned char *bytes = __zeros<unsigned char>(length / 4 * 3);
    for (unsigned i = 0, bits = 0, held = 0; i < length && digits[i] != '='; i++) {
        bits = bits << 6 | std::max(int(std::string_view(__base64_digits).find(digits[i])), 0);
        if ((held += 6) >= 8) bytes[(*outputSize)++] = bits >> (held -= 8);
    }
    return bytes;
}

/// Undoes DEFLATE. The caller frees the result.
unsigned char *DecompressData(const unsigned char *compData, int compDataSize, int *dataSize) {
    __host_answer answer = __ask_host("inflate", "the data given to DecompressData", compData, compDataSize);
    *dataSize = answer.size;
    return answer.bytes;
}

/// The checksum of zip and PNG.
unsigned ComputeCRC32(unsigned char *data, int dataSize) {
    unsigned sum = ~0u;
    for (int i = 0; i < dataSize; i++) {
        sum ^= data[i];
        for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
    }
    return ~sum;
}
