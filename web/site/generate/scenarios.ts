// The programs in scenarios/, with the output that each must print.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Build } from "../../engine/trace.ts";

export interface Scenario {
  /** The file's name, without `.cpp`. */
  name: string;
  file: string;
  /** From the comment on the first line. */
  title: string;
  lesson: number;
  source: string;
  expected: Record<Build, string>;
}

const FOLDER = fileURLToPath(new URL("../../../scenarios", import.meta.url));

function loadScenario(name: string): Scenario {
  const file = join(FOLDER, `${name}.cpp`);
  const source = readFileSync(file, "utf8");
  const title = /^\/\/ (.+)/.exec(source)?.[1];
  const lesson = Number(/^lesson(\d+)-/.exec(name)?.[1]);
  if (!title || !lesson) throw new Error(`${name}.cpp must be named lessonNN-..., and start with "// Its title"`);
  const expected = (build: Build): string => {
    const path = [`${name}.${build}.out`, `${name}.out`].map((each) => join(FOLDER, each)).find(existsSync);
    if (!path) throw new Error(`${name}.cpp has no expected output for ${build}`);
    return readFileSync(path, "utf8");
  };
  return {
    name,
    file,
    title,
    lesson,
    source,
    expected: { "pre-fix": expected("pre-fix"), "post-fix": expected("post-fix") },
  };
}

export const loadScenarios = (): Scenario[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".cpp"))
    .sort()
    .map((file) => loadScenario(file.slice(0, -".cpp".length)));
