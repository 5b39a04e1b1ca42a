import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type EditorMark } from "../../editor/index.ts";
import { engineLoaded } from "../../engine/runner.ts";
import { stepAtLine } from "../../trace/navigation/navigate.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { type Session, useSession } from "../state/session.ts";

function marksOf(session: Session): EditorMark[] {
  const pitfalls = (!session.refusal.value && session.pitfalls.value) || [];
  return [
    ...session.diagnostics.value,
    ...pitfalls.map(({ line, title, text, advice }): EditorMark => {
      return { severity: "info", line, message: `${title}. ${text}`, hint: advice };
    }),
  ];
}

export function Editor(): JSX.Element {
  const session = useSession();
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = createEditor(parent.current as HTMLElement, {
      source: session.source.peek() ?? "",
      onChange: (source) => session.edit(source),
      onLineClick: (line) => session.goToLine(stepAtLine(session.trace, line, session.step.peek()), line),
    });
    // The editor refuses to be changed while it reports a change of its own, so each of these waits its turn.
    let open = true;
    const later = (change: () => void): void => queueMicrotask(() => open && change());
    let opened = session.opened.peek();
    const follow = (): void => {
      const source = session.source.peek() ?? "";
      if (opened === session.opened.peek()) editor.setSource(source);
      else editor.open(source);
      opened = session.opened.peek();
    };
    const stops = [
      session.source.subscribe(() => later(follow)),
      session.opened.subscribe(() => later(follow)),
      effect(() => {
        const marks = marksOf(session);
        later(() => editor.setMarks(marks));
      }),
      effect(() => {
        const { trace, step } = session.now.value;
        const line = session.refusal.value ? undefined : stepAt(trace, step)?.line;
        later(() => editor.setCurrentLine(line));
      }),
    ];
    // An edit needs the engine, which a page of recorded traces has not loaded yet. A run reports a failure.
    engineLoaded().catch(() => {});
    session.moveCursor = editor.goTo;
    const { trace, step } = session.now.peek();
    const { line = 1, column = 1 } = session.refusal.peek()?.[0] ?? { line: stepAt(trace, step)?.line };
    if (!session.options.peek().alwaysEditing) editor.goTo(line, column);
    return () => {
      open = false;
      session.moveCursor = undefined;
      for (const stop of stops) stop();
      editor.destroy();
    };
  }, []);
  return <div ref={parent} class="editor" data-test="editor" />;
}
