// The mark on the line that the debugger's current step belongs to.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Carries the offset of the line's start, or null for no line. */
export const moveCurrentLine = StateEffect.define<number | null>();

const mark = Decoration.line({ class: "cm-currentStep", attributes: { "aria-current": "step" } });

export const currentLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const move = transaction.effects.find((effect) => effect.is(moveCurrentLine));
    if (!move) return marks.map(transaction.changes);
    return move.value === null ? Decoration.none : Decoration.set(mark.range(move.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const MAX_TRIES = 4;
const latestOffsets = new WeakMap<EditorView, number>();

/**
 * Scrolls the editor alone. CodeMirror's own `scrollIntoView` would move the host page too. The heights of lines out
 * of sight are guesses, which wrapping proves wrong, so it looks again after it has scrolled.
 */
export function reveal(view: EditorView, offset: number, tries = MAX_TRIES): void {
  latestOffsets.set(view, offset);
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(offset, view.state.doc.length)),
    write({ top, bottom, height }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop + height || bottom > scrollTop + clientHeight - 2 * height) {
        view.scrollDOM.scrollTop = top - clientHeight / 2;
        if (tries > 1)
          requestAnimationFrame(() => latestOffsets.get(view) === offset && reveal(view, offset, tries - 1));
      }
    },
  });
}
