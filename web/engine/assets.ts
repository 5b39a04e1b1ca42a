// Where the runner finds its files. A single-file build puts assets.inline.ts in this file's place.
// No address is worked out until it is needed: in some authors' bundles that throws, and the page must live to say why.
import { fetchModule } from "./fetch-module.ts";

export const loadModule = async (): Promise<WebAssembly.Module> =>
  fetchModule(new URL("../../build/engine.wasm", import.meta.url).href);

/** Ways to start the worker, best first. */
export const workerStarters: (() => Worker | Promise<Worker>)[] = [
  (): Worker => new Worker(new URL("./worker.ts", import.meta.url)),
  async (): Promise<Worker> => (await import("./blob-worker.ts")).blobWorker(),
];
