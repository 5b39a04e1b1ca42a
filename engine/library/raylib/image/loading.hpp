// Images from files and to files. As in raylib, the extension says whether a file is an image, and its bytes which
// kind.
#pragma once

// With `frames`, all frames of a GIF follow each other in the image's data.
Image __decode_image(const char *name, const char *type, const void *file, int size, int *frames = nullptr) {
    if (frames) *frames = 0;
    if (!file || !size) return {};
    if (__is_one_of(type, ".dds;.tga;.hdr;.psd;.pic;.ppm;.pgm;.ktx;.pkm;.pvr;.astc"))
        __fail("unsupported", "Save it as a PNG.", "%s is a %s image, which is not supported here", name, type);
    if (!__is_one_of(type, ".png;.bmp;.gif;.jpg;.jpeg;.qoi")) return {};
    int wants_all = frames && __is_one_of(type, ".gif");
    __host_answer answer = __ask_host("image", name, file, size, &wants_all, 1);
    if (frames) *frames = answer.numbers[3];
    return {answer.bytes, answer.numbers[0], answer.numbers[1], 1, __format_with(answer.numbers[2])};
}

/// Decodes a PNG, JPEG, BMP, GIF or QOI. The image is all zeros if the file is missing.
Image LoadImage(const char *fileName) { return LoadImageAnim(fileName, nullptr); }
Image LoadImageFromMemory(const char *fileType, const unsigned char *fileData, int dataSize) {
    return __decode_image("the image", fileType, fileData, dataSize);
}

/// Decodes all frames of a GIF, which follow each other in the image's data.
Image LoadImageAnim(const char *fileName, int *frames) {
    __file_bytes file(fileName);
    return __decode_image(fileName, fileName ? GetFileExtension(fileName) : nullptr, file.data, file.size, frames);
}
Image LoadImageAnimFromMemory(const char *fileType, const unsigned char *fileData, int dataSize, int *frames) {
    return __decode_image("the image", fileType, fileData, dataSize, frames);
}

/// Takes the bytes of a file, after a header, as pixels.
Image LoadImageRaw(const char *fileName, int width, int height, int format, int headerSize) {
    __file_bytes file(fileName);
    int size = GetPixelDataSize(width, height, format);
    if (!file.data || size > file.size) return {};
    return {__heap_copy(file.data + (headerSize > 0 && size <= file.size - headerSize ? headerSize : 0), size), width,
            height, 1, format};
}

/// Whether an image has pixels.
bool IsImageValid(Image image) {
    return image.data && image.width > 0 && image.height > 0 && image.format > 0 && image.mipmaps > 0;
}

/// Frees an image's pixels.
void UnloadImage(Image image) { free(image.data); }

/// Saves an image as a PNG, in a file that lives in memory until the run ends.
bool ExportImage(Image image, const char *fileName) {
    if (__is_empty_image(image)) return false;
    if (!IsFileExtension(fileName, ".png")) __unsupported("ExportImage to anything but a .png file");
    int shape[] = {image.width, image.height, __channel_count(image.format)};
    __host_answer answer = __ask_host("png", fileName, image.data, shape[0] * shape[1] * shape[2], shape, 3);
    bool is_saved = SaveFileData(fileName, answer.bytes, answer.size);
    free(answer.bytes);
    return is_saved;
}
