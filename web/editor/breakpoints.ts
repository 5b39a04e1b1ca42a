// The margin in which a click sets a breakpoint. The debugger keeps the breakpoints; this only shows them.
import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";

/** Carries the offsets at which the lines start. */
export const showBreakpoints = StateEffect.define<number[]>();

class Dot extends GutterMarker {
  override toDOM(): Node {
    return document.createTextNode("●");
  }
}
const dot = new Dot();

const marks = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(shown, transaction) {
    const offsets = transaction.effects.find((effect) => effect.is(showBreakpoints))?.value as number[] | undefined;
    return offsets
      ? RangeSet.of(
          offsets.map((offset) => dot.range(offset)),
          true,
        )
      : shown.map(transaction.changes);
  },
});

export const breakpointMargin = (onClick: (line: number) => void): Extension => [
  marks,
  gutter({
    class: "cm-breakpoints",
    markers: ({ state }) => state.field(marks),
    domEventHandlers: {
      click({ state }, block) {
        onClick(state.doc.lineAt(block.from).number);
        return true;
      },
    },
  }),
];
