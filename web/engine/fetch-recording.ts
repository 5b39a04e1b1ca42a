import type { Recording } from "./recording.ts";

const recordings = new Map<string, Promise<Recording | undefined>>();

async function contentOf(url: string): Promise<string> {
  // A page of the course has a copy of its first debugger's file, so that the first step waits for no request.
  const copies = [...document.querySelectorAll<HTMLElement>("script[data-flecs-traces]")];
  const copy = copies.find(({ dataset }) => new URL(dataset.flecsTraces ?? "", document.baseURI).href === url);
  if (copy) return copy.textContent;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

async function read(url: string): Promise<Recording> {
  const recording: Recording = JSON.parse(await contentOf(url));
  if (recording.version !== 1 || recording.engine !== import.meta.env.ENGINE_ID)
    throw new Error("another version of the debugger recorded them");
  if (typeof recording.source !== "string" || !Array.isArray(recording.traces?.[0]?.steps))
    throw new Error("the file is damaged");
  return recording;
}

/** Undefined, with a word to the page's author, if the file is of no use. The engine then does the work. */
export function fetchRecording(address: string): Promise<Recording | undefined> {
  const { href } = new URL(address, document.baseURI);
  const recording =
    recordings.get(href) ??
    read(href).catch((error: Error) => {
      console.warn(`flecs-debugger: the traces in ${href} are not used: ${error.message}`);
      return undefined;
    });
  recordings.set(href, recording);
  return recording;
}
