// Shaders. They are taken to compile, and are never run.
#pragma once

constexpr unsigned __default_shader = 3;
constexpr int __shader_locations = 32;

// The source of each shader, from the id of the default one on.
std::vector<std::string> &__shader_sources() {
    static auto sources =
        new std::vector<std::string>{"vertexPosition vertexTexCoord vertexColor mvp colDiffuse texture0"};
    return *sources;
}

// The names that raylib looks for, in the order of ShaderLocationIndex.
int *__find_locations(unsigned id) {
    const char *names[] = {"vertexPosition",
                           "vertexTexCoord",
                           "vertexTexCoord2",
                           "vertexNormal",
                           "vertexTangent",
                           "vertexColor",
                           "mvp",
                           "matView",
                           "matProjection",
                           "matModel",
                           "matNormal",
                           "",
                           "colDiffuse",
                           "",
                           "",
                           "texture0",
                           "texture1",
                           "texture2"};
    int *locations = __zeros<int>(__shader_locations);
    for (int i = 0; i < __shader_locations; i++)
        locations[i] = i < sizeof names / sizeof *names ? GetShaderLocation({id}, names[i]) : -1;
    return locations;
}

Shader __plain_shader() {
    static int *locations = __find_locations(__default_shader);
    return {__default_shader, locations};
}

/// Makes a shader, which changes nothing that is drawn. With no source it is the default one.
Shader LoadShaderFromMemory(const char *vsCode, const char *fsCode) {
    if (!vsCode && !fsCode) return __plain_shader();
    std::vector<std::string> &sources = __shader_sources();
    sources.push_back(__text_of(vsCode) + " " + __text_of(fsCode) +
                      (vsCode ? "" : " vertexPosition vertexTexCoord vertexColor mvp"));
    unsigned id = __default_shader + sources.size() - 1;
    return {id, __find_locations(id)};
}
Shader LoadShader(const char *vsFileName, const char *fsFileName) {
    char *vertex = LoadFileText(vsFileName), *fragment = LoadFileText(fsFileName);
    Shader shader = LoadShaderFromMemory(vertex, fragment);
    free(vertex);
    free(fragment);
    return shader;
}

/// Whether a shader was made.
bool IsShaderValid(Shader shader) { return shader.id && shader.locs; }

/// Frees a shader.
void UnloadShader(Shader shader) {
    if (shader.id != __default_shader) free(shader.locs);
}

/// A number for a variable of a shader, or -1 if its source has no such word.
int GetShaderLocation(Shader shader, const char *uniformName) {
    if (shader.id - __default_shader >= __shader_sources().size()) return -1;
    const std::string &source = __shader_sources()[shader.id - __default_shader];
    std::string word(uniformName, strcspn(uniformName, "[."));
    auto is_in_word = [&](size_t at) { return at < source.size() && (isalnum(source[at]) || source[at] == '_'); };
    for (size_t at = 0; !word.empty() && ~(at = source.find(word, at)); at++)
        if (!is_in_word(at - 1) && !is_in_word(at + word.size())) return at;
    return -1;
}
int GetShaderLocationAttrib(Shader shader, const char *attribName) { return GetShaderLocation(shader, attribName); }

/// Shaders are not run, so this does nothing.
void SetShaderValue(Shader shader, int locIndex, const void *value, int uniformType) {}
void SetShaderValueV(Shader shader, int locIndex, const void *value, int uniformType, int count) {}
void SetShaderValueMatrix(Shader shader, int locIndex, Matrix mat) {}
void SetShaderValueTexture(Shader shader, int locIndex, Texture2D texture) {}
