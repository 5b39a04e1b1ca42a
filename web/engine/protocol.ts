// Everything that crosses between the page and its worker.
import type { TraceOptions } from "./trace.ts";

export interface RunRequest {
  module: WebAssembly.Module;
  source: string;
  options: TraceOptions;
}

/** The worker says "ready" once, then answers each request in turn. */
export type WorkerMessage = "ready" | { json: Uint8Array<ArrayBuffer> } | { error: string };
