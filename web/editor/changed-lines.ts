// Replaces the text by the lines that differ, so that the cursor stays and the new lines can be marked.
import { type ChangeSpec, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { diffLines } from "diff";

/** Beyond this many changed lines, it is another text. */
const MAX_EDITS = 1000;

export const markChanges = StateEffect.define<null>();
const mark = Decoration.line({ class: "cm-changedLine" });

export function changesBetween(before: Text, after: Text): ChangeSpec {
  const parts = diffLines(before.toString(), after.toString(), { maxEditLength: MAX_EDITS });
  if (!parts) return { from: 0, to: before.length, insert: after };
  let from = 0;
  return parts.flatMap(({ added, removed, value }): ChangeSpec[] => {
    if (added) return [{ from, insert: value }];
    from += value.length;
    return removed ? [{ from: from - value.length, to: from }] : [];
  });
}

/** The marks last until the next change. */
export const changedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, changes, newDoc }) {
    if (!effects.some((effect) => effect.is(markChanges))) return docChanged ? Decoration.none : marks;
    const starts: number[] = [];
    changes.iterChangedRanges((_from, _to, from, to) => {
      for (let at = from; at < to; at = newDoc.lineAt(at).to + 1) starts.push(newDoc.lineAt(at).from);
    });
    return Decoration.set(starts.map((start) => mark.range(start)));
  },
  provide: (field) => EditorView.decorations.from(field),
});
