// The programs in scenarios/, with the output that each must print.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { languageOfName } from "../../engine/project.ts";
import { BUILDS, type Build, DEFAULT_BUILD, type Language } from "../../engine/trace.ts";
import { sameApi } from "../../engine/versions.ts";

export interface Scenario {
  /** The file's name, without `.cpp`. One in C keeps its `.c`, and prints what its namesake in C++ does. */
  name: string;
  language: Language;
  file: string;
  /** From the comment on the first line. */
  title: string;
  lesson: number;
  source: string;
  /** For the builds that it is written for: the default one's version, unless it has files for others alone. */
  expected: Partial<Record<Build, string>>;
}

const FOLDER = fileURLToPath(new URL("../../../scenarios", import.meta.url));

function loadScenario(fileName: string): Scenario {
  const file = join(FOLDER, fileName);
  const name = fileName.replace(/\.\w+$/, "");
  const source = readFileSync(file, "utf8");
  const title = /^\/\/ (.+)/.exec(source)?.[1];
  const lesson = Number(/^lesson(\d+)-/.exec(name)?.[1]);
  if (!title || !lesson) throw new Error(`${fileName} must be named lessonNN-..., and start with "// Its title"`);
  const expected = BUILDS.flatMap((build) => {
    const files = [`${name}.${build}.out`, ...(sameApi(build, DEFAULT_BUILD) ? [`${name}.out`] : [])];
    const path = files.map((each) => join(FOLDER, each)).find(existsSync);
    return path ? [[build, readFileSync(path, "utf8")]] : [];
  });
  if (!expected.length) throw new Error(`${fileName} has no expected output`);
  return {
    name: fileName.replace(/\.cpp$/, ""),
    language: languageOfName(fileName) ?? "cpp",
    file,
    title,
    lesson,
    source,
    expected: Object.fromEntries(expected),
  };
}

export const loadScenarios = (): Scenario[] =>
  readdirSync(FOLDER)
    .filter((file) => /\.c(pp)?$/.test(file))
    .sort()
    .map(loadScenario);
