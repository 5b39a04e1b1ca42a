import { decodeSource } from "../engine/decode.ts";
import { dedent } from "../engine/dedent.ts";
import { languageOfName, type Project } from "../engine/project.ts";
import { LANGUAGES } from "../engine/trace.ts";
import { messageOf } from "../ui/state/runs.ts";

async function fetchFile<Content>(url: string, read: (bytes: Uint8Array) => Content): Promise<Content> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const content = read(new Uint8Array(await response.arrayBuffer()));
    // Some hosts answer an unknown path with their front page.
    if (/^\s*<!doctype html/i.test(typeof content === "string" ? content : ""))
      throw new Error("the server sent a web page, not a program");
    return content;
  } catch (error) {
    if (location.protocol === "file:")
      throw new Error(`A page opened from disk cannot load ${url}. Serve it, or make it with flecs-debugger export.`);
    throw new Error(`${url} could not be loaded: ${messageOf(error)}.`);
  }
}

export const fetchSource = (url: string): Promise<string> => fetchFile(url, decodeSource);

const textIn = (holder: Element): string => holder.textContent.replace(/^\r?\n/, "");

/** The program among the element's children. A script element spares the author from escaping `<`. */
export function inlineText(host: Element): string | undefined {
  const holder =
    host.querySelector('script[type="text/plain"]:not([data-file])') ?? host.querySelector("pre:not([data-file])");
  return holder ? textIn(holder) : undefined;
}

export function inlineSource(host: Element): string | undefined {
  const text = inlineText(host);
  return text && dedent(text);
}

export async function childrensSource(host: Element): Promise<string> {
  // The parser may not have reached the children yet.
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const source = inlineSource(host);
  if (source === undefined) throw new Error("There is no program: give the element a src, or a <pre> with its text.");
  return source;
}

/** Calls `act` when the programs among the children change. Returns a function that stops this. */
export function onChildrenChange(host: Element, act: () => void): () => void {
  const texts = (): string => JSON.stringify([inlineText(host), projectAround(host, "").files]);
  let last = texts();
  const observer = new MutationObserver(() => {
    const before = last;
    last = texts();
    // While the page loads, the parser is still adding them.
    if (last !== before && document.readyState !== "loading") act();
  });
  observer.observe(host, { childList: true, characterData: true, subtree: true });
  return () => observer.disconnect();
}

const wordsOf = (host: Element, attribute: string): string[] => host.getAttribute(attribute)?.match(/\S+/g) ?? [];

/** All that the element's attributes and children say of the program around a main file, without fetching. */
export function projectAround(host: Element, source: string): Project {
  const path = host.getAttribute("src")?.replace(/[?#].*/, "");
  const holders = [...host.querySelectorAll<HTMLElement>("[data-file]")];
  return {
    source,
    language: LANGUAGES.find((each) => each === host.getAttribute("language")) ?? languageOfName(path ?? ""),
    files: Object.fromEntries(holders.map((holder) => [holder.dataset.file, dedent(textIn(holder))])),
    includeFolders: wordsOf(host, "include-folders"),
    main: path?.match(/[^/]+\.(c|cpp|cc|cxx)$/)?.[0],
  };
}

/** The attributes name files by their paths from `src`, or from the page if there is none. */
export async function withFetchedFiles(host: Element, source: Promise<string>): Promise<Project> {
  const src = host.getAttribute("src") ?? "";
  const folder = src.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  const fetching = wordsOf(host, "files").map(async (path) => [
    path.replace(/^\.\//, ""),
    await fetchSource(folder + path),
  ]);
  const attaching =
    host.matches("[input], [data], [attached]") &&
    import("./attached.ts").then(({ attachedTo }) => attachedTo(host, (path, read) => fetchFile(folder + path, read)));
  const [text, attached, ...fetched] = await Promise.all([source, attaching, ...fetching]);
  const project = projectAround(host, text);
  return { ...project, ...attached, files: { ...project.files, ...Object.fromEntries(fetched) } };
}
