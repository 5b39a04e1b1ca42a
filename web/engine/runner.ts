// The page's only way to the engine. All debuggers on a page share it. Their runs take turns on one worker, but a
// run that lasts keeps that worker to itself, and the next gets another. A run with frames does not last: it is paused
// at a checkpoint, and takes another turn.
import { loadModule, loadPart, workerStarters } from "./assets.ts";
import type { OnFrame } from "./module.ts";
import { parseTrace } from "./parse.ts";
import type { PartName } from "./parts.ts";
import type { Project } from "./project.ts";
import type { Reply, RunRequest, WorkerMessage } from "./protocol.ts";
import type { LiveRequest } from "./raylib/live.ts";
import type { Trace, TraceOptions } from "./trace.ts";
import { until } from "./until.ts";

/** Gives the trace of as much as has run. */
export type OnPause = (soFar: () => Promise<Trace>) => void;

/** Longer than a slice, since the checkpoints are in the worker. */
const TURN_MS = 1000;
/** Each may take hundreds of megabytes. */
const MAX_RUNS_AT_ONCE = 4;

let module: Promise<WebAssembly.Module> | undefined;
/** The worker that has nothing to do. Resolves to undefined where the host page allows none. */
let idle: Promise<Worker | undefined> | undefined;
/** Those that a run has asked for. Every later run is given them. */
let parts: RunRequest["parts"] = {};
let lastTurn: Promise<unknown> = Promise.resolve();
let advice = "";
const running = new Set<Promise<unknown>>();
/** How many bytes of them each worker has. */
const checkpointsIn = new WeakMap<Worker, number>();

