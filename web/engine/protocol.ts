// Everything that crosses between the page and its worker.
import type { TraceOptions } from "./trace.ts";

export interface RunRequest {
  module: WebAssembly.Module;
  source: string;
  options: TraceOptions;
}

/** The worker says "ready" once, then answers each request in turn. Until it does, it counts frames now and then. */
export type WorkerMessage = "ready" | number | { json: Uint8Array<ArrayBuffer> } | { error: string };
