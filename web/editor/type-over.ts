// When Chromium itself types over a selection, it keeps the old text's colour in a `style` attribute, which a strict
// Content Security Policy reports as an error. So the editor makes that change before the browser can.
import type { Extension, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

export const typeOverSelection: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    const insert = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    const handled = state.facet(EditorView.inputHandler).some((handler) => handler(view, from, to, data, insert));
    if (!handled) view.dispatch(insert());
    return true;
  },
});
