// How the worker gets raylib's host. A single-file build puts in-worker.inline.ts in this file's place.
import type { PartHost } from "../parts.ts";

interface WorkerScope {
  importScripts(url: string): void;
  raylibHost?: PartHost;
}

/** `script` is the address of raylib-script.ts, once built. */
export function raylibHostFrom(script: string): PartHost | undefined {
  const scope = self as unknown as WorkerScope;
  try {
    if (!scope.raylibHost) scope.importScripts(script);
  } catch {
    // The run then lacks its part, which the page reports.
  }
  return scope.raylibHost;
}
