// Audio, as raylib has it when no device can be opened: a sound or a stream never loads, and nothing plays. Waves and
// the length of music need no device.
#pragma once

/// There is no audio device, so this does nothing.
void InitAudioDevice() {}
void CloseAudioDevice() {}
void UpdateSound(Sound sound, const void *data, int sampleCount) {}
void UnloadSound(Sound sound) {}
void UnloadSoundAlias(Sound alias) {}
void PlaySound(Sound sound) {}
void StopSound(Sound sound) {}
void PauseSound(Sound sound) {}
void ResumeSound(Sound sound) {}
void SetSoundVolume(Sound sound, float volume) {}
void SetSoundPitch(Sound sound, float pitch) {}
void SetSoundPan(Sound sound, float pan) {}
void PlayMusicStream(Music music) {}
void UpdateMusicStream(Music music) {}
void StopMusicStream(Music music) {}
void PauseMusicStream(Music music) {}
void ResumeMusicStream(Music music) {}
void SeekMusicStream(Music music, float position) {}
void SetMusicVolume(Music music, float volume) {}
void SetMusicPitch(Music music, float pitch) {}
void SetMusicPan(Music music, float pan) {}
void UnloadAudioStream(AudioStream stream) {}
void UpdateAudioStream(AudioStream stream, const void *data, int frameCount) {}
void PlayAudioStream(AudioStream stream) {}
void PauseAudioStream(AudioStream stream) {}
void ResumeAudioStream(AudioStream stream) {}
void StopAudioStream(AudioStream stream) {}
void SetAudioStreamVolume(AudioStream stream, float volume) {}
void SetAudioStreamPitch(AudioStream stream, float pitch) {}
void SetAudioStreamPan(AudioStream stream, float pan) {}
void SetAudioStreamBufferSizeDefault(int size) {}
void SetAudioStreamCallback(AudioStream stream, AudioCallback callback) {}
void AttachAudioStreamProcessor(AudioStream stream, AudioCallback processor) {}
void DetachAudioStreamProcessor(AudioStream stream, AudioCallback processor) {}
void AttachAudioMixedProcessor(AudioCallback processor) {}
void DetachAudioMixedProcessor(AudioCallback processor) {}

/// There is no audio device, so this is false.
bool IsAudioDeviceReady() { return false; }
bool IsSoundValid(Sound sound) { return false; }
bool IsSoundPlaying(Sound sound) { return false; }
bool IsMusicStreamPlaying(Music music) { return false; }
bool IsAudioStreamValid(AudioStream stream) { return false; }
bool IsAudioStreamProcessed(AudioStream stream) { return false; }
bool IsAudioStreamPlaying(AudioStream stream) { return false; }

/// There is no audio device, so the result is empty.
Sound LoadSound(const char *fileName) { return {}; }
Sound LoadSoundFromWave(Wave wave) { return {}; }
Sound LoadSoundAlias(Sound source) { return {}; }
AudioStream LoadAudioStream(unsigned sampleRate, unsigned sampleSize, unsigned channels) {
    return {nullptr, nullptr, sampleRate, sampleSize, channels};
}
float GetMusicTimePlayed(Music music) { return 0; }

float __master_volume = 0;

/// The volume of all sound, which without a device starts at 0.
float GetMasterVolume() { return __master_volume; }
void SetMasterVolume(float volume) {
    if (volume >= 0) __master_volume = volume;
}

bool __is_one_of(const char *type, const char *extensions) {
    return type && IsFileExtension(("a" + std::string(type)).c_str(), extensions);
}

// The samples of compressed sound are not decoded. A game that only makes a Sound of them never notices.
std::vector<void *> &__left_out_samples() {
    static auto samples = new std::vector<void *>;
    return *samples;
}

Wave __decode_wave(const char *name, const char *type, const void *file, int size) {
    if (file && __is_one_of(type, ".ogg;.mp3;.qoa;.flac")) {
        Music music = __open_music(name, type, file, size);
        UnloadMusicStream(music);
        return {music.frameCount, music.stream.sampleRate, music.ctxType == __music_mp3 ? 32u : 16u,
                music.stream.channels, __left_out_samples().emplace_back(__left_out())};
    }
    if (!file || !__is_one_of(type, ".wav")) return {};
    __host_answer answer = __ask_host("wave", name, file, size);
    return {unsigned(answer.numbers[0]), unsigned(answer.numbers[1]), 16, unsigned(answer.numbers[2]), answer.bytes};
}

