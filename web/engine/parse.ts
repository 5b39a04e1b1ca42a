import type { Step, Trace } from "./trace.ts";

const NEWLINE = 10;
/** About 10 ms of parsing. */
const SLICE_BYTES = 1 << 20;

/** Lets the page handle input. Unlike a timer, a message is not slowed down in a background tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Parses the engine's JSON a slice of steps at a time, so that its text never exists as a whole. */
function* parseInSlices(json: Uint8Array): Generator<void, Trace> {
  const decoder = new TextDecoder();
  const text = (start: number, end?: number): string => decoder.decode(json.subarray(start, end));
  const [first, last] = [json.indexOf(NEWLINE), json.lastIndexOf(NEWLINE)];
  if (json.length < SLICE_BYTES || first === last) return JSON.parse(text(0));

  const trace: Trace = JSON.parse(text(0, first) + text(last));
  for (let start = first; start < last; ) {
    yield;
    const end = json.indexOf(NEWLINE, Math.min(start + SLICE_BYTES, last));
    const steps: Step[] = JSON.parse(`[${text(start, end < last ? end - 1 : end)}]`);
    for (const step of steps) trace.steps.push(step);
    start = end;
  }
  return trace;
}

export function parseTraceAtOnce(json: Uint8Array): Trace {
  for (const slices = parseInSlices(json); ; ) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** Pauses between slices, so that a long trace does not freeze the page. */
export async function parseTrace(json: Uint8Array, signal?: AbortSignal): Promise<Trace> {
  for (const slices = parseInSlices(json); ; await breathe()) {
    signal?.throwIfAborted();
    const { done, value } = slices.next();
    if (done) return value;
  }
}
