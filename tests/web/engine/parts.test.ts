import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { MissingPart } from "../../../web/engine/parts.ts";
import { engineFor } from "../../../web/library/engine.ts";
import { partsBeside } from "../../../web/library/from-disk.ts";

const module = new WebAssembly.Module(readFileSync("build/engine.wasm"));
const fromDisk = partsBeside(pathToFileURL("build/engine.wasm"));

function partsFor(source, options?) {
  const asked = [];
  const trace = engineFor(module, (name) => asked.push(name) && fromDisk(name)).trace(source, options);
  return { asked, trace };
}

const USERS = {
  std: 'int main() { std::cout << std::format("{}", 230); }',
  flecs: 'int main() { flecs::world w; printf("%s", w.entity().set_doc_name("230").doc_name()); }',
  raylib: '#include <raylib.h>\nint main() { printf("%d", RED.r); }',
};

test.each(Object.entries(USERS))("a program that uses %s's part asks for that alone", (name, source) => {
  const { asked, trace } = partsFor(source);
  expect([asked, trace.output]).toEqual([[name], "230"]);
});

test("the decoders are asked for only by a run that has a job for them", () => {
  const game = (load) => `#include <raylib.h>\nint main() { InitWindow(9, 9, ""); LoadTextureFromImage(${load}); }`;
  expect(partsFor(game("GenImageColor(2, 2, RED)")).asked).not.toContain("media");
  expect(partsFor(game('GenImageText(2, 2, "grey")')).asked).toContain("media");
});

test("no lesson needs a part, and nor does a misspelt name", () => {
  const lessons = readdirSync("scenarios").filter((name) => /\.c(pp)?$/.test(name));
  expect(lessons.length).toBeGreaterThan(10);
  for (const name of lessons) {
    const language = name.endsWith(".c") ? "c" : "cpp";
    expect(partsFor(readFileSync(`scenarios/${name}`, "utf8"), { language }).asked, name).toEqual([]);
  }
  const { asked, trace } = partsFor("int main() { std::mt1993 generator; }");
  expect([asked, trace.diagnostics[0].hint]).toEqual([[], expect.stringContaining("mt19937")]);
});

test("raylib's names exist only for a program that includes it, whatever ran before", () => {
  const engine = engineFor(module, fromDisk);
  const source = "int main() { Vector2 v; }";
  const before = engine.trace(source);
  expect(before.diagnostics[0].code).toBe("unknown-name");
  expect(engine.trace(`#include "raylib.h"\n${source}`, { files: { "raylib.h": "#error" } }).status).toBe("ok");
  expect(engine.trace(source)).toEqual(before);
});

test("the library for browsers imports nothing but its own files", () => {
  const files = new Set(["index.js"]);
  for (const file of files) {
    const code = readFileSync(`dist/lib/${file}`, "utf8");
    for (const [, name] of code.matchAll(/(?:^import (?:.* from )?|\bimport\()"([^"]+)"/gm)) {
      expect(name, file).toMatch(/^\.\//);
      files.add(name.slice(2));
    }
  }
  expect([...files]).toContain("shared-bundled-parts.js");
});

test("a part that is missing, cut short or of another version is refused, and can be given later", () => {
  const { text } = fromDisk("std");
  const wrong = [undefined, { text: text.subarray(0, -1) }, { text: Uint8Array.from(text).fill(63, 5, 9) }];
  const engine = engineFor(module, (name) => (wrong.length ? wrong.pop() : fromDisk(name)));
  while (wrong.length) expect(() => engine.trace(USERS.std)).toThrow(MissingPart);
  expect(engine.trace(USERS.std).output).toBe("230");
});
