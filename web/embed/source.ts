import { decodeSource } from "../engine/decode.ts";
import { dedent } from "../engine/dedent.ts";
import { messageOf } from "../ui/state/runs.ts";

export async function fetchSource(url: string): Promise<string> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const source = decodeSource(new Uint8Array(await response.arrayBuffer()));
    // Some hosts answer an unknown path with their front page.
    if (/^\s*<!doctype html/i.test(source)) throw new Error("the server sent a web page, not a program");
    return source;
  } catch (error) {
    if (location.protocol === "file:")
      throw new Error(`A page opened from disk cannot load ${url}. Serve it, or make it with flecs-debugger export.`);
    throw new Error(`${url} could not be loaded: ${messageOf(error)}.`);
  }
}

/** The program among the element's children. A script element spares the author from escaping `<`. */
export function inlineText(host: Element): string | undefined {
  const holder = host.querySelector('script[type="text/plain"]') ?? host.querySelector("pre");
  return holder?.textContent.replace(/^\r?\n/, "");
}

export function inlineSource(host: Element): string | undefined {
  const text = inlineText(host);
  return text && dedent(text);
}
