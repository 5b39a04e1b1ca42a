import { createInstance, type Instance } from "./module.ts";
import type { RunRequest, WorkerMessage } from "./protocol.ts";

const send = (message: WorkerMessage, transfer: Transferable[] = []): void => postMessage(message, { transfer });
const PROGRESS_MS = 100;
let instance: Instance | undefined;
let toldAt = 0;

function tellOfFrame(frames: number, picture?: Uint8Array<ArrayBuffer>): void {
  if (!picture && performance.now() - toldAt < PROGRESS_MS) return;
  toldAt = performance.now();
  send([frames, picture], picture && [picture.buffer]);
}

self.onmessage = ({ data }: MessageEvent<RunRequest>): void => {
  try {
    instance ??= createInstance(data.module, tellOfFrame);
    const json = instance.traceBytes(data.source, data.options);
    send({ json }, [json.buffer]);
  } catch (error) {
    send({ error: `${error}` });
  }
};
send("ready");
