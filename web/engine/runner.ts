// The page's only way to the engine. All debuggers on a page share it, and their runs take turns.
import { wasmUrl, workerStarters } from "./assets.ts";
import { fetchModule } from "./fetch-module.ts";
import type { Instance } from "./module.ts";
import { parseTrace } from "./parse.ts";
import type { RunRequest, WorkerMessage } from "./protocol.ts";
import type { Trace, TraceOptions } from "./trace.ts";

let module: Promise<WebAssembly.Module> | undefined;
/** Resolves to undefined where the host page allows no worker. */
let worker: Promise<Worker | undefined> | undefined;
let mainThreadInstance: Instance | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

function nextMessage(from: Worker, signal?: AbortSignal): Promise<WorkerMessage> {
  let cancel: () => void;
  return new Promise<WorkerMessage>((resolve, reject) => {
    cancel = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", cancel);
    from.onmessage = ({ data }): void => resolve(data);
    from.onerror = from.onmessageerror = (): void => reject(new Error("the engine's worker failed"));
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

async function startWorker(): Promise<Worker | undefined> {
  for (const start of workerStarters) {
    try {
      const started = start();
      await nextMessage(started);
      return started;
    } catch {
      // The page's policy forbids this kind of worker; try the next.
    }
  }
  return undefined;
}

/** Starts loading the engine, so that the first run does not wait for it. A failed load is tried again by the next. */
export function preloadEngine(): Promise<[WebAssembly.Module, Worker | undefined]> {
  module ??= fetchModule(wasmUrl).catch((error: unknown) => {
    module = undefined;
    throw error;
  });
  worker ??= startWorker();
  return Promise.all([module, worker]);
}

async function runNow(source: string, options: TraceOptions, signal?: AbortSignal): Promise<Uint8Array> {
  const [compiled, thread] = await preloadEngine();
  signal?.throwIfAborted();
  if (!thread) {
    mainThreadInstance ??= (await import("./module.ts")).createInstance(compiled);
    return mainThreadInstance.traceBytes(source, options);
  }
  thread.postMessage({ module: compiled, source, options } satisfies RunRequest);
  const reply = await nextMessage(thread, signal).catch((error: unknown) => {
    // A run cannot be interrupted, only ended with its worker.
    thread.terminate();
    worker = undefined;
    throw error;
  });
  if (typeof reply === "object" && "json" in reply) return reply.json;
  throw new Error(typeof reply === "object" ? reply.error : "the engine's worker restarted");
}

/** Rejects only if the engine cannot be loaded, or with the signal's reason once that aborts. */
export async function runTrace(source: string, options: TraceOptions = {}, signal?: AbortSignal): Promise<Trace> {
  const turn = lastTurn.then(() => runNow(source, options, signal));
  lastTurn = turn.then(
    () => {},
    () => {},
  );
  return parseTrace(await turn, signal);
}
