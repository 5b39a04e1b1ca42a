// Reads what a game drew in one frame, as engine/trace/pictures.c writes it.
//
// A picture is little-endian 32-bit words: its frame, the window's width and height, whether the frame was finished, its
// rate, and then records. A record's first word is its size in words, times 4, plus its kind. It depends on no other
// picture.
//
//   site  line, system (2 words), the sizes of three texts, then the function's name, the file and the system's name
//   call  the index of an earlier site, step, entity (2 words), how many numbers it has, the size of its payload times 4
//         plus the payload's kind, the numbers as floats, then the payload
//
// An upload is laid out as a call. An entity is its index, and then its version plus 65,536 times its world.
import type { Entity } from "./trace.ts";

/** A call of one of raylib's functions that draw, or that change how later ones do. */
export interface DrawCall {
  /** The function's, such as `DrawRectangleV`. */
  name: string;
  /**
   * The arguments in order. A struct is flattened field by field, without its pointers. An array, which raylib passes
   * as a pointer and a count, is flattened in place, and its count follows it.
   */
  numbers: ArrayLike<number>;
  /** The `const char *` argument. */
  text?: string;
  /** The `const unsigned char *` argument, such as a texture's pixels. Its size is among the numbers. */
  bytes?: Uint8Array;
  /** In the program's own code. `file` is left out for the main file. */
  line: number;
  file?: string;
  /** The number in the run of its `draw` step. */
  step: number;
  system?: Entity;
  systemName?: string;
  /** What it was drawn for, where that is certain. */
  entity?: Entity;
  /** An index into `Trace.worlds`: the entity's, or else the system's. */
  world: number;
  /** It makes a texture or a font, which lasts beyond its frame. */
  isUpload?: true;
}

export interface Picture {
  /** Counted from 1. Frame 1 also has the calls from before the game's loop. */
  frame: number;
  width: number;
  height: number;
  /** False if the run ended before this frame's `EndDrawing`. Otherwise that is the last call. */
  isFinished: boolean;
  /** Frames a second, as `SetTargetFPS` has left it. */
  rate: number;
  calls: readonly DrawCall[];
}

type Site = Pick<DrawCall, "name" | "line" | "file" | "system" | "systemName" | "world">;

const [SITE, UPLOAD] = [0, 2];
const [TEXT, BYTES] = [1, 2];
const HEADER_WORDS = 5;
const RECORD_WORDS = 7;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const entityOf = (index: number, rest: number): Entity => index + (rest & 0xffff) * 2 ** 32;
const worldOf = (rest: number): number => rest >>> 16;
const afterWords = (record: Uint32Array, count: number): Uint8Array =>
  new Uint8Array(record.buffer, record.byteOffset + 4 * count, 4 * (record.length - count));

function readSite(record: Uint32Array): Site {
  const [, line = 0, system = 0, rest = 0, nameSize = 0, fileSize = 0, systemSize = 0] = record;
  const texts = afterWords(record, RECORD_WORDS);
  const text = (start: number, size: number): string => decoder.decode(texts.subarray(start, start + size));
  const site: Site = { name: text(0, nameSize), line, world: worldOf(rest) };
  if (fileSize) site.file = text(nameSize, fileSize);
  if (system) site.system = entityOf(system, rest);
  if (system) site.systemName = text(nameSize + fileSize, systemSize);
  return site;
}

/** This runs for every call of every frame that is shown, so all calls get the same fields, in one go. */
function readCall(words: Uint32Array, at: number, site: Site): DrawCall {
  const entity = words[at + 3] as number;
  const rest = words[at + 4] as number;
  const count = words[at + 5] as number;
  const payload = words[at + 6] as number;
  const { buffer } = words;
  const start = words.byteOffset + 4 * (at + RECORD_WORDS);
  const bytes = payload ? new Uint8Array(buffer, start + 4 * count, payload >>> 2) : undefined;
  return {
    name: site.name,
    numbers: new Float32Array(buffer, start, count),
    text: payload % 4 === TEXT ? decoder.decode(bytes) : undefined,
    bytes: payload % 4 === BYTES ? bytes : undefined,
    line: site.line,
    file: site.file,
    step: words[at + 2] as number,
    system: site.system,
    systemName: site.systemName,
    entity: entity ? entityOf(entity, rest) : undefined,
    world: entity ? worldOf(rest) : site.world,
    isUpload: (words[at] as number) % 4 === UPLOAD || undefined,
  };
}

/** With `isWanted`, the other calls are passed over unread. The calls are views of `bytes`. */
export function readPicture(
  bytes: Uint8Array,
  isWanted: (name: string, isUpload: boolean) => boolean = () => true,
): Picture {
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const [frame = 0, width = 0, height = 0, isFinished, rate = 0] = words;
  const sites: Site[] = [];
  const calls: DrawCall[] = [];
  for (let at = HEADER_WORDS; at < words.length; ) {
    const head = words[at] as number;
    const end = at + (head >>> 2);
    const site = sites[words[at + 1] as number] as Site;
    if (head % 4 === SITE) sites.push(readSite(words.subarray(at, end)));
    else if (isWanted(site.name, head % 4 === UPLOAD)) calls.push(readCall(words, at, site));
    at = end;
  }
  return { frame, width, height, isFinished: !!isFinished, rate, calls };
}
