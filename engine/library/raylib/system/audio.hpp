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

Wave __decode_wave(const char *name, const char *type, const void *file, int size) {
    if (file && __is_one_of(type, ".ogg;.mp3;.qoa;.flac")) __unsupported("LoadWave of anything but a .wav file");
    if (!file || !__is_one_of(type, ".wav")) return {};
    __host_answer answer = __ask_host("wave", name, file, size);
    return {unsigned(answer.numbers[0]), unsigned(answer.numbers[1]), 16, unsigned(answer.numbers[2]), answer.bytes};
}

/// The samples of a .wav file, with 16 bits each.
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
bool IsMusicValid(Music music) { return music.ctxData; }

/// Frees it.
void UnloadWave(Wave wave) { free(wave.data); }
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

// raylib's numbers for the kinds of music whose length is read here.
enum { __music_wav = 1, __music_ogg = 2, __music_mp3 = 4 };

Music __open_music(const char *name, const char *type, const void *file, int size) {
    if (!file || !__is_one_of(type, ".wav;.ogg;.mp3;.qoa;.flac;.xm;.mod")) return {};
    // For the other kinds the numbers are left unwritten, so that reading one is noticed.
    Music music;
    music.stream.buffer = nullptr;
    music.stream.processor = nullptr;
    music.looping = true;
    music.ctxData = malloc(1);
    music.ctxType = __is_one_of(type, ".wav")   ? __music_wav
                    : __is_one_of(type, ".ogg") ? __music_ogg
                    : __is_one_of(type, ".mp3") ? __music_mp3
                                                : 0;
    if (!music.ctxType) return music;
    __host_answer answer = __ask_host("music", name, file, size);
    music.frameCount = answer.numbers[0];
    music.stream = LoadAudioStream(answer.numbers[1], answer.numbers[3], answer.numbers[2]);
    free(answer.bytes);
    return music;
}

/// Opens music, which never plays.
Music LoadMusicStream(const char *fileName) {
    __file_bytes file(fileName);
    return file.data ? __open_music(fileName, GetFileExtension(fileName), file.data, file.size) : Music{};
}
Music LoadMusicStreamFromMemory(const char *fileType, const unsigned char *data, int dataSize) {
    return __open_music("the music", fileType, data, dataSize);
}

/// The length in seconds of music from a .wav, .ogg or .mp3 file.
float GetMusicTimeLength(Music music) {
    if (music.ctxData && !music.ctxType) __unsupported("GetMusicTimeLength of anything but a .wav, .ogg or .mp3 file");
    return float(music.frameCount) / music.stream.sampleRate;
}
