// What the editor offers for a program's files: their language, and adding, renaming and removing them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mainName, withLanguage } from "../../engine/project.ts";
import { LANGUAGES } from "../../engine/trace.ts";
import { addFile, type Named, removeFile, renameFile, withMainNamed } from "../../project/files.ts";
import { type Followed, followMove } from "../../project/includes.ts";
import { guessLanguage, holdsCpp } from "../../project/language.ts";
import { counted } from "../../trace/base/words.ts";
import { IconButton } from "../parts/icon.tsx";
import { Select } from "../parts/select.tsx";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { LANGUAGE_NAMES } from "../state/vocabulary.ts";
// For its styles.
import "./project.ts";

interface NameFormProps {
  /** The name so far, if the file exists. */
  name: string | undefined;
  apply(typed: string): Named;
  onClose(): void;
}

function NameForm({ name, apply, onClose }: NameFormProps): JSX.Element {
  const session = useSession();
  const [problem, setProblem] = useState("");
  const [typed, setTyped] = useState(name ?? "");
  const [followsIncludes, setFollowsIncludes] = useState(true);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  /** What the name would do, and the same with the `#include` lines brought up to date. */
  function outcome(): Named & { followed?: Followed } {
    const named = apply(typed);
    const isMove = name !== undefined && named.file !== undefined;
    return isMove
      ? { ...named, followed: followMove(session.project.peek(), named.project, name, named.file as string) }
      : named;
  }

  function includeCount(): number {
    try {
      return outcome().followed?.count ?? 0;
    } catch {
      // The name is still being typed.
      return 0;
    }
  }
  const includes = includeCount();

  function submit(): void {
    try {
      const { project, file, followed } = outcome();
      session.edit(followsIncludes && followed ? followed.project : project, {
        kind: name === undefined ? "add" : "rename",
      });
      session.source.showFile(file);
      onClose();
      if (name === undefined) session.source.moveCursor?.(3, 1);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Enter") submit();
    else onClose();
  }

  // Not a form, which a sandboxed frame would not submit.
  return (
    <div class="file-name">
      <input
        ref={field}
        aria-label="File name"
        placeholder="health.h"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={problem !== ""}
        onKeyDown={onKeyDown}
      />
      <button type="button" class="tool small primary" onClick={submit}>
        {name === undefined ? "Add" : "Rename"}
      </button>
      <button type="button" class="tool small" onClick={onClose}>
        Cancel
      </button>
      {includes > 0 && (
        <label class="check">
          <input type="checkbox" checked={followsIncludes} onChange={() => setFollowsIncludes(!followsIncludes)} />
          Update {counted(includes, "#include line")}
        </label>
      )}
      <span role="alert">{problem}</span>
    </div>
  );
}

export function FileTools(): JSX.Element {
  const session = useSession();
  const project = session.project.value;
  const file = session.source.file.value;
  const [naming, setNaming] = useState<"new" | "open">();
  const tools = useRef<HTMLDivElement>(null);
  const name = file ?? mainName(project);
  const close = (): void => {
    setNaming(undefined);
    tools.current?.querySelector("button")?.focus();
  };
  return (
    <div ref={tools} class="file-tools">
      <Select
        label="Language"
        items={LANGUAGES}
        chosen={session.language}
        textOf={(language) => LANGUAGE_NAMES[language]}
        onChoose={(language = "cpp") => session.edit(withLanguage(project, language), { kind: "language" })}
      />
      <IconButton icon="plus" label="Add a file" onClick={() => setNaming("new")} />
      {project.files && <IconButton icon="edit" label={`Rename ${name}`} onClick={() => setNaming("open")} />}
      {file !== undefined && (
        <IconButton
          icon="bin"
          label={`Remove ${name}`}
          onClick={() => {
            session.edit(removeFile(project, file), { kind: "remove", text: `Removed \`${file}\`.` });
            close();
          }}
        />
      )}
      {naming && (
        <NameForm
          key={naming + name}
          name={naming === "open" ? name : undefined}
          apply={(typed) =>
            naming === "open"
              ? renameFile(project, file, typed)
              : addFile(withMainNamed(project, session.options.value.label), typed)
          }
          onClose={close}
        />
      )}
    </div>
  );
}

/** A C program that is refused may be C++, and its errors alone would not say so. */
export function LanguageHint(): JSX.Element | null {
  const session = useSession();
  const project = session.project.value;
  const { refusal, shown, diagnostics } = session.program;
  const isRefused = refusal.value || shown.value?.trace.status === "error";
  const isMainAtFault = diagnostics.value.some(({ severity, file }) => severity === "error" && !file);
  if (project.language !== "c" || !isRefused || !isMainAtFault) return null;
  const isCpp = holdsCpp(project.source);
  if (!isCpp && guessLanguage(project.source) === "c") return null;
  return (
    <div class="undoable" role="status" data-test="language-hint">
      <span>{isCpp ? "This looks like C++, but the" : "The"} language menu above is set to C.</span>
      <button
        type="button"
        class="link"
        onClick={() => session.edit(withLanguage(project, "cpp"), { kind: "language" })}
      >
        Run as C++
      </button>
    </div>
  );
}
