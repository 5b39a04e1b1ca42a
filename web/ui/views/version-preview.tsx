// What restoring a version would do to the program that is open.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { mainName, type Project, sameProject, textOf, withText } from "../../engine/project.ts";
import { type DiffLine, differences, type FileDifference } from "../../project/difference.ts";
import { versionAt } from "../../project/history.ts";
import { useSession } from "../state/session.ts";
import { LANGUAGE_NAMES } from "../state/vocabulary.ts";

const FATES = { changed: "", added: "comes back", removed: "is not in this version" };

const Lines = ({ lines }: { lines: DiffLine[] }): JSX.Element => (
  <pre>
    {lines.map(({ sign, text }, index) => {
      const Line = ({ "+": "ins", "-": "del", " ": "span" } as const)[sign];
      return <Line key={index}>{`${text}\n`}</Line>;
    })}
  </pre>
);

function FileChange({ difference, onRestore }: { difference: FileDifference; onRestore?(): void }): JSX.Element {
  const { name, fate, formerly, hunks } = difference;
  return (
    <div class="file-change">
      <div>
        <b>{name}</b>
        <span class="note">{formerly ? `now called ${formerly}` : FATES[fate]}</span>
        {onRestore && (
          <button type="button" class="link" aria-label={`Restore only this file, ${name}`} onClick={onRestore}>
            Restore only this file
          </button>
        )}
      </div>
      {hunks.map(({ line, lines }) => (
        <div key={line}>
          {fate === "changed" && <p class="note">From line {line}</p>}
          <Lines lines={lines} />
        </div>
      ))}
    </div>
  );
}

const WholeText = ({ project, main }: { project: Project; main: string }): JSX.Element => (
  <>
    {[[main, project.source], ...Object.entries(project.files ?? {})].map(([name, text]) => (
      <div key={name} class="file-change">
        <div>
          <b>{name}</b>
        </div>
        <pre class="whole">{text}</pre>
      </div>
    ))}
  </>
);

export function VersionPreview({ time, onRestored }: { time: number; onRestored(): void }): JSX.Element {
  const session = useSession();
  const { owner } = session;
  const [history, open] = [owner.history.value, session.project.value];
  const project = useMemo(() => versionAt(history, time)?.project ?? open, [history, time]);
  const files = useMemo(() => differences(open, project), [open, project]);
  const [wantsWhole, setWhole] = useState(false);
  const isOpen = sameProject(project, open);
  const main = (!project.files && session.options.value.label) || mainName(project);
  const language = project.language ?? "cpp";

  function restoreFile(file: string | undefined): void {
    session.edit(withText(open, file, textOf(project, file) ?? ""), { kind: "restore" });
    session.source.showFile(file);
    onRestored();
  }
  function restore(): void {
    if (isOpen) return;
    owner.restore(time);
    onRestored();
  }

  return (
    <div class="version-preview">
      <div class="preview-head">
        <span class="note">{isOpen ? "This is the program that is open." : "Compared with what is open"}</span>
        {!isOpen && (
          <label class="check">
            <input type="checkbox" checked={wantsWhole} onChange={() => setWhole(!wantsWhole)} />
            Whole text
          </label>
        )}
        <button type="button" class="tool small primary" aria-disabled={isOpen} onClick={restore}>
          Restore
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section aria-label="The chosen version" tabIndex={0}>
        {language !== (open.language ?? "cpp") && <p>This version runs as {LANGUAGE_NAMES[language]}.</p>}
        {isOpen || wantsWhole ? (
          <WholeText project={project} main={main} />
        ) : (
          files.map((each) => (
            <FileChange
              key={each.file ?? ""}
              difference={each.file === undefined ? { ...each, name: main } : each}
              {...(files.length > 1 &&
                each.fate !== "removed" &&
                !each.formerly && { onRestore: () => restoreFile(each.file) })}
            />
          ))
        )}
      </section>
    </div>
  );
}
