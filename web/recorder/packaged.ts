import { createRecorder, type Recorder } from "./recorder.ts";

let recorder: Recorder | undefined;

/** The recorder of the package's own engine, which lies beside this file once it is built. */
export function packagedRecorder(): Recorder {
  recorder ??= createRecorder(new URL("./engine.wasm", import.meta.url));
  return recorder;
}
