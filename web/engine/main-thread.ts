// Runs the engine where the page allows no worker.
import { createInstance, type Instance, type OnFrame, runSlice } from "./module.ts";
import { MissingPart, type PartHost } from "./parts.ts";
import type { Reply, RunRequest } from "./protocol.ts";

let instance: Instance | undefined;
let mediaHost: PartHost | undefined;
let current: { request: RunRequest; onFrame: OnFrame | undefined };

export async function runHere(request: RunRequest, onFrame?: OnFrame): Promise<Reply> {
  if (request.parts.media) mediaHost ??= (await import("./media/host.ts")).mediaHost;
  // Between two slices, the page can be used.
  if (request.from) await new Promise((resolve) => setTimeout(resolve, 50));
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
    return runSlice(instance, request);
  } catch (error) {
    if (error instanceof MissingPart) return { missing: error.part };
    throw error;
  }
}
