// The length of an MP3 file, from the headers of its frames.
import { damaged, hasMark, itemAt, viewOf } from "./job.ts";

interface Frame {
  bytes: number;
  samples: number;
  rate: number;
  channels: number;
  /** Where an encoder's tag would start. */
  tagAt: number;
}

const RATES = [44100, 48000, 32000];
/** In kilobits a second, for MPEG 1 and for the later versions. */
const BIT_RATES = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const LOW_BIT_RATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
/** By how many samples a decoder lags. */
const LAG = 529;

/** Undefined unless a frame of layer III starts there, and fits the file. */
function frameAt(file: Uint8Array, at: number): Frame | undefined {
  const header = at + 4 <= file.length ? viewOf(file).getUint32(at) : 0;
  const field = (shift: number, width: number): number => (header >>> shift) & ((1 << width) - 1);
  const [isFirstVersion, channels] = [field(19, 2) === 3, field(6, 2) === 3 ? 1 : 2];
  const rate = (RATES[field(10, 2)] ?? 0) / itemAt([4, 1, 2, 1], field(19, 2));
  const bitRate = (isFirstVersion ? BIT_RATES : LOW_BIT_RATES)[field(12, 4)];
  if (field(21, 11) !== 0x7ff || field(17, 2) !== 1 || !rate || !bitRate) return undefined;
  const samples = isFirstVersion ? 1152 : 576;
  const bytes = Math.floor((samples * bitRate * 125) / rate) + field(9, 1);
  const sideInformation = itemAt([9, 17, 32], channels - (isFirstVersion ? 0 : 1));
  return at + bytes <= file.length ? { bytes, samples, rate, channels, tagAt: at + 4 + sideInformation } : undefined;
}

function framesOf(file: Uint8Array): Frame[] {
  const frames: Frame[] = [];
  const titleSize = file.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0);
  for (let at = hasMark(file, "ID3") ? 10 + titleSize : 0; at < file.length; ) {
    const frame = frameAt(file, at);
    if (frame) frames.push(frame);
    at += frame?.bytes ?? 1;
  }
  return frames;
}

/** An encoder's first frame may hold a count of the others, and how much silence it has added at each end. */
function samplesOf(file: Uint8Array, first: Frame, frames: number): number {
  if (!hasMark(file, "Xing", first.tagAt) && !hasMark(file, "Info", first.tagAt)) return frames * first.samples;
  const view = viewOf(file);
  const fields = view.getUint32(first.tagAt + 4);
  const encoderAt = [4, 4, 100, 4].reduce((at, size, bit) => at + ((fields >> bit) & 1) * size, first.tagAt + 8);
  const silence = view.getUint32(encoderAt + 20);
  const added = file[encoderAt] ? ((silence >> 12) & 0xfff) + Math.max(silence & 0xfff, LAG) : 0;
  return (fields & 1 ? view.getUint32(first.tagAt + 8) : frames - 1) * first.samples - added;
}

/** Gives the frames of sound, the rate, the channels and the bits of a sample. */
export function measureMp3(file: Uint8Array): number[] {
  const frames = framesOf(file);
  const [first] = frames;
  if (!first) throw damaged("it holds no MP3 sound");
  return [Math.max(samplesOf(file, first, frames.length), 0), first.rate, first.channels, 32];
}
