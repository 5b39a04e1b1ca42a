// The work on images, fonts, sounds and models that raylib's library hands to its host, by the names that it uses.
import { Inflate } from "fflate";
import { drawDefaultGlyphs } from "./default-font.ts";
import { drawGlyphs } from "./glyphs.ts";
import { decodeImage, encodePng } from "./images.ts";
import { type Answer, damaged, type Given, type Job, joinedBytes, MOST_BYTES, REFUSALS, Refusal } from "./job.ts";
import { measureMod } from "./mod.ts";
import { outlineGltf, outlineIqm, outlineObj } from "./models.ts";
import { blur, convolve, resize, toColors } from "./pixels.ts";
import { decodeWave, measureMusic } from "./sounds.ts";

const tooLarge = (): Refusal => new Refusal("size-limit", `unpacks to more than the limit of ${MOST_BYTES >> 20} MB`);

/** Takes a little at a time, so that the limit is met before much has been unpacked. */
const inflate: Job = (packed) => {
  const STEP = 4096;
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > MOST_BYTES) throw tooLarge();
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += STEP)
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return { bytes: joinedBytes(pieces) };
};

const JOBS = {
  image: decodeImage,
  png: encodePng,
  colors: toColors,
  resize,
  blur,
  convolve,
  glyphs: drawGlyphs,
  "default glyphs": drawDefaultGlyphs,
  wave: decodeWave,
  music: measureMusic,
  mod: measureMod,
  gltf: outlineGltf,
  obj: outlineObj,
  iqm: outlineIqm,
  inflate,
};

/** Whatever a decoder stumbles over is the file's fault. */
const refusalFor = (error: unknown): Refusal =>
  error instanceof Refusal ? error : damaged("it is cut short, or its parts do not fit together");

/** `refusal` is 0, or else the bytes are its message. */
export function doJob(name: string, bytes: Uint8Array, numbers: number[]): Answer & { refusal: number } {
  try {
    const answer = JOBS[name as keyof typeof JOBS](bytes, numbers as Given);
    if ((answer.bytes?.length ?? 0) > MOST_BYTES) throw tooLarge();
    return { ...answer, refusal: 0 };
  } catch (error) {
    const { code, message } = refusalFor(error);
    return { refusal: REFUSALS.indexOf(code) + 1, bytes: new TextEncoder().encode(message) };
  }
}
