// Which runs can share checkpoints: those whose options differ at most in their aim. `take_aim`, in engine/checkpoint.c,
// must copy every option that is left out here. Any other option, a new one included, keeps runs apart.
// The input is left out too, since each checkpoint knows which it has had.
import type { Plain } from "../memory.ts";
import type { EngineOptions } from "../options.ts";

type Fields = Record<string, Plain | undefined>;

export interface Identity {
  /** The program's own text. */
  program: Plain;
  rest: Plain;
}

export function identityOf(source: string, options: EngineOptions): Identity {
  const {
    files,
    stopAfterFrames,
    stopEndlessAfter,
    stopAtStep: _,
    window,
    frames,
    outline,
    inquiry,
    pictures,
    knownPictures: _known,
    input: _input,
    ...same
  } = options;
  const { frame, step, followFrom: _from, turn: _turn, offset: _offset, ...question } = (inquiry ?? {}) as Fields;
  // Whose value it is matters only once the program is followed.
  if (question.topic === "origin") Object.assign(question, { entity: 0, world: 0, component: 0, target: 0 });
  return {
    program: { source, files },
    rest: {
      hasFrameLimit: (stopAfterFrames ?? stopEndlessAfter) !== undefined,
      hasFrames: !!frames,
      windowSize: (window as Fields | undefined)?.size,
      withoutWindow: !window && { outline, pictures },
      question: inquiry && { ...question, hasFrame: !!frame, hasStep: step !== undefined },
      ...Object.fromEntries(Object.entries(same).filter(([, value]) => value !== undefined)),
    },
  };
}

export function isSame(a: Plain | undefined, b: Plain | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, at) => byte === b[at]);
  // Files are read in their order.
  const [ours, theirs] = [Object.entries(a), Object.entries(b)];
  return (
    ours.length === theirs.length &&
    ours.every(([name, value], at) => name === theirs[at]?.[0] && isSame(value, theirs[at][1]))
  );
}
