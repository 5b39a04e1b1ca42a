// Models and materials. Of a model's file only the outline is read: how many meshes, materials, bones and animations
// it has. That is what a game needs to go on.
#pragma once

constexpr int __material_maps = 12;

/// A white material with the default shader.
Material LoadMaterialDefault() {
    Material material = {__plain_shader(), __zeros<MaterialMap>(__material_maps)};
    material.maps[MATERIAL_MAP_ALBEDO] = {{1, 1, 1, 1, __rgba}, {255, 255, 255, 255}};
    material.maps[MATERIAL_MAP_METALNESS].color = {255, 255, 255, 255};
    return material;
}

/// Whether it has all its parts.
bool IsMaterialValid(Material material) { return material.maps && material.shader.id; }
bool IsModelValid(Model model) {
    for (int i = 0; i < model.meshCount; i++)
        if (!model.meshes[i].vaoId) return false;
    return model.meshCount > 0 && model.materialCount > 0 && model.materials && model.meshMaterial;
}

/// Frees a material, with its shader and textures.
void UnloadMaterial(Material material) {
    UnloadShader(material.shader);
    for (int i = 0; material.maps && i < __material_maps; i++)
        if (material.maps[i].texture.id != 1) UnloadTexture(material.maps[i].texture);
    free(material.maps);
}

/// Sets the texture of one of a material's maps.
void SetMaterialTexture(Material *material, int mapType, Texture2D texture) {
    material->maps[mapType].texture = texture;
}

/// Chooses the material of one of a model's meshes.
void SetModelMeshMaterial(Model *model, int meshId, int materialId) {
    if (meshId < model->meshCount && materialId < model->materialCount) model->meshMaterial[meshId] = materialId;
}

Model __new_model(int meshes, int materials) {
    Model model = {
        MatrixIdentity(),    meshes, materials, meshes ? __zeros<Mesh>(meshes) : nullptr, __zeros<Material>(materials),
        __zeros<int>(meshes)};
    for (int i = 0; i < materials; i++) model.materials[i] = LoadMaterialDefault();
    return model;
}

/// A model of one mesh, with the default material.
Model LoadModelFromMesh(Mesh mesh) {
    Model model = __new_model(1, 1);
    model.meshes[0] = mesh;
    return model;
}

struct __mesh_outline {
    int material, vertices, triangles;
};

// Its numbers are those of the meshes, materials, bones and animations. Its bytes have each mesh's outline, and then
// each animation's name, bones and frames as they lie in a ModelAnimation.
__host_answer __model_outline(const char *name) {
    if (IsFileExtension(name, ".vox;.m3d"))
        __fail("unsupported", "Export it as glTF or OBJ.", "%s is a kind of model that is not supported here", name);
    if (!IsFileExtension(name, ".obj;.gltf;.glb;.iqm")) return {};
    __file_bytes file(name);
    if (!file.data) return {};
    if (IsFileExtension(name, ".iqm")) return __ask_host("iqm", name, file.data, file.size);
    if (!IsFileExtension(name, ".obj")) return __ask_host("gltf", name, file.data, file.size);

    // The materials are in a second file, which is put before the first.
    std::string text((char *)file.data, file.size), materials;
    size_t mark = ("\n" + text).find("\nmtllib "), start = mark + strlen("mtllib ");
    if (~mark)
        __read_file((__folder_of(name) + text.substr(start, text.find_first_of("\r\n", start) - start)).c_str(),
                    materials, true);
    text = materials + "\n" + text;
    return __ask_host("obj", name, text.data(), text.size());
}

/// Reads the outline of a glTF, OBJ or IQM model. Its meshes have no vertices here, and its materials are white.
Model LoadModel(const char *fileName) {
    __host_answer outline = __model_outline(fileName);
    Model model = __new_model(outline.numbers[0], std::max(outline.numbers[1], 1));
    for (int i = 0; i < model.meshCount; i++) {
        __mesh_outline mesh = ((__mesh_outline *)outline.bytes)[i];
        model.meshes[i] = __hollow_mesh("LoadModel", mesh.vertices, mesh.triangles);
        model.meshMaterial[i] = mesh.material;
    }
    if (int bones = outline.numbers[2]) {
        model.skeleton = {bones, (BoneInfo *)__left_out(), (Transform *)__left_out()};
        model.currentPose = (Transform *)__left_out();
        model.boneMatrices = (Matrix *)__left_out();
    }
    free(outline.bytes);
    return model;
}

/// Frees a model with its meshes, but not its textures and shaders.
void UnloadModel(Model model) {
    for (int i = 0; i < model.meshCount; i++) UnloadMesh(model.meshes[i]);
    for (int i = 0; i < model.materialCount; i++) free(model.materials[i].maps);
    free(model.meshes);
    free(model.materials);
    free(model.meshMaterial);
}

/// The box around a model's meshes, with its two corners moved by the model's transform.
BoundingBox GetModelBoundingBox(Model model) {
    BoundingBox box = {};
    for (int i = 0; i < model.meshCount; i++) {
        __need_vertices(model.meshes[i], "GetModelBoundingBox");
        BoundingBox own = GetMeshBoundingBox(model.meshes[i]);
        box = i ? __box_around(box, own) : own;
    }
    return {Vector3Transform(box.min, model.transform), Vector3Transform(box.max, model.transform)};
}

/// Reads the names and lengths of a model's animations. They have no poses here.
ModelAnimation *LoadModelAnimations(const char *fileName, int *animCount) {
    const int row_size = sizeof(char[32]) + 2 * sizeof(int);
    __host_answer outline = __model_outline(fileName);
    *animCount = outline.numbers[3];
    ModelAnimation *animations = *animCount ? __zeros<ModelAnimation>(*animCount) : nullptr;
    for (int i = 0; i < *animCount; i++) {
        memcpy(&animations[i], outline.bytes + outline.numbers[0] * sizeof(__mesh_outline) + i * row_size, row_size);
        animations[i].keyframePoses = (Transform **)__left_out();
    }
    free(outline.bytes);
    return animations;
}
void UnloadModelAnimations(ModelAnimation *animations, int animCount) { free(animations); }

/// Whether an animation has as many bones as a model.
bool IsModelAnimationValid(Model model, ModelAnimation anim) { return model.skeleton.boneCount == anim.boneCount; }

/// Models are not drawn and have no poses here, so this does nothing.
void UpdateModelAnimation(Model model, ModelAnimation anim, float frame) {}
void UpdateModelAnimationEx(Model model, ModelAnimation animA, float frameA, ModelAnimation animB, float frameB,
                            float blend) {}
void UpdateModelAnimationBones(Model model, ModelAnimation anim, int frame) {}
void UnloadModelAnimation(ModelAnimation anim) {}

/// Meshes are not drawn, so their tangents are not worked out. Reading them stops the run.
void GenMeshTangents(Mesh *mesh) {
    if (__is_alive(mesh->tangents)) free(mesh->tangents);
    mesh->tangents = (float *)__left_out();
}
