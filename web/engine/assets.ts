// Where the runner finds its files. A single-file build puts assets.inline.ts in this file's place.
import wasmPath from "../../build/engine.wasm?url&no-inline";
import { fetchModule } from "./fetch-module.ts";
import workerPath from "./worker.ts?worker&url";

export const loadModule = (): Promise<WebAssembly.Module> => fetchModule(wasmPath);

const workerUrl = new URL(workerPath, location.href);
const sameOriginWorker = (): Worker => new Worker(workerUrl);
const blobWorker = (): Worker =>
  new Worker(
    URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(workerUrl)})`], { type: "text/javascript" })),
  );

/** Ways to start the worker, best first. */
export const workerStarters: (() => Worker)[] =
  workerUrl.origin === location.origin ? [sameOriginWorker, blobWorker] : [blobWorker];
