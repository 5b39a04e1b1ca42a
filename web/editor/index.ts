// The source editor. CodeMirror is larger than the whole debugger, so import this module only when someone edits.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { assist } from "./assist.ts";
import { currentLine, moveCurrentLine, reveal } from "./current-line.ts";
import { type EditorMark, offsetOf, toDiagnostic } from "./marks.ts";
import { theme } from "./theme.ts";
import { typeOverSelection } from "./type-over.ts";

export type { EditorMark };

export interface EditorOptions {
  source: string;
  /** Where the styles go. By default, the root that the parent is in. */
  root?: ShadowRoot | Document;
  /** Called for the reader's edits, not for `setSource`. */
  onChange(source: string): void;
  /** A click on a line's number. */
  onLineClick?(line: number): void;
}

export interface Editor {
  /** The reader can undo it. */
  setSource(source: string): void;
  /** Another program. Undo does not go back past it. */
  open(source: string): void;
  setMarks(marks: EditorMark[]): void;
  /** Marks a line, and scrolls to it unless the reader is typing. */
  setCurrentLine(line: number | null | undefined): void;
  /** Puts the cursor there, and takes the focus. */
  goTo(line: number, column?: number): void;
  focus(): void;
  destroy(): void;
}

const fromHost = Annotation.define<boolean>();

/** The line end that most of a text's lines have. The editor itself knows only one kind. */
function lineEndOf(text: string): string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\r\n/g) * 2 > count(/\n/g) ? "\r\n" : count(/\r/g) > count(/\n/g) ? "\r" : "\n";
}

/** The editor fills `parent`. */
export function createEditor(parent: HTMLElement, { source, root, onChange, onLineClick }: EditorOptions): Editor {
  const undo = new Compartment();
  let lineEnd = lineEndOf(source);
  const view = new EditorView({
    doc: source,
    parent,
    root,
    extensions: [
      lineNumbers({
        domEventHandlers: {
          click({ state }, block) {
            onLineClick?.(state.doc.lineAt(block.from).number);
            return true;
          },
        },
      }),
      cpp(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      highlightSpecialChars(),
      undo.of(history()),
      assist,
      currentLine,
      theme,
      typeOverSelection,
      EditorView.lineWrapping,
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "Program source. Press Escape and then Tab to leave the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(fromHost)))
          onChange(state.doc.sliceString(0, undefined, lineEnd));
      }),
    ],
  });

  function setSource(text: string): void {
    const insert = view.state.toText(text);
    if (insert.eq(view.state.doc)) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      annotations: [fromHost.of(true), isolateHistory.of("full")],
    });
  }

  return {
    setSource,
    open(text) {
      lineEnd = lineEndOf(text);
      // The history goes with its extension.
      view.dispatch({ effects: undo.reconfigure([]) });
      setSource(text);
      view.dispatch({ effects: undo.reconfigure(history()) });
    },
    setMarks(marks) {
      const diagnostics = marks.map((mark) => toDiagnostic(view.state.doc, mark));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    setCurrentLine(line) {
      const offset = line && line <= view.state.doc.lines ? offsetOf(view.state.doc, line) : null;
      view.dispatch({ effects: moveCurrentLine.of(offset) });
      if (offset !== null && !view.hasFocus) reveal(view, offset);
    },
    goTo(line, column) {
      const anchor = offsetOf(view.state.doc, line, column);
      view.dispatch({ selection: { anchor } });
      reveal(view, anchor);
      view.focus();
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