/// The samples of a .wav file, with 16 bits each. Of another kind, only the length and the format.
Wave LoadWave(const char *fileName) {
    __file_bytes file(fileName);
    return file.data ? __decode_wave(fileName, GetFileExtension(fileName), file.data, file.size) : Wave{};
}
Wave LoadWaveFromMemory(const char *fileType, const unsigned char *fileData, int dataSize) {
    return __decode_wave("the sound", fileType, fileData, dataSize);
}

/// Whether it holds any sound.
bool IsWaveValid(Wave wave) {
    return wave.data && wave.frameCount && wave.sampleRate && wave.sampleSize && wave.channels;
}
bool IsMusicValid(Music music) {
    return music.ctxData && music.frameCount && music.stream.sampleRate && music.stream.sampleSize &&
           music.stream.channels;
}

/// Frees it.
void UnloadWave(Wave wave) {
    if (!std::erase(__left_out_samples(), wave.data)) free(wave.data);
}
void UnloadWaveSamples(float *samples) { free(samples); }
void UnloadMusicStream(Music music) { free(music.ctxData); }

Wave __part_of_wave(Wave wave, int first, int count) {
    int frame_size = wave.channels * wave.sampleSize / 8;
    wave.data = __heap_copy((char *)wave.data + first * frame_size, count * frame_size);
    wave.frameCount = count;
    return wave;
}

/// A copy of a wave.
Wave WaveCopy(Wave wave) { return wave.data ? __part_of_wave(wave, 0, wave.frameCount) : wave; }

/// Keeps a range of a wave's frames.
void WaveCrop(Wave *wave, int initFrame, int finalFrame) {
    if (initFrame < 0 || finalFrame <= initFrame || finalFrame > wave->frameCount) return;
    Wave whole = *wave;
    *wave = __part_of_wave(whole, initFrame, finalFrame - initFrame);
    UnloadWave(whole);
}

/// A wave's samples as numbers from -1 to 1.
float *LoadWaveSamples(Wave wave) {
    int count = wave.frameCount * wave.channels;
    float *samples = __zeros<float>(count);
    for (int i = 0; i < count; i++)
        samples[i] = wave.sampleSize == 8    ? ((unsigned char *)wave.data)[i] / 128.f - 1
                     : wave.sampleSize == 16 ? ((short *)wave.data)[i] / 32768.f
                                             : ((float *)wave.data)[i];
    return samples;
}

// raylib's numbers for the kinds of music.
enum { __music_wav = 1, __music_ogg, __music_flac, __music_mp3, __music_qoa, __music_xm, __music_mod };

int __music_kind(const char *type) {
    const char *extensions[] = {".wav", ".ogg", ".flac", ".mp3", ".qoa", ".xm", ".mod"};
    for (int kind = __music_wav; kind <= __music_mod; kind++)
        if (__is_one_of(type, extensions[kind - 1])) return kind;
    return 0;
}

Music __open_music(const char *name, const char *type, const void *file, int size) {
    int kind = file ? __music_kind(type) : 0;
    if (!kind) return {};
    // A tracker's song is played at the device's rate, which is 0. An XM song is also measured at that rate.
    if (kind == __music_xm) return {LoadAudioStream(0, 32, 2), 0, true, kind, malloc(1)};
    __host_answer answer = __ask_host(kind == __music_mod ? "mod" : "music", name, file, size);
    free(answer.bytes);
    AudioStream stream = kind == __music_mod ? LoadAudioStream(0, 16, 2)
                                             : LoadAudioStream(answer.numbers[1], answer.numbers[3], answer.numbers[2]);
    return {stream, unsigned(answer.numbers[0]), true, kind, malloc(1)};
}

/// Opens music, which never plays.
Music LoadMusicStream(const char *fileName) {
    __file_bytes file(fileName);
    return file.data ? __open_music(fileName, GetFileExtension(fileName), file.data, file.size) : Music{};
}
Music LoadMusicStreamFromMemory(const char *fileType, const unsigned char *data, int dataSize) {
    return __open_music("the music", fileType, data, dataSize);
}

/// The length of music in seconds.
float GetMusicTimeLength(Music music) { return float(music.frameCount) / music.stream.sampleRate; }
