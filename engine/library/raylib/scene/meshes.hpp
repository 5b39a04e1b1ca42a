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

// A pointer whose use stops the run, and says why.
void *__absent_geometry() {
    void *block = malloc(1);
    __release(block, "stands for vertices or bones, which are not supported here for this mesh or model, and was made");
    return block;
}

// Its counts are left unwritten, so that reading one is noticed.
Mesh __hollow_mesh(const char *maker) {
    Mesh mesh;
    mesh.vertices = mesh.texcoords = mesh.texcoords2 = mesh.normals = mesh.tangents = (float *)__absent_geometry();
    mesh.boneWeights = mesh.animVertices = mesh.animNormals = mesh.vertices;
    mesh.colors = mesh.boneIndices = (unsigned char *)mesh.vertices;
    mesh.indices = (unsigned short *)mesh.vertices;
    mesh.vaoId = 0;
    UploadMesh(&mesh, false);
    __mesh_makers().back() = maker;
    return mesh;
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

/// A mesh that can be passed around, but has no vertices here.
Mesh GenMeshPoly(int sides, float radius) { return __hollow_mesh("GenMeshPoly"); }
Mesh GenMeshSphere(float radius, int rings, int slices) { return __hollow_mesh("GenMeshSphere"); }
Mesh GenMeshHemiSphere(float radius, int rings, int slices) { return __hollow_mesh("GenMeshHemiSphere"); }
Mesh GenMeshCylinder(float radius, float height, int slices) { return __hollow_mesh("GenMeshCylinder"); }
Mesh GenMeshCone(float radius, float height, int slices) { return __hollow_mesh("GenMeshCone"); }
Mesh GenMeshTorus(float radius, float size, int radSeg, int sides) { return __hollow_mesh("GenMeshTorus"); }
Mesh GenMeshKnot(float radius, float size, int radSeg, int sides) { return __hollow_mesh("GenMeshKnot"); }
Mesh GenMeshHeightmap(Image heightmap, Vector3 size) { return __hollow_mesh("GenMeshHeightmap"); }
Mesh GenMeshCubicmap(Image cubicmap, Vector3 cubeSize) { return __hollow_mesh("GenMeshCubicmap"); }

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
