import { createInstance, type MemoryUse, type OnFrame } from "../engine/module.ts";
import { parseTraceAtOnce } from "../engine/parse.ts";
import type { FindPart } from "../engine/parts.ts";
import type { Pictures } from "../engine/pictures.ts";
import type { Trace, TraceOptions } from "../engine/trace.ts";
import type { Answer, Question } from "../trace/why/answer.ts";

export interface Engine {
  /** Runs a program to its end. Never throws on any source; an option that does not exist is a RangeError. */
  trace(source: string, options?: TraceOptions): Trace;
  /** Runs a game as `trace` does, and also keeps what it draws. */
  draw(source: string, options?: TraceOptions): Promise<{ trace: Trace; pictures: Pictures }>;
  /** Runs the program to answer a question about it. A name that does not exist is a RangeError, which lists near ones. */
  why(source: string, question: Question, options?: TraceOptions): Promise<Answer>;
  memoryUse(): MemoryUse;
}

/** Told how far each run has got. */
export interface Watcher {
  onFrame(frames: number): void;
  onEnd(): void;
}

export function engineFor(module: WebAssembly.Module, findPart: FindPart, watcher?: Watcher): Engine {
  let onPicture: ((bytes: Uint8Array) => void) | undefined;
  const onFrame: OnFrame = (frames, picture) => (picture ? onPicture?.(picture) : watcher?.onFrame(frames));
  const { traceBytes, memoryUse } = createInstance(module, onFrame, findPart);
  const trace: Engine["trace"] = (source, options = {}) => {
    const json = traceBytes(source, options);
    watcher?.onEnd();
    return parseTraceAtOnce(json);
  };
  const why: Engine["why"] = async (source, question, options = {}) =>
    (await import("../trace/why/ask.ts")).why(async (all) => trace(source, all), question, options);

  function traceDrawing(source: string, options: TraceOptions, add: typeof onPicture): Trace {
    onPicture = add;
    try {
      return trace(source, options);
    } finally {
      onPicture = undefined;
    }
  }

  const draw: Engine["draw"] = async (source, options = {}) => {
    const { Pictures } = await import("../engine/pictures.ts");
    const pictures = new Pictures(async (frames, add) => traceDrawing(source, { ...options, pictures: frames }, add));
    const drawn = traceDrawing(source, { ...options, pictures: true }, (bytes) => pictures.add(bytes));
    pictures.endAt(drawn.screen?.frames ?? 0);
    return { trace: drawn, pictures };
  };
  return { trace, draw, why, memoryUse };
}
