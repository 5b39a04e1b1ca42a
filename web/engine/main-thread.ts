// Runs the engine where the page allows no worker.
import { createInstance, type Instance, type OnFrame, runSlice } from "./module.ts";
import { MissingPart, type Part, type PartHost, type PartName } from "./parts.ts";
import type { Reply, RunRequest } from "./protocol.ts";
import type { LiveRequest } from "./raylib/live.ts";

let instance: Instance | undefined;
let mediaHost: PartHost | undefined;
let current: { request: RunRequest; onFrame: OnFrame | undefined };

function findPart(name: PartName): Part | undefined {
  const text = current.request.parts[name]?.text;
  return text && { text, host: name === "media" ? mediaHost : undefined };
}

export async function runHere(request: RunRequest | LiveRequest, onFrame?: OnFrame): Promise<Reply> {
  if (request.parts.media) mediaHost ??= (await import("./media/host.ts")).mediaHost;
  // Between two slices, the page can be used.
  if (request.from) await new Promise((resolve) => setTimeout(resolve, 50));
  current = { request, onFrame };
  instance ??= createInstance(request.module, (...told) => current.onFrame?.(...told), findPart);
  if ("port" in request) return (await import("./raylib/live.ts")).serveGame(request, findPart, instance.store);
  try {
    return runSlice(instance, request);
  } catch (error) {
    if (error instanceof MissingPart) return { missing: error.part };
    throw error;
  }
}
