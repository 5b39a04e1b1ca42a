// Pairs the steps of two traces, which is what both Compare and keeping the reader's place rest on.
import type { Step, Trace } from "../../engine/trace.ts";
import { heldSteps, numberAt, placeOf } from "../record/steps.ts";
import { treeOf } from "../record/tree.ts";
import { matchSequences } from "./sequence.ts";

/** A trace with a key for the step at each place. Steps with equal keys may be paired. */
export interface Keyed {
  trace: Trace;
  keys: Int32Array;
}

export function hash(seed: number, text: string): number {
  let result = Math.imul(seed ^ 0x2f, 0x01000193);
  for (let i = 0; i < text.length; i++) result = Math.imul(result ^ text.charCodeAt(i), 0x01000193);
  return result;
}

/** Hashes what a step does and where, leaving out to whom and with what value. */
export function actionKey(step: Step, line: number): number {
  const key = hash(Math.imul(line, 0x9e3779b1), step.file ? step.kind + step.file : step.kind);
  if (step.kind === "observer" || step.kind === "observer-skipped") return hash(hash(key, step.event), step.name);
  if (step.kind === "hook") return hash(key, step.name);
  return "operation" in step ? hash(key, step.operation) : key;
}

function childrenOf(end: Int32Array, parent: number): number[] {
  const children: number[] = [];
  const last = end[parent] ?? end.length - 1;
  for (let child = parent + 1; child <= last; child = (end[child] as number) + 1) children.push(child);
  return children;
}

/** For each place of `a`, its partner's in `b` or -1. Partners have paired parents, so a difference stays where it is. */
export function pairSteps(a: Keyed, b: Keyed): Int32Array {
  const partners = new Int32Array(a.keys.length).fill(-1);
  const [aEnd, bEnd] = [treeOf(a.trace).end, treeOf(b.trace).end];
  const pairChildren = (aParent: number, bParent: number): void => {
    const [left, right] = [childrenOf(aEnd, aParent), childrenOf(bEnd, bParent)];
    const matches = matchSequences(
      left.map((step) => a.keys[step]),
      right.map((step) => b.keys[step]),
    );
    left.forEach((step, position) => {
      partners[step] = right[matches[position] as number] ?? -1;
    });
  };
  pairChildren(-1, -1);
  for (let step = 0; step < partners.length; step++) {
    const partner = partners[step] as number;
    if (partner >= 0 && aEnd[step] !== step) pairChildren(step, partner);
  }
  return partners;
}

/**
 * As `pairSteps`, for two sources that say the same in other statements. What the ECS does is paired wherever it is
 * nested, and a statement is paired with the one that leads to the same.
 */
export function pairActions(a: Keyed, b: Keyed): Int32Array {
  const [aSteps, bSteps] = [heldSteps(a.trace), heldSteps(b.trace)];
  const actionsOf = (steps: readonly Step[]): number[] =>
    [...steps.keys()].filter((place) => steps[place]?.kind !== "statement");
  const [left, right] = [actionsOf(aSteps), actionsOf(bSteps)];
  const partners = new Int32Array(a.keys.length).fill(-1);
  const matches = matchSequences(
    left.map((place) => a.keys[place]),
    right.map((place) => b.keys[place]),
  );
  left.forEach((place, position) => {
    let [i, j] = [place, right[matches[position] as number] ?? -1];
    if (j < 0) return;
    do partners[i--] = j--;
    while (aSteps[i]?.kind === "statement" && bSteps[j]?.kind === "statement");
  });
  return partners;
}

/** Where a step of `a` is in `b`, both by their numbers. */
export const placeIn = (a: Keyed, b: Keyed, partners: ArrayLike<number>, step: number): number =>
  numberAt(b.trace, nearestPartner(a, b, partners, placeOf(a.trace, step)));

/**
 * Where the place `step` of `a` is in `b`: its partner; else a like step inside the partner of what encloses it; else the
 * partner of the last step before it that has one.
 */
function nearestPartner(a: Keyed, b: Keyed, partners: ArrayLike<number>, step: number): number {
  const partnerOf = (index: number): number => partners[index] ?? -1;
  if (partnerOf(step) >= 0) return partnerOf(step);
  const { parent } = treeOf(a.trace);
  const { end } = treeOf(b.trace);
  for (let outer = parent[step] ?? -1; outer >= 0; outer = parent[outer] as number) {
    const partner = partnerOf(outer);
    if (partner < 0) continue;
    const offset = b.keys.subarray(partner, (end[partner] as number) + 1).indexOf(a.keys[step] as number);
    if (offset >= 0) return partner + offset;
    // Beyond its statement or merge, a like step is another occasion.
    if (["statement", "merge"].includes(heldSteps(a.trace)[outer]?.kind ?? "")) break;
  }
  for (let before = Math.min(step, partners.length); before >= 0; before--)
    if (partnerOf(before) >= 0) return partnerOf(before);
  return 0;
}
