// The history as a list, from which any version, or one file of it, can be brought back.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { differences } from "../../project/difference.ts";
import type { ChangeKind, Entry, History } from "../../project/history.ts";
import { projectsAt, spellsOf, withoutThePast } from "../../project/versions.ts";
import { counted, listed } from "../../trace/base/words.ts";
import { IconButton } from "../parts/icon.tsx";
import { useSession } from "../state/session.ts";
import { LANGUAGE_NAMES } from "../state/vocabulary.ts";
import { addStyles } from "../styles/sheets.ts";
import css from "../styles/versions.css?inline";
import { VersionPreview } from "./version-preview.tsx";

addStyles(css);

/** Each row costs a comparison of two versions, so a long history is listed a page at a time. */
const PAGE = 40;

const TITLES: Record<ChangeKind, string> = {
  open: "As it was opened",
  disk: "Saved on disk",
  page: "The page changed its program",
  merge: "Your edits, on top of the save",
  kept: "An earlier edit",
  lesson: "The lesson's change",
  typing: "Typed",
  script: "Edited",
  fix: "Fixed",
  migration: "Migrated",
  add: "Added",
  rename: "Renamed",
  remove: "Removed",
  language: "Changed the language",
  setting: "Changed what it runs with",
  play: "Played the game",
  input: "Changed the recorded input",
  reset: "Reset",
  restore: "Restored",
};

function timeOf({ kind, time }: Entry): string {
  // When these were made is not known.
  if (kind === "open" || kind === "page" || kind === "kept") return "";
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    undefined,
    isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" },
  );
}

interface Row {
  entry: Entry;
  /** The version that the row's summary starts from. */
  since: number | undefined;
  /** The earlier versions of the same spell of typing. */
  folded: number;
  isInner: boolean;
}

interface Summary {
  title: string;
  added: number;
  removed: number;
  /** The first line that the change wrote, or else took out. */
  sample: string;
}

function summariesOf(history: History, rows: Row[]): Summary[] {
  const projects = projectsAt(
    history,
    rows.flatMap(({ entry, since }) => [entry.time, since]),
  );
  return rows.map(({ entry: { kind, time }, since }) => {
    const [before, after] = [projects.get(since), projects.get(time)];
    const files = before && after ? differences(before, after) : [];
    const lines = files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
    const [added = [], removed = []] = ["+", "-"].map((sign) => lines.filter((line) => line.sign === sign));
    const named = files.filter((file) => (kind === "rename" ? file.formerly : before?.files || after?.files));
    const subjects: Partial<Record<ChangeKind, string>> = {
      typing: named.length ? ` in ${listed(named.map(({ name }) => name))}` : "",
      add: ` ${named.find(({ fate }) => fate === "added")?.name ?? "a file"}`,
      remove: ` ${named.find(({ fate }) => fate === "removed")?.name ?? "a file"}`,
      rename: named[0] ? ` ${named[0].formerly} to ${named[0].name}` : "",
      language: ` to ${LANGUAGE_NAMES[after?.language ?? "cpp"]}`,
    };
    const sample =
      [...added, ...removed]
        .find(({ text }) => text.trim())
        ?.text.trim()
        .slice(0, 200) ?? "";
    return { title: TITLES[kind] + (subjects[kind] ?? ""), added: added.length, removed: removed.length, sample };
  });
}

function rowsOf(history: History, unfolded: number[]): Row[] {
  return spellsOf(history).flatMap((spell) => {
    const [last, ...earlier] = spell as [Entry, ...Entry[]];
    const inner = unfolded.includes(last.time) ? earlier : [];
    return [
      { entry: last, since: (inner.length ? last : spell.at(-1))?.from, folded: earlier.length, isInner: false },
      ...inner.map((entry) => ({ entry, since: entry.from, folded: 0, isInner: true })),
    ];
  });
}

export function Versions({ onClose }: { onClose(): void }): JSX.Element {
  const { owner } = useSession();
  const [history, open] = [owner.history.value, owner.version.value];
  const dialog = useRef<HTMLDialogElement>(null);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const [length, setLength] = useState(PAGE);
  const [isClearing, setClearing] = useState(false);
  const all = useMemo(() => rowsOf(history, unfolded), [history, unfolded]);
  const rows = useMemo(() => all.slice(0, length), [all, length]);
  const summaries = useMemo(() => summariesOf(history, rows), [rows]);
  const [wanted, setWanted] = useState<number>();
  const chosen =
    rows.find(({ entry }) => entry.time === wanted) ?? rows.find(({ entry }) => entry.time !== open?.time) ?? rows[0];
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }, []);
  const close = (): void => dialog.current?.close();

  function onKeyDown(event: KeyboardEvent): void {
    // The debugger behind must not step.
    event.stopPropagation();
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...(dialog.current?.querySelectorAll<HTMLElement>(".version") ?? [])];
    const at = buttons.indexOf(event.target as HTMLElement);
    if (!direction || at < 0) return;
    event.preventDefault();
    buttons[at + direction]?.focus();
    buttons[at + direction]?.click();
  }

  function clear(): void {
    owner.refresh();
    if (open) owner.replaceHistory(withoutThePast(owner.history.peek(), open));
    setClearing(false);
  }

  return (
    <dialog ref={dialog} class="versions" aria-label="History" onClose={onClose} onKeyDown={onKeyDown}>
      <div class="versions-head">
        <b>History</b>
        <span class={owner.unsaved.value ? "note unsaved" : "note"}>
          {owner.unsaved.value
            ? "This browser's storage is full or blocked, so the latest versions last only as long as this tab."
            : "Every version that you have made here. Restoring one loses none."}
        </span>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <ol aria-label="Versions">
        {rows.map((row, index) => {
          const { entry, folded, isInner } = row;
          const { title, added, removed, sample } = summaries[index] as Summary;
          const isUnfolded = unfolded.includes(entry.time);
          const toggle = (): void =>
            setUnfolded(isUnfolded ? unfolded.filter((time) => time !== entry.time) : [...unfolded, entry.time]);
          return (
            <li key={entry.time} class={isInner ? "inner" : ""}>
              <button type="button" class="version" aria-current={row === chosen} onClick={() => setWanted(entry.time)}>
                <b>{title}</b>
                {entry.time === open?.time ? <span class="tag current">open now</span> : <time>{timeOf(entry)}</time>}
                <code>{sample}</code>
                <span class="counts">
                  {added > 0 && <ins>+{added}</ins>} {removed > 0 && <del>−{removed}</del>}
                </span>
              </button>
              {folded > 0 && (
                <button type="button" class="link" aria-expanded={isUnfolded} onClick={toggle}>
                  {counted(folded, "step")} on the way
                </button>
              )}
            </li>
          );
        })}
        {all.length > length && (
          <li>
            <button type="button" class="link" onClick={() => setLength(length + PAGE)}>
              Show earlier versions ({all.length - length})
            </button>
          </li>
        )}
      </ol>
      {chosen && <VersionPreview key={chosen.entry.time} time={chosen.entry.time} onRestored={close} />}
      <div class="versions-foot">
        {isClearing && <span role="alert">Forget the earlier versions for good? What is open stays.</span>}
        <button type="button" class="tool small" onClick={() => setClearing(!isClearing)}>
          {isClearing ? "Keep them" : "Clear history…"}
        </button>
        {isClearing && (
          <button type="button" class="tool small outlined" onClick={({ detail }) => detail < 2 && clear()}>
            Forget them
          </button>
        )}
      </div>
    </dialog>
  );
}
