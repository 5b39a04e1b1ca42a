// Under which name a debugger's edits are kept. Two debuggers must never share one, and an old name must still be found.
import { dedent } from "../engine/dedent.ts";
import type { Project } from "../engine/project.ts";
import { type ReleasedKeys, releasedText } from "./released-edits.ts";
import { inlineText } from "./source.ts";

export function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

/** In an iframe: the page around it, as far as the browser tells, and which of its frames this is. */
function framing(): string {
  if (parent === window) return "";
  const position = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  const around = frameElement?.ownerDocument.URL ?? document.referrer;
  return `${location.search}@${around.replace(/[?#].*/, "")}[${position}]`;
}

const debuggersBeside = (element: Element): Element[] => [
  ...(element.getRootNode() as ParentNode).querySelectorAll<Element>("flecs-debugger"),
];
const positionOf = (element: Element): number => debuggersBeside(element).indexOf(element);

/** How many debuggers before this one cannot be told from it. */
function twinsBefore(element: Element): number {
  const identity = (each: Element): string | null | undefined =>
    each.id || (each.getAttribute("src") ?? inlineText(each));
  const twins = debuggersBeside(element).filter((each) => identity(each) === identity(element));
  return Math.max(twins.indexOf(element), 0);
}

export interface StorageKeys extends ReleasedKeys {
  history: string;
  /** The reader's place, which outlasts a change to the program. */
  bookmark: string;
  /** How the keys begin of every program that this debugger has shown, if it has a name that outlasts its program. */
  family?: string | undefined;
}

/** A history belongs to the very text of its original, unless the page names a program that is saved again and again. */
export function storageKeys(element: Element, project: Project, program?: string): StorageKeys {
  const original = releasedText(project);
  const hash = hashOf(original);
  const src = element.getAttribute("src");
  const twins = twinsBefore(element);
  const page = `flecs-debugger:${location.pathname}`;
  const name = `${page}${framing()}#${element.id || (src ?? "(inline)")}${twins ? `[${twins}]` : ""}`;
  // That release did not dedent, and kept nothing for a source that a script had set.
  const written = src === null ? inlineText(element) : original;
  const wasKept = !twins && written !== undefined && (written === original || dedent(written) === original);
  // With `keep-edits`, a script may show many programs in turn.
  const showsOne = (element.id || src) && !element.hasAttribute("keep-edits");
  return {
    family: showsOne ? `${name}:` : undefined,
    history: `${name}:${program ?? hash}:history`,
    bookmark: `${name}${element.id || src ? "" : positionOf(element)}:place`,
    place: `${name}:${hash}`,
    former: wasKept ? `${page}#${element.id}:${hashOf(written)}` : undefined,
  };
}
