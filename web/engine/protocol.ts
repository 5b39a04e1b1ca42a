// Everything that crosses between the page and its worker.
import type { OnFrame } from "./module.ts";
import type { TraceOptions } from "./trace.ts";

export interface RunRequest {
  module: WebAssembly.Module;
  source: string;
  options: TraceOptions;
}

/** The worker says "ready" once, then answers each request in turn. Until it does, it tells of frames. */
export type WorkerMessage = "ready" | Parameters<OnFrame> | { json: Uint8Array<ArrayBuffer> } | { error: string };
