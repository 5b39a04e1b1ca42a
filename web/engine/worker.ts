import { createInstance, type Instance } from "./module.ts";
import type { RunRequest, WorkerMessage } from "./protocol.ts";

const send = (message: WorkerMessage, transfer: Transferable[] = []): void => postMessage(message, { transfer });
let instance: Instance | undefined;

self.onmessage = ({ data }: MessageEvent<RunRequest>): void => {
  try {
    instance ??= createInstance(data.module);
    const json = instance.traceBytes(data.source, data.options);
    send({ json }, [json.buffer]);
  } catch (error) {
    send({ error: `${error}` });
  }
};
send("ready");
