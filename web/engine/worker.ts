import { createInstance, type Instance, runSlice } from "./module.ts";
import { MissingPart, type Part, type PartName } from "./parts.ts";
import type { Ran, RunRequest, WorkerMessage } from "./protocol.ts";
import type { LiveRequest } from "./raylib/live.ts";
import { fromScript } from "./scripts.ts";

const send = (message: WorkerMessage, transfer: Transferable[] = []): void => postMessage(message, { transfer });
const PROGRESS_MS = 100;
let instance: Instance | undefined;
let toldAt = 0;
let parts: RunRequest["parts"] = {};

function tellOfFrame(frames: number, picture?: Uint8Array<ArrayBuffer>): void {
  if (!picture && performance.now() - toldAt < PROGRESS_MS) return;
  toldAt = performance.now();
  send([frames, picture], picture && [picture.buffer]);
}

function findPart(name: PartName): Part | undefined {
  const part = parts[name];
  return part && name === "media" ? { text: part.text, host: fromScript("mediaHost", part.script) } : part;
}

function play(request: LiveRequest, { store }: Instance): Promise<Ran> {
  const serveGame = fromScript("serveGame", request.parts.raylib?.script);
  if (!serveGame) throw new Error("its script for playing did not arrive");
  return serveGame(request, findPart, store);
}

self.onmessage = async ({ data }: MessageEvent<RunRequest | LiveRequest>): Promise<void> => {
  try {
    parts = data.parts;
    instance ??= createInstance(data.module, tellOfFrame, findPart);
    const ran = "port" in data ? await play(data, instance) : runSlice(instance, data);
    send(ran, [ran.json.buffer]);
  } catch (error) {
    send(error instanceof MissingPart ? { missing: error.part } : { error: `${error}` });
  }
};
send("ready");
