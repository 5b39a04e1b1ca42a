// raylib's structs, with the fields of version 6 in their order. A union gives a field the name that 5.x had for it.
#pragma once

/// A point or a direction in the plane.
struct Vector2 {
    float x, y;
};

/// A point or a direction in space.
struct Vector3 {
    float x, y, z;
};

/// Four numbers.
struct Vector4 {
    float x, y, z, w;
};

/// A rotation in space.
using Quaternion = Vector4;

/// A 4 by 4 matrix. Its fields are stored by rows and numbered by columns.
struct Matrix {
    float m0, m4, m8, m12;
    float m1, m5, m9, m13;
    float m2, m6, m10, m14;
    float m3, m7, m11, m15;
};

/// Red, green, blue and opacity, each from 0 to 255.
struct Color {
    unsigned char r, g, b, a;
};

/// A top left corner and a size.
struct Rectangle {
    float x, y, width, height;
};

/// Pixels in the program's own memory.
struct Image {
    void *data;
    int width, height, mipmaps, format;
};

/// Pixels that can be drawn.
struct Texture {
    unsigned id;
    int width, height, mipmaps, format;
};
using Texture2D = Texture;
using TextureCubemap = Texture;

/// A texture that can be drawn into.
struct RenderTexture {
    unsigned id;
    Texture texture, depth;
};
using RenderTexture2D = RenderTexture;

/// The part of a texture that makes a frame, and the borders of it that do not stretch.
struct NPatchInfo {
    Rectangle source;
    int left, top, right, bottom, layout;
};

/// One character of a font.
struct GlyphInfo {
    int value, offsetX, offsetY, advanceX;
    Image image;
};

/// Glyphs, and where each lies in one texture.
struct Font {
    int baseSize, glyphCount, glyphPadding;
    Texture texture;
    Rectangle *recs;
    GlyphInfo *glyphs;
};

/// A view into space. `fovy` is in degrees, or is the view's height if it is orthographic.
struct Camera3D {
    Vector3 position, target, up;
    float fovy;
    int projection;
};
using Camera = Camera3D;

/// A view of the plane, which shows the point `target` at the pixel `offset`.
struct Camera2D {
    Vector2 offset, target;
    float rotation, zoom;
};

/// Triangles, as arrays with an item for each vertex.
struct Mesh {
    int vertexCount, triangleCount;
    float *vertices, *texcoords, *texcoords2, *normals, *tangents;
    unsigned char *colors;
    unsigned short *indices;
    int boneCount;
    union {
        unsigned char *boneIndices, *boneIds;
    };
    float *boneWeights, *animVertices, *animNormals;
    unsigned vaoId;
    unsigned *vboId;
};

/// A program for the graphics card.
struct Shader {
    unsigned id;
    int *locs;
};

/// One layer of a material.
struct MaterialMap {
    Texture texture;
    Color color;
    float value;
};

/// How a mesh's surface looks.
struct Material {
    Shader shader;
    MaterialMap *maps;
    float params[4];
};

/// A place, a rotation and a size.
struct Transform {
    Vector3 translation;
    Quaternion rotation;
    Vector3 scale;
};

/// A transform for each bone.
using ModelAnimPose = Transform *;

/// One bone of a skeleton.
struct BoneInfo {
    char name[32];
    int parent;
};

/// A model's bones, and their pose at rest.
struct ModelSkeleton {
    int boneCount;
    BoneInfo *bones;
    Transform *bindPose;
};

/// Meshes with their materials.
struct Model {
    Matrix transform;
    int meshCount, materialCount;
    Mesh *meshes;
    Material *materials;
    int *meshMaterial;
    union {
        ModelSkeleton skeleton;
        struct {
            int boneCount;
            BoneInfo *bones;
            Transform *bindPose;
        };
    };
    Transform *currentPose;
    Matrix *boneMatrices;
};

/// A row of poses.
struct ModelAnimation {
    char name[32];
    int boneCount;
    union {
        int keyframeCount, frameCount;
    };
    union {
        Transform **keyframePoses, **framePoses;
        BoneInfo *bones; // left out, as the poses are
    };
};

/// A half line.
struct Ray {
    Vector3 position, direction;
};

/// Whether and where a ray meets something.
struct RayCollision {
    bool hit;
    float distance;
    Vector3 point, normal;
};

/// A box along the axes.
struct BoundingBox {
    Vector3 min, max;
};

/// Samples of sound in the program's own memory.
struct Wave {
    unsigned frameCount, sampleRate, sampleSize, channels;
    void *data;
};

struct rAudioBuffer {};
struct rAudioProcessor {};

/// Sound that the program supplies while it plays.
struct AudioStream {
    rAudioBuffer *buffer;
    rAudioProcessor *processor;
    unsigned sampleRate, sampleSize, channels;
};

/// A short sound, ready to play.
struct Sound {
    AudioStream stream;
    unsigned frameCount;
};

/// A long sound, which is read while it plays.
struct Music {
    AudioStream stream;
    unsigned frameCount;
    bool looping;
    int ctxType;
    void *ctxData;
};

/// The measurements of a headset.
struct VrDeviceInfo {
    int hResolution, vResolution;
    float hScreenSize, vScreenSize, eyeToScreenDistance, lensSeparationDistance, interpupillaryDistance;
    float lensDistortionValues[4], chromaAbCorrection[4];
};

/// How to draw for the two eyes of a headset.
struct VrStereoConfig {
    Matrix projection[2], viewOffset[2];
    float leftLensCenter[2], rightLensCenter[2], leftScreenCenter[2], rightScreenCenter[2], scale[2], scaleIn[2];
};

/// A list of paths.
struct FilePathList {
    union {
        unsigned count, capacity;
    };
    char **paths;
};

/// One piece of recorded input.
struct AutomationEvent {
    unsigned frame, type;
    int params[4];
};

/// Recorded input.
struct AutomationEventList {
    unsigned capacity, count;
    AutomationEvent *events;
};

/// The type of a callback.
using TraceLogCallback = void (*)(int logLevel, const char *text, va_list args);
using LoadFileDataCallback = unsigned char *(*)(const char *fileName, int *dataSize);
using SaveFileDataCallback = bool (*)(const char *fileName, void *data, int dataSize);
using LoadFileTextCallback = char *(*)(const char *fileName);
using SaveFileTextCallback = bool (*)(const char *fileName, const char *text);
using AudioCallback = void (*)(void *bufferData, unsigned frames);
