// Runs the engine where the page allows no worker.
import { createInstance, type Instance, type OnFrame } from "./module.ts";
import { MissingPart, type PartHost } from "./parts.ts";
import type { Reply, RunRequest } from "./protocol.ts";

let instance: Instance | undefined;
let mediaHost: PartHost | undefined;
let current: { request: RunRequest; onFrame: OnFrame | undefined };

export async function runHere(request: RunRequest, onFrame?: OnFrame): Promise<Reply> {
  if (request.parts.media) mediaHost ??= (await import("./media/host.ts")).mediaHost;
  current = { request, onFrame };
  instance ??= createInstance(
    request.module,
    (...told) => current.onFrame?.(...told),
    (name) => {
      const text = current.request.parts[name]?.text;
      return text && { text, host: name === "media" ? mediaHost : undefined };
    },
  );
  try {
    return { json: instance.traceBytes(request.source, request.options) };
  } catch (error) {
    if (error instanceof MissingPart) return { missing: error.part };
    throw error;
  }
}
