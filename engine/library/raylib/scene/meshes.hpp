// Meshes. Cubes, planes and those that the program fills in have their vertices. The others are hollow: they can be
// passed around, but whatever needs their shape stops the run.
#pragma once

// For each vaoId from 1 on, the function that made a hollow mesh, or null.
std::vector<const char *> &__mesh_makers() {
    static auto makers = new std::vector<const char *>;
    return *makers;
}
const char *__maker_of(const Mesh &mesh) {
    return mesh.vaoId - 1 < __mesh_makers().size() ? __mesh_makers()[mesh.vaoId - 1] : nullptr;
}

void __need_vertices(const Mesh &mesh, const char *function) {
    if (__maker_of(mesh))
        __fail("unsupported", "Only GenMeshCube, GenMeshPlane and the program's own meshes have vertices here.",
               "%s is not supported here for a mesh from %s", function, __maker_of(mesh));
}

Mesh __hollow_mesh(const char *maker, int vertices, int triangles) {
    Mesh mesh = {vertices, triangles};
    mesh.vertices = mesh.texcoords = mesh.texcoords2 = mesh.normals = mesh.tangents = (float *)__left_out();
    mesh.boneWeights = mesh.animVertices = mesh.animNormals = mesh.vertices;
    mesh.colors = mesh.boneIndices = (unsigned char *)mesh.vertices;
    mesh.indices = (unsigned short *)mesh.vertices;
    UploadMesh(&mesh, false);
    __mesh_makers().back() = maker;
    return mesh;
}

// Each triangle has three vertices of its own. With too few sides to be a solid, there is no mesh.
Mesh __hollow_solid(const char *maker, int triangles, int sides = 3, int rings = 3) {
    return sides < 3 || rings < 3 ? Mesh{} : __hollow_mesh(maker, 3 * triangles, triangles);
}

/// Gives a mesh its ids. Meshes are not drawn.
void UploadMesh(Mesh *mesh, bool dynamic) {
    if (mesh->vaoId) return;
    __mesh_makers().push_back(nullptr);
    mesh->vaoId = __mesh_makers().size();
    mesh->vboId = __zeros<unsigned>(9);
}

/// Meshes are not drawn, so this does nothing.
void UpdateMeshBuffer(Mesh mesh, int index, const void *data, int dataSize, int offset) {}

/// Frees a mesh's arrays.
void UnloadMesh(Mesh mesh) {
    free(mesh.vboId);
    if (__maker_of(mesh)) return;
    void *arrays[] = {mesh.vertices,    mesh.texcoords,    mesh.texcoords2, mesh.normals,
                      mesh.tangents,    mesh.colors,       mesh.indices,    mesh.boneIndices,
                      mesh.boneWeights, mesh.animVertices, mesh.animNormals};
    for (void *array : arrays)
        if (array != mesh.tangents || __is_alive(array)) free(array);
}

Mesh __indexed_mesh(int vertices, int triangles) {
    Mesh mesh = {vertices, triangles, __zeros<float>(3 * vertices), __zeros<float>(2 * vertices)};
    mesh.normals = __zeros<float>(3 * vertices);
    mesh.indices = __zeros<unsigned short>(3 * triangles);
    UploadMesh(&mesh, false);
    return mesh;
}
void __set_vertex(const Mesh &mesh, int index, Vector3 position, Vector3 normal, Vector2 in_texture) {
    memcpy(mesh.vertices + 3 * index, &position, sizeof position);
    memcpy(mesh.normals + 3 * index, &normal, sizeof normal);
    memcpy(mesh.texcoords + 2 * index, &in_texture, sizeof in_texture);
}

/// A level grid of `resX` by `resZ` squares around the origin.
Mesh GenMeshPlane(float width, float length, int resX, int resZ) {
    int row = resX + 1;
    Mesh mesh = __indexed_mesh(row * (resZ + 1), 2 * resX * resZ);
    unsigned short *next = mesh.indices;
    for (int i = 0; i < mesh.vertexCount; i++) {
        Vector2 share = {float(i % row) / resX, float(i / row) / resZ};
        __set_vertex(mesh, i, {(share.x - 0.5f) * width, 0, (share.y - 0.5f) * length}, {0, 1, 0}, share);
        if (i % row == resX || i / row == resZ) continue;
        for (int corner : {row, 1, 0, row, row + 1, 1}) *next++ = i + corner;
    }
    return mesh;
}

