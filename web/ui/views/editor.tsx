import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type EditorMark } from "../../editor/index.ts";
import { languageOfName, textOf, withLanguage, withText } from "../../engine/project.ts";
import { renamesBetween } from "../../engine/renames.ts";
import { engineLoaded } from "../../engine/runner.ts";
import { versionAt } from "../../project/history.ts";
import { includesRaylib } from "../../project/includes.ts";
import { guessLanguage } from "../../project/language.ts";
import { isUnit } from "../../project/paths.ts";
import type { Site } from "../../trace/base/words.ts";
import { stepAtLine } from "../../trace/navigation/navigate.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { adoptBuild } from "../state/adopt-build.ts";
import { type Session, useSession } from "../state/session.ts";
import { LANGUAGE_NAMES } from "../state/vocabulary.ts";

export { FileTools, LanguageHint } from "./file-tools.tsx";

/** A program that is pasted over the main file brings its language and its version of flecs with it. */
function edit(session: Session, file: string | undefined, text: string, isPaste: boolean): void {
  const project = withText(session.project.peek(), file, text);
  const language = isPaste && !project.files ? guessLanguage(text) : undefined;
  session.edit(project, { kind: "typing" });
  if (language && language !== (project.language ?? "cpp")) {
    const name = LANGUAGE_NAMES[language];
    const remark = `This looks like ${name}, so it runs as ${name}.`;
    session.edit(withLanguage(project, language), { kind: "language", text: remark });
  }
  if (isPaste) void adoptBuild(session);
}

function marksOf(session: Session): EditorMark[] {
  const pitfalls = (!session.program.refusal.value && session.openPitfalls.value) || [];
  const isHere = ({ file }: Site): boolean => file === session.source.file.value;
  return [
    ...session.program.diagnostics.value.filter(isHere),
    ...pitfalls.filter(isHere).map(({ line, title, text, advice }): EditorMark => {
      return { severity: "info", line, message: `${title}. ${text}`, hint: advice };
    }),
  ];
}

export function Editor(): JSX.Element {
  const session = useSession();
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let file = session.source.file.peek();
    const text = (): string => textOf(session.project.peek(), file) ?? "";
    // A fix that opens the editor is marked, and can be undone there, like any other.
    const { history, version, remark } = session.owner;
    const before = remark.peek() && versionAt(history.peek(), version.peek()?.from);
    const fixedFrom = before ? textOf(before.project, file) : undefined;
    const editor = createEditor(parent.current as HTMLElement, {
      source: fixedFrom ?? text(),
      file,
      onChange: (source, isPaste) => edit(session, file, source, isPaste),
      isC: () => (file && isUnit(file) ? languageOfName(file) : session.language) === "c",
      usesRaylib: () => includesRaylib(session.project.peek()),
      onMarginClick: (line) => session.panels.toggleBreakpoint({ line, file }),
      onLineClick: (line) =>
        session.goToLine(stepAtLine(session.trace, line, session.program.step.peek(), file), line, file),
    });
    // The editor refuses to be changed while it reports a change of its own, so each of these waits its turn.
    let open = true;
    const later = (change: () => void): void => queueMicrotask(() => open && change());
    let opened = session.owner.opened.peek();
    let followed = session.project.peek();
    const follow = (): void => {
      for (const [from, to] of renamesBetween(followed, session.project.peek())) editor.rename(from, to);
      followed = session.project.peek();
      file = session.source.file.peek();
      if (opened === session.owner.opened.peek()) editor.setSource(text(), file, remark.peek() !== undefined);
      else editor.open(text(), file);
      opened = session.owner.opened.peek();
    };
    const stops = [
      session.project.subscribe(() => later(follow)),
      session.source.file.subscribe(() => later(follow)),
      session.owner.opened.subscribe(() => later(follow)),
      effect(() => {
        const marks = marksOf(session);
        later(() => {
          follow();
          editor.setMarks(marks);
        });
      }),
      effect(() => {
        const here = session.panels.breakpoints.value.filter((each) => each.file === session.source.file.value);
        later(() => {
          follow();
          editor.setBreakpoints(here.map(({ line }) => line));
        });
      }),
      effect(() => {
        const { trace, step } = session.now.value;
        const at = session.program.refusal.value ? undefined : stepAt(trace, step);
        const line = at?.file === session.source.file.value ? at?.line : undefined;
        later(() => {
          follow();
          editor.setCurrentLine(line);
        });
      }),
    ];
    // An edit needs the engine, which a page of recorded traces has not loaded yet. A run reports a failure.
    engineLoaded().catch(() => {});
    session.source.moveCursor = (line, column): void => {
      follow();
      editor.goTo(line, column);
    };
    const { trace, step } = session.now.peek();
    const at: (Site & { column?: number }) | undefined = session.program.refusal.peek()?.[0] ?? stepAt(trace, step);
    const { line = 1, column = 1 } = (at?.file === file && at) || {};
    if (!session.options.peek().alwaysEditing) editor.goTo(line, column);
    return () => {
      open = false;
      session.source.moveCursor = undefined;
      for (const stop of stops) stop();
      editor.destroy();
    };
  }, []);
  return <div ref={parent} class="editor" data-test="editor" />;
}
