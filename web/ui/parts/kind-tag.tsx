import type { JSX } from "preact";
import type { StepKind } from "../../engine/trace.ts";

/** Kinds that borrow the colour and mark of another. */
const FAMILIES: Partial<Record<StepKind, StepKind>> = {
  "row-delete": "move",
  "sparse-add": "move",
  "sparse-remove": "move",
  construct: "write",
  mutate: "write",
  "queued-value": "enqueue",
  command: "enqueue",
  "shared-value": "enqueue",
  merge: "enqueue",
  stale: "warning",
};

const square = "m-3.5-3.5h7v7h-7z";
const circle = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
/** Paths around a point. Each family has a shape of its own, so that none depends on its colour. */
export const SHAPES: Partial<Record<StepKind, string>> = {
  create: "m0-4v8",
  delete: "m-3-3 6 6m0-6-6 6",
  batch: "m-1.5-9h3v18h-3z",
  write: "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  move: square,
  enqueue: "m-4 3.5h8l-4-7.5z",
  hook: "m0-4.5 4.5 4.5-4.5 4.5-4.5-4.5z",
  observer: circle,
  "observer-skipped": `${circle}m1 3 6-6`,
};

export const familyOf = (kind: StepKind): StepKind => FAMILIES[kind] ?? kind;
export const kindName = (kind: StepKind): string => kind.replace("-", " ");

export function KindTag({ kind, name = kindName(kind) }: { kind: StepKind; name?: string }): JSX.Element {
  const family = familyOf(kind);
  const shape = SHAPES[family];
  return (
    <span class={`kind k-${family}`}>
      {shape && (
        <svg viewBox="-6 -6 12 12" aria-hidden="true">
          <path class="mark" d={`M0 0${shape}`} />
        </svg>
      )}
      {name}
    </span>
  );
}
