// Holds includes and imports to the table of folders in docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const rows = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `((?:engine|web)[^`]*)` \|.*\|(.*)\|$/gm)]
  .map(([, folder, uses]) => ({ folder, uses: [...uses.matchAll(/`(.*?)`/g)].map(([, name]) => name) }))
  .sort((a, b) => b.folder.length - a.folder.length);
const rowOf = (path) => rows.find(({ folder }) => path.startsWith(`${folder}/`));
const filesIn = (root, ending) =>
  readdirSync(root, { recursive: true })
    .map((name) => `${root}/${name}`)
    .filter((path) => ending.test(path));

function trespasses(paths, usedBy) {
  expect(paths.length).toBeGreaterThan(100);
  return paths.flatMap((path) =>
    usedBy(readFileSync(path, "utf8"), path)
      .filter((used) => rowOf(used) !== rowOf(path) && !rowOf(path)?.uses.includes(rowOf(used)?.folder))
      .map((used) => `${path} uses ${used}`),
  );
}

const engineFiles = filesIn("engine", /\.[ch]$/).filter((path) => !path.startsWith("engine/library/"));

test("the engine includes only what its table allows", () => {
  const includes = (text) => [...text.matchAll(/^#include "(.*)"/gm)].map(([, name]) => `engine/${name}`);
  expect(trespasses(engineFiles, includes)).toEqual([]);
});

test("the web's code imports only what its table allows, apart from types", () => {
  const imports = (text, path) =>
    [...text.replace(/^(import|export) type [^;]*;/gm, "").matchAll(/(?:from |import\(?) ?"(\.[^"]*)"/g)]
      .map(([, name]) => posix.join(posix.dirname(path), name))
      .filter((used) => used.startsWith("web/"));
  expect(trespasses(filesIn("web", /\/.*\/.*\.tsx?$/), imports)).toEqual([]);
});

/** Each way from a node back to itself, as "a → b → a". */
function cyclesIn(graph) {
  const cycles = [];
  const finished = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(" → "));
    else if (!finished.has(node)) {
      for (const used of graph.get(node) ?? []) visit(used, [...path, node]);
      finished.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

test("a cycle is found, however long", () => {
  const graph = new Map(Object.entries({ a: ["b", "d"], b: ["c", "d"], c: ["a"] }));
  expect(cyclesIn(graph)).toEqual(["a → b → c → a"]);
});

test("no folder may use one that uses it", () => {
  expect(cyclesIn(new Map(rows.map(({ folder, uses }) => [folder, uses])))).toEqual([]);
});

test("no folder of the engine holds more than 20 C files", () => {
  const counts = new Map();
  for (const path of engineFiles.filter((name) => name.endsWith(".c")))
    counts.set(posix.dirname(path), (counts.get(posix.dirname(path)) ?? 0) + 1);
  expect([...counts].filter(([, count]) => count > 20)).toEqual([]);
});

test("only one file of the page reads a long run's outline", () => {
  const readers = filesIn("web", /\.tsx?$/).filter((path) =>
    /\w\??\.outline\b(?!\.ts)/.test(readFileSync(path, "utf8")),
  );
  expect(readers.filter((path) => !path.startsWith("web/engine/"))).toEqual(["web/trace/record/outline.ts"]);
});
