// A line that wraps goes on under its own indentation, so that it does not pass for a new statement.
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** In columns. Deeper would leave a narrow pane too little room. */
const MAX_INDENT = 8;
const HANG = 2;

const hangs = Array.from({ length: MAX_INDENT + 1 }, (_, indent) => Decoration.line({ class: `cm-hang${indent}` }));

/** By classes, since a page's policy may forbid style attributes. */
const styles = EditorView.theme(
  Object.fromEntries(
    hangs.map((_, indent) => [
      `.cm-hang${indent}`,
      { paddingLeft: `calc(6px + ${indent + HANG}ch)`, textIndent: `-${indent + HANG}ch` },
    ]),
  ),
);

const marks = EditorView.decorations.of(({ state, viewport }) => {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const spaces = text.slice(0, text.length - text.trimStart().length);
    // The hang would shift a tab's stops.
    const hang = spaces.includes("\t") ? undefined : hangs[Math.min(spaces.length, MAX_INDENT)];
    if (hang) ranges.push(hang.range(from));
    at = to + 1;
  }
  return Decoration.set(ranges);
});

export const hangingLines: Extension = [styles, marks];
