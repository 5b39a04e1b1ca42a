// assets.ts for a page that is one file.
import wasmData from "../../build/engine.wasm?url&inline";
import { fetchModule } from "./fetch-module.ts";
import InlineWorker from "./worker.ts?worker&inline";

export const loadModule = (): Promise<WebAssembly.Module> => fetchModule(wasmData);
export const workerStarters: (() => Worker)[] = [(): Worker => new InlineWorker()];
