// How one version of a project differs from another, line by line.
import { structuredPatch } from "diff";
import { mainName, type Project, textOf } from "../engine/project.ts";
import { renamesBetween } from "../engine/renames.ts";

export interface DiffLine {
  sign: "+" | "-" | " ";
  text: string;
}

export interface FileDifference {
  /** Undefined for the main file. */
  file: string | undefined;
  name: string;
  fate: "changed" | "added" | "removed";
  /** Its name before, if it has been renamed. */
  formerly?: string | undefined;
  /** The runs of changed lines, each with the lines around it. `line` is where it starts in the later text. */
  hunks: { line: number; lines: DiffLine[] }[];
}

/** Beyond this many changed lines, it is another text. */
const MAX_EDITS = 1000;

const marked = (text: string, sign: DiffLine["sign"]): DiffLine[] =>
  text
    ? text
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .map((line) => ({ sign, text: line }))
    : [];

function hunksBetween(before: string, after: string): FileDifference["hunks"] {
  const ended = (text: string): string => (text && !text.endsWith("\n") ? `${text}\n` : text);
  const options = { context: 2, maxEditLength: MAX_EDITS, stripTrailingCr: true };
  const patch = structuredPatch("", "", ended(before), ended(after), "", "", options);
  if (!patch) return [{ line: 1, lines: [...marked(before, "-"), ...marked(after, "+")] }];
  return patch.hunks.map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.map((line) => ({ sign: line[0] as DiffLine["sign"], text: line.slice(1) })),
  }));
}

/** The files that differ, by text or by name. */
export function differences(before: Project, after: Project): FileDifference[] {
  const renames = renamesBetween(after, before);
  const gone = [...renames.values()];
  const files = Object.keys({ ...after.files, ...before.files }).filter((file) => !gone.includes(file));
  return [undefined, ...files].flatMap((file): FileDifference[] => {
    const isMainRenamed = before.files && after.files && mainName(before) !== mainName(after);
    const formerly = file === undefined ? (isMainRenamed ? mainName(before) : undefined) : renames.get(file);
    const [old, text] = [textOf(before, file && (formerly ?? file)), textOf(after, file)];
    if (old === text && !formerly) return [];
    const fate = old === undefined ? "added" : text === undefined ? "removed" : "changed";
    return [{ file, name: file ?? mainName(after), fate, formerly, hunks: hunksBetween(old ?? "", text ?? "") }];
  });
}
