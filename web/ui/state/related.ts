import type { Project } from "../../engine/project.ts";

/** What any two programs have in common. */
const BOILERPLATE = /^(#include|using namespace|int main|flecs::world \w+;|return 0;|\W*$)/;

function linesOf({ source, files = {} }: Project): string[] {
  return [source, ...Object.values(files)]
    .flatMap((text) => text.split("\n"))
    .map((line) => line.trim())
    .filter((line) => !BOILERPLATE.test(line));
}

/** How many characters two texts share at their start and their end. */
function sharedEnds(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end;
}

/** Whether a project is an edit of an earlier one, and not another program: at least half of the earlier is left. */
export function isEditOf(earlier: Project, project: Project): boolean {
  const [before, after] = [linesOf(earlier), linesOf(project)];
  const present = new Set(after);
  const kept = before.filter((line) => present.has(line)).join("");
  const whole = before.join("");
  return Math.max(kept.length, sharedEnds(whole, after.join(""))) * 2 > whole.length;
}
