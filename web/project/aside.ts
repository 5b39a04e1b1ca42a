// The folders within a project that are no part of its program, and how the user is told of them.
import { listed } from "../trace/base/words.ts";

/** `named` is only a guess: the folder is called as build output often is, but holds no sign of a build. */
export type AsideKind = "hidden" | "generated" | "flecs" | "raylib" | "named" | "link";

export interface Aside {
  /** As the user knows it. */
  path: string;
  kind: AsideKind;
}

const GENERATED = /^(node_modules|CMakeFiles|_deps|cmake-build-.*|vcpkg_installed)$/i;
const SIGNS_OF_BUILD = ["CMakeCache.txt", "CMakeFiles", "build.ninja", "meson-info"];
const OUTPUT = /^(_?build([-_.](debug|release|linux|mac(os)?|win(32|64|dows)?|wasm|web|x64|x86))*|out|bin|obj)$/i;
const FLECS = /^flecs([-_.]?(v?\d.*|src|master|main))?$/i;
const RAYLIB = /^raylib([-_.]?(v?\d.*|src|master|main))?$/i;

/** raylib's sources under any name, or a checkout or a release of it. A game's folder may be called "raylib" too. */
function isRaylib(name: string, entries: string[]): boolean {
  const holdsAll = (...names: string[]): boolean => names.every((each) => entries.includes(each));
  if (holdsAll("main.c") || holdsAll("main.cpp")) return false;
  if (holdsAll("rcore.c", "raylib.h") || holdsAll("src", "raylib.pc.in")) return true;
  return RAYLIB.test(name) && (holdsAll("src", "examples") || (holdsAll("include", "lib") && !holdsAll("src")));
}

/** Why a folder is passed over, if it is. `entries` are the names in it. */
export function asideKind(name: string, entries: string[]): AsideKind | undefined {
  const holds = (names: string[]): boolean => names.some((each) => entries.includes(each));
  if (name.startsWith(".")) return "hidden";
  if (GENERATED.test(name) || holds(SIGNS_OF_BUILD)) return "generated";
  if (FLECS.test(name) && holds(["flecs.h", "distr", "include", "addons"])) return "flecs";
  if (isRaylib(name, entries)) return "raylib";
  return OUTPUT.test(name) ? "named" : undefined;
}

const REASONS: Record<AsideKind, string> = {
  named: "named like a build's output",
  link: "a link to a folder",
  generated: "written by a build or a tool",
  flecs: "a copy of flecs, which is built in",
  raylib: "a copy of raylib, which is built in",
  hidden: "hidden",
};

/** Whether such a folder may well hold part of the program. */
export const isDoubtful = ({ kind }: Aside): boolean => kind === "named" || kind === "link";

/** One sentence for each kind of folder among them. */
export const asideNotes = (asides: Aside[]): string[] =>
  Object.entries(REASONS).flatMap(([kind, reason]) => {
    const paths = asides.filter((aside) => aside.kind === kind).map(({ path }) => `${path}/`);
    return paths.length ? `The source files in ${listed(paths)} are left out (${reason})` : [];
  });
