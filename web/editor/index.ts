// The source editor. CodeMirror is larger than the whole debugger, so import this module only when someone edits.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { assist, isC, usesRaylib } from "./assist.ts";
import { breakpointMargin, showBreakpoints } from "./breakpoints.ts";
import { changedLines, changesBetween, markChanges } from "./changed-lines.ts";
import { currentLine, moveCurrentLine, reveal } from "./current-line.ts";
import { hangingLines } from "./hanging.ts";
import { type EditorMark, offsetOf, toDiagnostic } from "./marks.ts";
import { theme } from "./theme.ts";
import { typeOverSelection } from "./type-over.ts";

export type { EditorMark };

export interface EditorOptions {
  source: string;
  /** Names the text. Each file has a cursor and an undo history of its own. */
  file?: string | undefined;
  /** Where the styles go. By default, the root that the parent is in. */
  root?: ShadowRoot | Document;
  /** Called for the reader's edits, not for `setSource`. `isPaste`: most of the text has come at once. */
  onChange(source: string, isPaste: boolean): void;
  /** Whether the text is C by now, which changes what is offered. */
  isC?(): boolean;
  /** Whether the program includes raylib, whose names are then offered too. */
  usesRaylib?(): boolean;
  /** A click on a line's number. */
  onLineClick?(line: number): void;
  /** A click in the margin to the left of it. */
  onMarginClick?(line: number): void;
}

export interface Editor {
  /** The reader can undo it. With `marked`, the lines that change stand out. */
  setSource(source: string, file?: string, marked?: boolean): void;
  /** A file keeps its cursor and its undo history under its new name. */
  rename(from: string, to: string): void;
  /** Another program. Undo does not go back past it. */
  open(source: string, file?: string): void;
  setMarks(marks: EditorMark[]): void;
  setBreakpoints(lines: number[]): void;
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

const LEAST_PASTE = 16;

function isPaste({ changes, newDoc }: Transaction): boolean {
  let inserted = 0;
  changes.iterChangedRanges((_from, _to, from, to) => {
    inserted += to - from;
  });
  return inserted >= Math.max(newDoc.length / 2, LEAST_PASTE);
}

/** The editor fills `parent`. */
export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const { source, file, root, onChange, onLineClick, onMarginClick } = options;
  const others = new Map<string | undefined, EditorState>();
  let shown = file;
  let lineEnd = lineEndOf(source);
  const extensions = [
    onMarginClick ? breakpointMargin(onMarginClick) : [],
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
    history(),
    changedLines,
    assist,
    isC.of(() => options.isC?.() ?? false),
    usesRaylib.of(() => options.usesRaylib?.() ?? false),
    currentLine,
    theme,
    typeOverSelection,
    EditorView.lineWrapping,
    hangingLines,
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
        onChange(state.doc.sliceString(0, undefined, lineEnd), transactions.some(isPaste));
    }),
  ];
  const view = new EditorView({ doc: source, parent, root, extensions });

  function show(text: string, name: string | undefined): void {
    shown = name;
    lineEnd = lineEndOf(text);
    view.setState(others.get(name) ?? EditorState.create({ doc: text, extensions }));
    reveal(view, view.state.selection.main.head);
  }

  return {
    setSource(text, name, marked) {
      if (name !== shown) {
        others.set(shown, view.state);
        show(text, name);
      }
      const after = view.state.toText(text);
      if (after.eq(view.state.doc)) return;
      view.dispatch({
        changes: changesBetween(view.state.doc, after),
        effects: marked ? markChanges.of(null) : [],
        annotations: [fromHost.of(true), isolateHistory.of("full")],
      });
      const first = view.state.field(changedLines).iter();
      if (first.value) reveal(view, first.from);
    },
    rename(from, to) {
      const state = others.get(from);
      if (shown === from) shown = to;
      else if (state) others.set(to, state);
      others.delete(from);
    },
    open(text, name) {
      others.clear();
      show(text, name);
    },
    setMarks(marks) {
      const diagnostics = marks.map((mark) => toDiagnostic(view.state.doc, mark));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    setBreakpoints(lines) {
      const { doc } = view.state;
      view.dispatch({
        effects: showBreakpoints.of(lines.flatMap((line) => (line <= doc.lines ? doc.line(line).from : []))),
      });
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
