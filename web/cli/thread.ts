// The other side of watched.ts.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type MessagePort, parentPort } from "node:worker_threads";
import { createInstance } from "../engine/module.ts";
import { partsBeside } from "../library/from-disk.ts";
import type { WatchedRun } from "./watched.ts";

const port = parentPort as MessagePort;
const url = new URL("./engine.wasm", import.meta.url);
const module = await WebAssembly.compile(await readFile(url));
const [{ source, options, frames, shouldStop }] = (await once(port, "message")) as [WatchedRun];

function onFrame(finished: number): "stop" | undefined {
  Atomics.store(frames, 0, finished);
  return Atomics.load(shouldStop, 0) ? "stop" : undefined;
}

// No later run could use a checkpoint.
const json = createInstance(module, onFrame, partsBeside(url), null).traceBytes(source, options);
port.postMessage(json, [json.buffer]);
