import { readFileSync } from "node:fs";
import { createEngine, decodeSource } from "flecs-debugger";
import { afterEach, expect, test, vi } from "vitest";
import { createInstance } from "../../../web/engine/module.ts";
import { parseTrace } from "../../../web/engine/parse.ts";
import { findPrograms } from "../../support/programs.mjs";

const engine = await createEngine();
const module = new WebAssembly.Module(readFileSync("dist/lib/engine.wasm"));
const lesson = readFileSync("tests/conformance/lessons/lesson10-batching.cpp", "utf8");
afterEach(() => vi.unstubAllGlobals());

test("a run is the same whatever ran before it, and leaves no memory behind", () => {
  const first = JSON.stringify(engine.trace(lesson));
  const others = [...findPrograms("tests/conformance/misuse").map((file) => readFileSync(file, "utf8")), "int main( {"];
  const round = () => {
    for (const source of others) {
      engine.trace(source);
      expect(JSON.stringify(engine.trace(lesson))).toBe(first);
    }
    return engine.memoryUse().held;
  };
  const memory = round();
  for (let i = 0; i < 10; i++) expect(round()).toBe(memory);
});

test.each([
  ["a syntax error", "int main() {\n  int x = ;\n}", 2, 11, /expected/],
  ["an unknown name", "int main() {\n  return missing;\n}", 2, 10, /missing/],
  ["an unsupported construct", "struct A {\n  __int128 total;\n} a;\nint main() {}", 2, 3, /not supported here/],
])("%s is refused with its line and column", (_, source, line, column, message) => {
  expect(engine.trace(source)).toMatchObject({
    status: "error",
    steps: [],
    diagnostics: [{ severity: "error", line, column, message: expect.stringMatching(message) }],
  });
});

test("no source makes trace throw", () => {
  for (const source of ["\0", "\ud800", '"', "/*", "#if", "x".repeat(5_000_000)]) {
    expect(engine.trace(source).diagnostics.at(-1)?.severity).toBe("error");
  }
});

test("an option that does not exist is named", () => {
  expect(() => engine.trace("", { build: "prefix" })).toThrow(
    'build must be "pre-fix" or "post-fix" or "v4.2", not "prefix"',
  );
  expect(() => engine.trace("", { observerOrder: "toString" })).toThrow(RangeError);
  expect(() => engine.trace("", { maxSteps: -1 })).toThrow(RangeError);
});

test("after a trap the instance is replaced, and the run is reported as an internal error", async () => {
  const { Instance, Module, RuntimeError } = WebAssembly;
  let instances = 0;
  const trap = () => {
    throw new RuntimeError("unreachable");
  };
  // A run that traps is repeated once with a lower nesting limit, in case the stack was full.
  class FirstTwoTrap {
    constructor(compiled, imports) {
      const { exports } = new Instance(compiled, imports);
      this.exports = instances++ >= 2 ? exports : { ...exports, engine_trace: trap };
    }
  }
  vi.stubGlobal("WebAssembly", { Module, Instance: FirstTwoTrap });
  const instance = createInstance(module);
  const failed = await parseTrace(instance.traceBytes(lesson, {}));
  expect(failed.diagnostics[0].message).toMatch(/^internal error: .*unreachable/);
  expect(await parseTrace(instance.traceBytes(lesson, {}))).toEqual(engine.trace(lesson));
  expect(instances).toBe(3);
});

test("a long trace parses in slices to the same result", async () => {
  const source = "int main() { int sum = 0; for (int i = 0; i < 30000; i++) sum += i; }";
  const json = createInstance(module).traceBytes(source, {});
  expect(json.length).toBeGreaterThan(3 << 20);
  expect(JSON.stringify(await parseTrace(json))).toBe(new TextDecoder().decode(json).replaceAll("\n", ""));
});

test("source files are read in the encodings that editors save", () => {
  const text = "// café – ok";
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), little, Buffer.from(little).swap16()])
    expect(decodeSource(bytes)).toBe(text);
  expect(decodeSource(Buffer.from("// \ufffd"))).toBe("// \ufffd");
});

test("a file that does not say what its encoding is gets a message, and no guess", () => {
  expect(() => decodeSource(Buffer.from("// caf\xe9", "latin1"))).toThrow("Windows-1252. Save it as UTF-8");
  expect(() => decodeSource(Buffer.from("int x;", "utf16le"))).toThrow("UTF-16 without a byte order mark");
});
