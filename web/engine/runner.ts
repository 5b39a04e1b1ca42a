// The page's only way to the engine. All debuggers on a page share it. Their runs take turns on one worker, but a
// run that lasts keeps that worker to itself, and the next gets another.
import { loadModule, loadPart, workerStarters } from "./assets.ts";
import type { OnFrame } from "./module.ts";
import { parseTrace } from "./parse.ts";
import type { PartName } from "./parts.ts";
import type { Project } from "./project.ts";
import type { Reply, RunRequest, WorkerMessage } from "./protocol.ts";
import type { Trace, TraceOptions } from "./trace.ts";

const TURN_MS = 300;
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

function nextMessage(from: Worker, signal?: AbortSignal, onFrame?: OnFrame): Promise<WorkerMessage> {
  let cancel: () => void;
  return new Promise<WorkerMessage>((resolve, reject) => {
    cancel = (): void => reject(signal?.reason);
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

async function runOn(thread: Worker, request: RunRequest, signal?: AbortSignal, onFrame?: OnFrame): Promise<Reply> {
  thread.postMessage(request);
  const reply = await nextMessage(thread, signal, onFrame).catch((error: unknown) => {
    // A run cannot be interrupted, only ended with its worker.
    thread.terminate();
    throw error;
  });
  if (idle) thread.terminate();
  else idle = Promise.resolve(thread);
  return reply === "ready" ? { error: "the engine's worker restarted" } : (reply as Reply);
}

/** Resolves as the run begins. */
async function begin(
  run: Omit<RunRequest, "module">,
  signal?: AbortSignal,
  onFrame?: OnFrame,
): Promise<{ reply: Promise<Reply> }> {
  while (running.size >= MAX_RUNS_AT_ONCE) await Promise.race(running);
  const [compiled, thread] = await preloadEngine();
  signal?.throwIfAborted();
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

/** For a run that keeps its worker, if the page allows one, and ends it. */
export async function engineOfItsOwn(
  needed: readonly PartName[],
): Promise<Pick<RunRequest, "module" | "parts"> & { thread: Worker | undefined }> {
  const [[compiled, shared]] = await Promise.all([preloadEngine(), ...needed.map((name) => supply(name, {}))]);
  return { module: compiled, parts, thread: shared && (await startWorker()) };
}

/** Rejects only if the engine cannot be loaded, or with the signal's reason once that aborts. */
export async function runTrace(
  project: Project,
  options: TraceOptions = {},
  signal?: AbortSignal,
  onFrame?: OnFrame,
): Promise<Trace> {
  const { source, ...rest } = project;
  const run = { source, options: { ...rest, ...options }, parts };
  const begun = lastTurn.then(() => begin(run, signal, onFrame));
  lastTurn = begun.then(
    ({ reply }) => takeTurn(reply),
    () => {},
  );
  const reply = await (await begun).reply;
  if ("json" in reply) return parseTrace(reply.json, signal);
  if ("error" in reply) throw new Error(reply.error);
  await supply(reply.missing, run.parts);
  return runTrace(project, options, signal, onFrame);
}
