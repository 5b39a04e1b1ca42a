// assets.ts for a page that is one file.
import wasmData from "../../build/engine.wasm?url&inline";
import InlineWorker from "./worker.ts?worker&inline";

export const wasmUrl: string = wasmData;
export const workerStarters: (() => Worker)[] = [(): Worker => new InlineWorker()];
