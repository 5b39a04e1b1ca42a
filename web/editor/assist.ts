// Completion and hover text.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completeAnyWord,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Facet, Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip, tooltips } from "@codemirror/view";
import entries from "../../build/api.json";
import { Api, type ApiEntry, type Members } from "./api.ts";
import { paragraph } from "./prose.ts";
import { membersAfter } from "./receiver.ts";

/** How far back declarations are looked for, so that typing stays quick in a huge source. */
const LOOK_BACK = 50_000;
const MAX_OVERLOADS = 3;

/** A word that starts so is meant as one of the C API's. */
const C_WORD = /^(ecs_|ECS_|Ecs)\w*$/;

/** Three letters of a name, as raylib starts them. */
const RAYLIB_WORD = /^([A-Z]\w|rl)\w+$/;

const api = new Api(entries);

/** Tells whether the text is C by now. */
export const isC = Facet.define<() => boolean>();

/** Tells whether any of the program's files includes raylib. */
export const usesRaylib = Facet.define<() => boolean>();

async function raylibNamesFor(state: EditorState): Promise<Members | undefined> {
  if (!state.facet(usesRaylib)[0]?.()) return undefined;
  // Help that cannot be fetched is no reason to trouble the reader.
  return (await import("./raylib.ts").catch(() => undefined))?.raylibNames;
}

const inProse = (state: EditorState, offset: number): boolean =>
  /Comment|String/.test(syntaxTree(state).resolveInner(offset, -1).name);

const membersAt = (state: EditorState, offset: number): Members | undefined =>
  membersAfter(api, state.sliceDoc(Math.max(offset - LOOK_BACK, 0), offset), state.facet(isC)[0]?.());

function helpFor(overloads: ApiEntry[]): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "cm-help" });
  const shown = overloads.slice(0, MAX_OVERLOADS);
  shown.forEach(({ signature, help }, index) => {
    box.append(Object.assign(document.createElement("code"), { textContent: signature }));
    if (help && help !== shown[index + 1]?.help) box.append(paragraph(help));
  });
  if (overloads.length > shown.length) box.append(paragraph(`…and ${overloads.length - shown.length} more`));
  return box;
}

const optionsOf = (members: Members): Completion[] =>
  [...members].map(([label, overloads]) => ({ label, info: () => helpFor(overloads) }));

/** Only names that start just so are offered, since the word may as well be the program's own. */
async function completeRaylib(context: CompletionContext, from: number): Promise<CompletionResult | null> {
  const typed = context.state.sliceDoc(from, context.pos);
  const names = RAYLIB_WORD.test(typed) ? await raylibNamesFor(context.state) : undefined;
  const fitting: Members = new Map([...(names ?? [])].filter(([name]) => name.startsWith(typed)));
  return fitting.size ? { from, options: optionsOf(fitting) } : null;
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  if (inProse(context.state, context.pos)) return null;
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const isGlobal = C_WORD.test(context.state.sliceDoc(from, context.pos));
  const members = membersAt(context.state, from) ?? (isGlobal ? api.members("") : undefined);
  // The program's own words are offered only on request: a popup at every word would take the Enter key.
  if (!members) return (await completeRaylib(context, from)) ?? (context.explicit ? completeAnyWord(context) : null);
  return { from, options: optionsOf(members), validFor: isGlobal ? C_WORD : /^\w*$/ };
}

async function hover({ state }: EditorView, offset: number): Promise<Tooltip | null> {
  const word = state.wordAt(offset);
  if (!word || inProse(state, word.to)) return null;
  const [name, members] = [state.sliceDoc(word.from, word.to), membersAt(state, word.from)];
  const overloads = members
    ? members.get(name)
    : (api.members("").get(name) ?? (await raylibNamesFor(state))?.get(name));
  return overloads ? { pos: word.from, end: word.to, create: () => ({ dom: helpFor(overloads) }) } : null;
}

export const assist: Extension = [
  autocompletion({ override: [complete], icons: false }),
  // The message of an underline comes before the help.
  Prec.lowest(hoverTooltip(hover)),
  // The pane around the editor cuts off whatever leaves it.
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
];
