// The names that raylib 5.0 has for what later versions call otherwise.
#pragma once

/// Whether something has been loaded. Since raylib 5.5, these names end in `Valid`.
bool IsImageReady(Image image) { return IsImageValid(image); }
bool IsTextureReady(Texture2D texture) { return IsTextureValid(texture); }
bool IsRenderTextureReady(RenderTexture2D target) { return IsRenderTextureValid(target); }
bool IsFontReady(Font font) { return IsFontValid(font); }
bool IsShaderReady(Shader shader) { return IsShaderValid(shader); }
bool IsMaterialReady(Material material) { return IsMaterialValid(material); }
bool IsModelReady(Model model) { return IsModelValid(model); }
bool IsWaveReady(Wave wave) { return IsWaveValid(wave); }
bool IsSoundReady(Sound sound) { return IsSoundValid(sound); }
bool IsMusicReady(Music music) { return IsMusicValid(music); }
bool IsAudioStreamReady(AudioStream stream) { return IsAudioStreamValid(stream); }
