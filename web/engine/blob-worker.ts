import workerPath from "./worker.ts?worker&url";

/** A worker's script must be of the page's origin, but it may import one that is not. */
export function blobWorker(): Worker {
  const script = `importScripts(${JSON.stringify(new URL(workerPath, location.href))})`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}
