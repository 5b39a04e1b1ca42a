import { createInstance, type Instance } from "./module.ts";
import { MissingPart, type Part, type PartName } from "./parts.ts";
import type { RunRequest, WorkerMessage } from "./protocol.ts";
import { raylibFrom } from "./raylib/in-worker.ts";
import type { LiveRequest } from "./raylib/live.ts";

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
  if (part?.script === undefined) return part;
  const host = raylibFrom(part.script)?.raylibHost;
  return host && { text: part.text, host };
}

function play(request: LiveRequest): void {
  const raylib = raylibFrom(request.parts.raylib?.script ?? "");
  if (raylib) void raylib.serveGame(request);
  else request.port.postMessage("ended");
}

function run(data: RunRequest): void {
  try {
    parts = data.parts;
    instance ??= createInstance(data.module, tellOfFrame, findPart);
    const json = instance.traceBytes(data.source, data.options);
    send({ json }, [json.buffer]);
  } catch (error) {
    send(error instanceof MissingPart ? { missing: error.part } : { error: `${error}` });
  }
}

self.onmessage = ({ data }: MessageEvent<RunRequest | LiveRequest>): void => ("port" in data ? play(data) : run(data));
send("ready");
