// How the worker gets the code that few programs need. A single-file build puts scripts.inline.ts in this file's place.

export interface Scripts {
  mediaHost: typeof import("./media/host.ts").mediaHost;
  serveGame: typeof import("./raylib/live.ts").serveGame;
}

/** `address` is that of media-script.ts or raylib-script.ts, once built. */
export function fromScript<Name extends keyof Scripts>(name: Name, address?: string): Scripts[Name] | undefined {
  const scope = self as unknown as Partial<Scripts> & { importScripts(url: string): void };
  try {
    if (!scope[name] && address) scope.importScripts(address);
  } catch {
    // The run then lacks its part, which the page reports.
  }
  return (scope as Partial<Scripts>)[name];
}