/** Rejects `graceMs` after the signal has aborted. */
function nextMessage(from: Worker, signal?: AbortSignal, onFrame?: OnFrame, graceMs = 0): Promise<WorkerMessage> {
  let cancel: () => void;
  return new Promise<WorkerMessage>((resolve, reject) => {
    cancel = (): void => void setTimeout(() => reject(signal?.reason), graceMs);
    signal?.addEventListener("abort", cancel);
    from.onmessage = ({ data }): unknown => (Array.isArray(data) ? onFrame?.(data[0], data[1]) : resolve(data));
    from.onerror = from.onmessageerror = (): void => reject(new Error("the engine's worker failed"));
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

async function startWorker(): Promise<Worker | undefined> {
  for (const start of workerStarters) {
    try {
      const started = await start();
      await nextMessage(started).catch((error: unknown) => {
        started.terminate();
        throw error;
      });
      return started;
    } catch {
      // The page's policy forbids this kind of worker; try the next.
    }
  }
  return undefined;
}

/** What to add to the message if the engine's files cannot be loaded. */
export function adviseOnFailure(text: string): void {
  advice = `. ${text}`;
}

const loadFailure = (cause: string): Error => new Error(`The engine could not be loaded: ${cause}${advice}`);

/** Starts loading the engine, so that the first run does not wait for it. A failed load is tried again by the next. */
function preloadEngine(): Promise<[WebAssembly.Module, Worker | undefined]> {
  module ??= loadModule().catch((error: Error) => {
    module = undefined;
    throw loadFailure(error.message);
  });
  idle ??= startWorker();
  return Promise.all([module, idle]);
}

/** Resolves once the engine can run. It starts no worker beside one that is busy. */
export const engineLoaded = (): Promise<unknown> => (running.size && module) || preloadEngine();

/** Of two workers that have nothing to do, the one with more checkpoints stays. */
async function setAside(thread: Worker, isPaused: boolean): Promise<Worker> {
  const other = await idle;
  const staysOther = other && !isPaused && (checkpointsIn.get(other) ?? 0) > (checkpointsIn.get(thread) ?? 0);
  (staysOther ? thread : other)?.terminate();
  return staysOther ? other : thread;
}

async function runOn(thread: Worker, request: RunRequest, signal?: AbortSignal, onFrame?: OnFrame): Promise<Reply> {
  thread.postMessage(request, "port" in request ? [request.port as MessagePort] : []);
  const grace = checkpointsIn.get(thread) ? TURN_MS : 0;
  const message = await nextMessage(thread, signal, onFrame, grace).catch((error: unknown) => {
    // A run cannot be interrupted, only ended with its worker.
    thread.terminate();
    throw error;
  });
  const reply = message === "ready" ? { error: "the engine's worker restarted" } : (message as Reply);
  if ("json" in reply) checkpointsIn.set(thread, reply.checkpoints);
  idle = setAside(thread, "pausedAt" in reply);
  return reply;
}

/** Resolves as the run begins. */
async function begin(
  run: Omit<RunRequest, "module">,
  signal?: AbortSignal,
  onFrame?: OnFrame,
): Promise<{ reply: Promise<Reply> }> {
  while (running.size >= MAX_RUNS_AT_ONCE) await Promise.race(running);
  const loading = preloadEngine();
  const chosen = idle;
  const [compiled, thread] = await loading;
  signal?.throwIfAborted();
  // Another worker may have fallen idle meanwhile, and taken this one's place.
  if (idle !== chosen) return begin(run, signal, onFrame);
  const request = { ...run, module: compiled };
  if (!thread) return { reply: (await import("./main-thread.ts")).runHere(request, onFrame) };
  idle = undefined;
  return { reply: runOn(thread, request, signal, onFrame) };
}

function takeTurn(run: Promise<unknown>): Promise<unknown> {
  const ended: Promise<unknown> = Promise.allSettled([run]).then(() => running.delete(ended));
  running.add(ended);
  return Promise.race([ended, new Promise((resolve) => setTimeout(resolve, TURN_MS))]);
}

/** A part that the run was given, and still lacks, is not the module's own. The next try fetches it anew. */
async function supply(name: PartName, given: RunRequest["parts"]): Promise<void> {
  if (given[name]) {
    parts = Object.fromEntries(Object.entries(parts).filter(([each]) => each !== name));
    throw loadFailure(`its ${name} library did not arrive whole`);
  }
  if (parts[name]) return;
  const part = await loadPart(name).catch((error: Error) => Promise.reject(loadFailure(error.message)));
  parts = { ...parts, [name]: part };
}

function turn(run: Omit<RunRequest, "module">, signal?: AbortSignal, onFrame?: OnFrame): Promise<Reply> {
  const begun = lastTurn.then(() => begin(run, signal, (...told) => signal?.aborted || onFrame?.(...told)));
  lastTurn = begun.then(
    ({ reply }) => takeTurn(reply),
    () => {},
  );
  const reply = begun.then((each) => each.reply);
  return signal ? until(signal, reply) : reply;
}

/** A game that is played keeps a worker until `stopping` aborts. The next run waits for that worker's checkpoints. */
export async function runLive(
  run: Omit<LiveRequest, "module" | "parts" | "from">,
  needed: PartName[],
  stopping: AbortSignal,
): Promise<void> {
  await Promise.all(needed.map((name) => supply(name, {})));
  const reply = turn({ ...run, parts, from: 0 });
  stopping.addEventListener("abort", () => {
    lastTurn = lastTurn.then(() => takeTurn(reply));
  });
  const ended = await reply;
  if ("error" in ended) throw loadFailure(ended.error);
}

/** Rejects only if the engine cannot be loaded, or with the signal's reason once that aborts. */
export async function runTrace(
  project: Project,
  options: TraceOptions = {},
  signal?: AbortSignal,
  onFrame?: OnFrame,
  onPause?: OnPause,
): Promise<Trace> {
  const { source, ...rest } = project;
  for (let from = 0; ; ) {
    const run = { source, options: { ...rest, ...options }, parts, from };
    const reply = await turn(run, signal, onFrame);
    if ("error" in reply) throw new Error(reply.error);
    if ("missing" in reply) await supply(reply.missing, run.parts);
    else if (reply.pausedAt === undefined) return parseTrace(reply.json, signal);
    else {
      from = reply.pausedAt;
      onPause?.(() => parseTrace(reply.json));
    }
  }
}
