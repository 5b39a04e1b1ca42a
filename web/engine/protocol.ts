// Everything that crosses between the page and its worker.
import type { OnFrame } from "./module.ts";
import type { PartName } from "./parts.ts";
import type { TraceOptions } from "./trace.ts";

export interface LoadedPart {
  text: Uint8Array;
  /** The address of the script that has its host's functions, if it has any. */
  script?: string | undefined;
}

export interface RunRequest {
  module: WebAssembly.Module;
  parts: Partial<Record<PartName, LoadedPart>>;
  source: string;
  options: TraceOptions;
  /** The step at which the run was last paused, or 0. */
  from: number;
}

export interface Ran {
  json: Uint8Array<ArrayBuffer>;
  /** Set if the run has only been paused. `json` is then of as much as has run. */
  pausedAt?: number;
  /** How many bytes of checkpoints the engine has, which would be lost with its worker. */
  checkpoints: number;
}

export type Reply = Ran | { missing: PartName } | { error: string };

/** The worker says "ready" once, then answers each request in turn. Until it does, it tells of frames. */
export type WorkerMessage = "ready" | Parameters<OnFrame> | Reply;
