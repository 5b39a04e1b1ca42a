// The samples of a WAV file, and the length of music.
import { bytesOf, damaged, hasMark, itemAt, type Job, unsupported, viewOf } from "./job.ts";
import { measureMp3 } from "./mp3.ts";

interface Wav {
  frames: number;
  rate: number;
  channels: number;
  bits: number;
  isReal: boolean;
  samples: DataView;
}

const [PCM, REAL, EXTENSIBLE] = [1, 3, 0xfffe];

function chunkOf(file: Uint8Array, name: string): DataView {
  for (let at = 12; hasMark(file, "RIFF") && at + 8 <= file.length; ) {
    const size = viewOf(file).getUint32(at + 4, true);
    if (hasMark(file, name, at)) return viewOf(file.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  throw damaged(`it has no "${name.trim()}" chunk, as a WAV file must`);
}

function readWav(file: Uint8Array): Wav {
  const [format, samples] = [chunkOf(file, "fmt "), chunkOf(file, "data")];
  const [tag, channels, bits] = [format.getUint16(0, true), format.getUint16(2, true), format.getUint16(14, true)];
  const encoding = tag === EXTENSIBLE ? format.getUint16(24, true) : tag;
  if (encoding !== PCM && encoding !== REAL) throw unsupported("a compressed WAV file");
  if (!channels || !bits || bits % 8) throw damaged("its samples have no size");
  const frames = Math.floor(samples.byteLength / ((channels * bits) / 8));
  return { frames, rate: format.getUint32(4, true), channels, bits, isReal: encoding === REAL, samples };
}

function sampleAt({ samples, bits, isReal }: Wav, index: number): number {
  const size = bits / 8;
  if (!isReal)
    return size === 1 ? (samples.getUint8(index) - 128) * 256 : samples.getInt16((index + 1) * size - 2, true);
  const level = size === 4 ? samples.getFloat32(4 * index, true) : samples.getFloat64(8 * index, true);
  return Math.trunc(Math.fround(Math.fround(Math.max(-1, Math.min(level, 1)) + 1) * 32767.5)) - 32768;
}

/** Gives 16 bits for each sample, and the frames, the rate and the channels. */
export const decodeWave: Job = (file) => {
  const wav = readWav(file);
  const samples = new Int16Array(wav.frames * wav.channels).map((_, index) => sampleAt(wav, index));
  return { bytes: bytesOf(samples), numbers: [wav.frames, wav.rate, wav.channels] };
};

/** The first page of an Ogg file says what the sound is like, and the last how far it has come. */
function measureOgg(file: Uint8Array): number[] {
  const [view, header] = [viewOf(file), 27 + itemAt(file, 26)];
  if (!hasMark(file, "\x01vorbis", header)) throw unsupported("an Ogg file without Vorbis sound");
  const lastPage = file.findLastIndex((byte, at) => byte === 0x4f && hasMark(file, "OggS\0", at));
  return [view.getUint32(lastPage + 6, true), view.getUint32(header + 12, true), view.getUint8(header + 11), 16];
}

/** The first block of a FLAC file packs all four into eight bytes. */
function measureFlac(file: Uint8Array): number[] {
  const [packed, frames] = [viewOf(file).getUint32(18), viewOf(file).getUint32(22)];
  const bits = ((packed >> 4) & 31) + 1;
  return [frames, packed >>> 12, ((packed >> 9) & 7) + 1, bits === 24 ? 16 : bits];
}

function measureQoa(file: Uint8Array): number[] {
  const view = viewOf(file);
  return [view.getUint32(4), view.getUint32(8) & 0xffffff, view.getUint8(8), 32];
}

/** Gives the frames, the rate, the channels and the bits of a sample. */
export const measureMusic: Job = (file) => {
  if (hasMark(file, "OggS")) return { numbers: measureOgg(file) };
  if (hasMark(file, "fLaC")) return { numbers: measureFlac(file) };
  if (hasMark(file, "qoaf")) return { numbers: measureQoa(file) };
  if (!hasMark(file, "RIFF")) return { numbers: measureMp3(file) };
  const { frames, rate, channels, bits } = readWav(file);
  return { numbers: [frames, rate, channels, bits === 24 ? 16 : bits] };
};
