// How the worker gets script.ts. A single-file build puts in-worker.inline.ts in this file's place.

type Script = typeof import("./script.ts");

/** `address` is that of raylib-script.ts, once built. */
export function raylibFrom(address: string): Script | undefined {
  const scope = self as unknown as { importScripts(url: string): void; raylib?: Script };
  try {
    if (!scope.raylib) scope.importScripts(address);
  } catch {
    // The run then lacks its part, which the page reports.
  }
  return scope.raylib;
}
