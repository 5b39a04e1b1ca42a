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

const api = new Api(entries);

/** Tells whether the text is C by now. */
export const isC = Facet.define<() => boolean>();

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

function complete(context: CompletionContext): CompletionResult | Promise<CompletionResult | null> | null {
  if (inProse(context.state, context.pos)) return null;
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const isGlobal = C_WORD.test(context.state.sliceDoc(from, context.pos));
  const members = membersAt(context.state, from) ?? (isGlobal ? api.members("") : undefined);
  // The program's own words are offered only on request: a popup at every word would take the Enter key.
  if (!members) return context.explicit ? completeAnyWord(context) : null;
  const options = [...members].map(([label, overloads]): Completion => ({ label, info: () => helpFor(overloads) }));
  return { from, options, validFor: isGlobal ? C_WORD : /^\w*$/ };
}

function hover({ state }: EditorView, offset: number): Tooltip | null {
  const word = state.wordAt(offset);
  if (!word || inProse(state, word.to)) return null;
  const overloads = (membersAt(state, word.from) ?? api.members("")).get(state.sliceDoc(word.from, word.to));
  return overloads ? { pos: word.from, end: word.to, create: () => ({ dom: helpFor(overloads) }) } : null;
}

export const assist: Extension = [
  autocompletion({ override: [complete], icons: false }),
  // The message of an underline comes before the help.
  Prec.lowest(hoverTooltip(hover)),
  // The pane around the editor cuts off whatever leaves it.
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
];
