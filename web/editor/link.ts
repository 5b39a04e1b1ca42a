// Share links. Their format is stored in other people's messages, so every version must stay readable: docs/playground.md.

import { type Build, counterpartOf, isBuild } from "../engine/builds.ts";
import { hasSetting, isLoneCpp, type Project, readProject, trimmed } from "../engine/project.ts";
import type { Question } from "../ui/state/vocabulary.ts";

export interface Shared extends Project {
  build: Build;
  step: number;
  compare?: boolean;
  /** Left out where it is the build's usual counterpart. */
  compareWith?: Build | undefined;
  /** Observers run in reverse order. A step number means another moment without it. */
  reverse?: boolean;
  selection?: Selection | undefined;
}

/** What the reader has clicked: an entity, a point of a game's screen in some frame, or both. */
export interface Selection {
  entity?: number | undefined;
  world?: number | undefined;
  frame?: number | undefined;
  point?: [x: number, y: number] | undefined;
}

export function selectionOf(question: Question | undefined): Selection | undefined {
  return readSelection(question && "cell" in question ? question.cell : question);
}

export function questionFor({ entity = 0, world = 0, frame, point }: Selection): Question {
  return frame ? { kind: "drawn", frame, ...(point && { point }), entity, world } : { kind: "entity", entity, world };
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** One that is not sound is left out, since the program and its step are of use without it. */
function readSelection(fields: unknown): Selection | undefined {
  const { entity, world, frame, point } = (fields ?? {}) as Selection;
  const who = isCount(entity) && entity > 0 && { entity, ...(isCount(world) && world > 0 && { world }) };
  const when = isCount(frame) && frame > 0 && { frame };
  const where = when && Array.isArray(point) && point.length === 2 && point.every(isCount) && { point };
  return who || where ? { ...who, ...when, ...where } : undefined;
}

const VERSION = 3;
/** The oldest format that holds the whole project. A reader of only older ones must refuse, and not run a part. */
export const versionFor = (project: Project): number => (hasSetting(project) ? VERSION : isLoneCpp(project) ? 1 : 2);
/** Well above the engine's limit on source size, and small enough that a link cannot exhaust the page's memory. */
export const MAX_LINK_BYTES = 4 * 1024 * 1024;

/** Its message is written for the reader. */
class LinkError extends Error {}

const damaged = (): LinkError =>
  new LinkError("This link is damaged. It may have been cut short when it was copied, so ask for the whole of it.");

/** Whether a fragment is meant as a share link, sound or not. */
export const isLink = (fragment: string): boolean => /^#?v\d/.test(fragment);

const unusualPair = (build: Build, compareWith: unknown): Pick<Shared, "compareWith"> =>
  isBuild(compareWith) && compareWith !== counterpartOf(build) ? { compareWith } : {};

/** The fragment of a link, with its `#`. */
export async function encodeLink(shared: Shared): Promise<string> {
  const { build, step, compare, compareWith, reverse, selection, ...project } = shared;
  const json = new Blob([
    JSON.stringify({
      ...trimmed(project),
      build,
      step,
      compare: compare || undefined,
      ...unusualPair(build, compareWith),
      reverse: reverse || undefined,
      selection,
    }),
  ]);
  if (json.size > MAX_LINK_BYTES)
    throw new LinkError(
      `This program is too large for a link, which holds ${MAX_LINK_BYTES / 2 ** 20} MB. Download it instead.`,
    );
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return `#v${versionFor(project)}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Reads a fragment, with or without its `#`. Throws a `LinkError` if it cannot. */
export async function decodeLink(fragment: string): Promise<Shared> {
  // Chats and mail take the punctuation after a link for part of it. The checksum guards what is left.
  const [, version, payload = ""] = /^#?v(\d+)\.([\w+/-]*)/.exec(fragment.replace(/\s|%20|%0[AD]/gi, "")) ?? [];
  if (Number(version) > VERSION) throw new LinkError("This link was made by a newer version of the playground.");
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const fields = JSON.parse(await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0))));
    const shared = readShared(fields);
    if (!shared) throw damaged();
    return shared;
  } catch (error) {
    throw error instanceof LinkError ? error : damaged();
  }
}

/** Takes the known fields of a parsed link or draft, if they are sound. */
export function readShared(fields: unknown): Shared | undefined {
  const { build, step, compare, compareWith, reverse } = (fields ?? {}) as Shared;
  const project = readProject(fields);
  if (!project || !isBuild(build) || !isCount(step)) return;
  const selection = readSelection((fields as Shared).selection);
  return {
    ...project,
    build,
    step,
    ...(compare === true && { compare }),
    ...unusualPair(build, compareWith),
    ...(reverse === true && { reverse }),
    ...(selection && { selection }),
  };
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new LinkError(`This link is too large to open: it holds more than ${MAX_LINK_BYTES / 2 ** 20} MB.`);
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