/// A box around the origin.
Mesh GenMeshCube(float width, float height, float length) {
    // For each vertex, as measured: a bit for each axis on whose far side it lies, in space and in the texture.
    const char *corners = "457602312673015413750462", *in_texture = "013213202013320113200132";
    Mesh mesh = __indexed_mesh(24, 12);
    for (int i = 0; i < 24; i++) {
        auto half = [&](int bit, float size) { return corners[i] & bit ? size / 2 : -size / 2; };
        float outwards = i / 4 % 2 ? -1 : 1;
        Vector3 normal = {i >= 16 ? outwards : 0, i / 8 == 1 ? outwards : 0, i < 8 ? outwards : 0};
        __set_vertex(mesh, i, {half(1, width), half(2, height), half(4, length)}, normal,
                     {float(in_texture[i] & 1), float(in_texture[i] >> 1 & 1)});
    }
    for (int i = 0; i < 36; i++) mesh.indices[i] = i / 6 * 4 + "012023"[i % 6] - '0';
    return mesh;
}

// A white pixel is a wall, with a face towards each black pixel and the outside. Both kinds have a top and a bottom.
int __maze_faces(Image map, int x, int y) {
    auto is = [&](int x, int y, unsigned char level) { return ColorIsEqual(GetImageColor(map, x, y), __grey(level)); };
    auto is_open = [&](int x, int y) { return !__holds(map, x, y) || is(x, y, 0); };
    if (!is(x, y, 255)) return is(x, y, 0) ? 2 : 0;
    return 2 + is_open(x - 1, y) + is_open(x + 1, y) + is_open(x, y - 1) + is_open(x, y + 1);
}

/// A mesh that has its counts and can be passed around, but has no vertices here.
Mesh GenMeshPoly(int sides, float radius) { return __hollow_solid("GenMeshPoly", sides, sides); }
Mesh GenMeshSphere(float radius, int rings, int slices) {
    return __hollow_solid("GenMeshSphere", 2 * rings * slices, slices, rings);
}
Mesh GenMeshHemiSphere(float radius, int rings, int slices) {
    return __hollow_solid("GenMeshHemiSphere", 2 * rings * slices, slices, rings);
}
Mesh GenMeshCylinder(float radius, float height, int slices) {
    return __hollow_solid("GenMeshCylinder", 18 * slices, slices);
}
Mesh GenMeshCone(float radius, float height, int slices) { return __hollow_solid("GenMeshCone", 17 * slices, slices); }
Mesh GenMeshTorus(float radius, float size, int radSeg, int sides) {
    return __hollow_solid("GenMeshTorus", 2 * radSeg * sides, sides, radSeg);
}
Mesh GenMeshKnot(float radius, float size, int radSeg, int sides) {
    return __hollow_solid("GenMeshKnot", 2 * radSeg * sides, sides, radSeg);
}
Mesh GenMeshHeightmap(Image heightmap, Vector3 size) {
    return __hollow_solid("GenMeshHeightmap", 2 * (heightmap.width - 1) * (heightmap.height - 1));
}
Mesh GenMeshCubicmap(Image cubicmap, Vector3 cubeSize) {
    int faces = 0;
    for (int y = 0; y < cubicmap.height; y++)
        for (int x = 0; x < cubicmap.width; x++) faces += __maze_faces(cubicmap, x, y);
    return __hollow_solid("GenMeshCubicmap", 2 * faces);
}

Vector3 __vertex_of(const Mesh &mesh, int index) {
    const float *at = mesh.vertices + 3 * index;
    return {at[0], at[1], at[2]};
}

/// The box around a mesh's vertices.
BoundingBox GetMeshBoundingBox(Mesh mesh) {
    __need_vertices(mesh, "GetMeshBoundingBox");
    if (!mesh.vertices) return {};
    BoundingBox box = {__vertex_of(mesh, 0), __vertex_of(mesh, 0)};
    for (int i = 1; i < mesh.vertexCount; i++) box = __box_around(box, {__vertex_of(mesh, i), __vertex_of(mesh, i)});
    return box;
}
BoundingBox __box_around(BoundingBox a, BoundingBox b) { return {Vector3Min(a.min, b.min), Vector3Max(a.max, b.max)}; }

/// Where a ray first meets a mesh that a matrix has placed.
RayCollision GetRayCollisionMesh(Ray ray, Mesh mesh, Matrix transform) {
    __need_vertices(mesh, "GetRayCollisionMesh");
    auto corner = [&](int i) {
        return Vector3Transform(__vertex_of(mesh, mesh.indices ? mesh.indices[i] : i), transform);
    };
    RayCollision nearest = {};
    for (int i = 0; mesh.vertices && i < 3 * mesh.triangleCount; i += 3) {
        RayCollision found = GetRayCollisionTriangle(ray, corner(i), corner(i + 1), corner(i + 2));
        if (found.hit && (!nearest.hit || found.distance < nearest.distance)) nearest = found;
    }
    return nearest;
}
