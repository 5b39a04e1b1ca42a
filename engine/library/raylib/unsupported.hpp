// The functions of raylib.h whose results cannot be given here. Each stops the run by its name when it is reached.
#pragma once

// This needs the tables of random numbers that raylib ships.
Image GenImagePerlinNoise(int width, int height, int offsetX, int offsetY, float scale) {
    __unsupported("GenImagePerlinNoise");
}

// The screen is painted after the run.
Image LoadImageFromScreen() { __unsupported("LoadImageFromScreen"); }

// These give bytes that depend on one particular encoder or converter.
unsigned char *CompressData(const unsigned char *data, int dataSize, int *compDataSize) {
    __unsupported("CompressData");
}
unsigned char *ExportImageToMemory(Image image, const char *fileType, int *fileSize) {
    __unsupported("ExportImageToMemory");
}
void WaveFormat(Wave *wave, int sampleRate, int sampleSize, int channels) { __unsupported("WaveFormat"); }

// These are for tools, and games hardly call them.
bool ExportDataAsCode(const unsigned char *data, int dataSize, const char *fileName) {
    __unsupported("ExportDataAsCode");
}
bool ExportImageAsCode(Image image, const char *fileName) { __unsupported("ExportImageAsCode"); }
bool ExportFontAsCode(Font font, const char *fileName) { __unsupported("ExportFontAsCode"); }
bool ExportMesh(Mesh mesh, const char *fileName) { __unsupported("ExportMesh"); }
bool ExportMeshAsCode(Mesh mesh, const char *fileName) { __unsupported("ExportMeshAsCode"); }
bool ExportWave(Wave wave, const char *fileName) { __unsupported("ExportWave"); }
bool ExportWaveAsCode(Wave wave, const char *fileName) { __unsupported("ExportWaveAsCode"); }
void ImageDither(Image *image, int rBpp, int gBpp, int bBpp, int aBpp) { __unsupported("ImageDither"); }
VrStereoConfig LoadVrStereoConfig(VrDeviceInfo device) { __unsupported("LoadVrStereoConfig"); }
void UnloadVrStereoConfig(VrStereoConfig config) { __unsupported("UnloadVrStereoConfig"); }
Material *LoadMaterials(const char *fileName, int *materialCount) { __unsupported("LoadMaterials"); }
unsigned *ComputeMD5(unsigned char *data, int dataSize) { __unsupported("ComputeMD5"); }
unsigned *ComputeSHA1(unsigned char *data, int dataSize) { __unsupported("ComputeSHA1"); }
unsigned *ComputeSHA256(unsigned char *data, int dataSize) { __unsupported("ComputeSHA256"); }
