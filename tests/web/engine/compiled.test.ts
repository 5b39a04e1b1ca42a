// check-programs.mjs --compiled compares every test program. These are the cases that those do not reach.
import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { afterEach, expect, test, vi } from "vitest";

const engine = await createEngine();
afterEach(() => vi.restoreAllMocks());

/** The evaluator's trace, which must also be that of the hot code and of everything compiled. */
function sameTrace(source, options = {}) {
  const [evaluated, ...others] = ["nothing", "hot", "all"].map((compile) =>
    engine.trace(source, { maxSteps: 0, ...options, compile }),
  );
  for (const other of others) expect(other).toEqual(evaluated);
  return evaluated;
}

function modulesMadeBy(action) {
  const installed = vi.spyOn(WebAssembly.Table.prototype, "set");
  action();
  const count = installed.mock.calls.length;
  installed.mockRestore();
  return count;
}

const program = (text) => `#include <flecs.h>\n#include <cstdio>\n#include <cstring>\n#include <cmath>\n${text}`;
const SUM = program(`int main() { long sum = 0; for (int i = 0; i < 5000; i++) sum += i; printf("%ld", sum); }`);

test("a lesson compiles nothing, and a long loop is compiled", () => {
  const lesson = readFileSync("scenarios/lesson10-batching.cpp", "utf8");
  expect(modulesMadeBy(() => expect(engine.trace(lesson).status).toBe("ok"))).toBe(0);
  expect(modulesMadeBy(() => engine.trace(SUM))).toBe(1);
  expect(modulesMadeBy(() => engine.trace(SUM, { compile: "nothing" }))).toBe(0);
});

test("the evaluator goes on where the host refuses a module", () => {
  const refusal = vi.spyOn(WebAssembly.Table.prototype, "set").mockImplementation(() => {
    throw new RangeError("no room");
  });
  expect(engine.trace(SUM)).toMatchObject({ status: "ok", output: "12497500" });
  expect(refusal).toHaveBeenCalledOnce();
});

const INTEGERS = ["bool", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long"].concat(
  "unsigned long",
);
const REALS = ["float", "double"];
const EDGES = `
const long integers[] = {0, 1, -1, 2, 31, 32, 63, 64, 127, -128, 245, 65535, 0x7fffffff, -0x7fffffffL - 1, 0xffffffffL,
                         0x7fffffffffffffff, -0x7fffffffffffffffL - 1, 123456789012345};
const double reals[] = {0, -0.0, 0.1, -1.5, 255.9, 16777217, 0x1p31, -0x1p31, -0x1p31 - 1, 0x1p32, 0x1p63, -0x1p63, 0x1p64,
                        1e-40, 1e300, INFINITY, -INFINITY, NAN};
unsigned long hash;
template <class T> void note(T value) {
    unsigned long bits = 0;
    if (value == value) memcpy(&bits, &value, sizeof value);
    hash = hash * 1000003 + bits;
}`;

test.each([...INTEGERS, ...REALS])("arithmetic on %s is the same at every edge", (type) => {
  const isReal = REALS.includes(type);
  const operators = isReal ? ["+", "-", "*", "/"] : ["+", "-", "*", "&", "|", "^", "<<", ">>"];
  const dividing = "if (b && b != (T)-1) { note(a / b); note(a % b); T c = a; note(c /= b); }";
  const { status, output } = sameTrace(
    program(`${EDGES}
using T = ${type};
void pair(T a, T b) {
    ${["==", "!=", "<", "<=", ">", ">=", "&&", "||", ...operators].map((op) => `note(a ${op} b);`).join(" ")}
    ${operators.map((op) => `{ T c = a; c ${op}= b; note(c); }`).join(" ")}
    ${isReal ? "" : dividing}
}
void one(T a) {
    ${[...INTEGERS, ...REALS].map((to) => `note((${to})a);`).join(" ")}
    note(-a); note(!a); { T c = a; c *= 1.5; note(c); }
    ${type === "bool" ? "" : "{ T c = a; note(c++); note(--c); }"}
}
int main() {
    for (auto a : ${isReal ? "reals" : "integers"}) {
        one(a);
        for (auto b : ${isReal ? "reals" : "integers"}) pair(a, b);
        printf("%lx\\n", hash);
    }
}`),
  );
  expect([status, output.split("\n").length]).toEqual(["ok", 19]);
});

test.each([
  ["out-of-range", "int a[4] = {}; sum += a[late * 4];"],
  ["out-of-range", "int a[4] = {}, *p = a; p[-late] = 1;"],
  ["out-of-range", "int a[4] = {}, *p = a; sum += p[(long)late << 32];"],
  ["dangling-pointer", "int *p = &sum; { int inner = 1; if (late) p = &inner; } sum += *p;"],
  ["dangling-pointer", "int *p = new int(1); if (late) delete p; sum += *p; delete p;"],
  ["invalid-pointer", "int *p = late ? nullptr : &sum; *p = 1;"],
  ["undefined-behaviour", 'char own[2], *p = late ? (char *)"x" : own; *p = 1;'],
  ["undefined-behaviour", "sum += 1 / (1 - late);"],
  ["uninitialised", "float x; if (!late) x = 1; sum += x;"],
])("a loop that has become hot still finds %s in `%s`", (code, body) => {
  const { diagnostics } = sameTrace(
    program(`int main() { int sum = 0; for (int i = 0; i < 1200; i++) { int late = i == 1199;\n${body} } }`),
  );
  expect(diagnostics).toContainEqual(expect.objectContaining({ code, line: 6 }));
});

test("a row's entity parameter does not outlive its call", () => {
  const { diagnostics } = sameTrace(
    program(`struct P { int x; };
int main() {
    flecs::world w;
    for (int i = 0; i < 1500; i++) w.entity().set<P>({i});
    flecs::entity *kept = nullptr;
    w.each([&](flecs::entity e, P &p) {
        if (p.x == 1499) printf("%lu", kept->id());
        kept = &e;
    });
}`),
  );
  expect(diagnostics).toContainEqual(expect.objectContaining({ code: "dangling-pointer", line: 11 }));
});

test("the steps of a game are the same, before and after its systems are compiled", () => {
  const game = readFileSync("tests/bench/programs/game.cpp", "utf8").replace("i < 500", "i < 40");
  expect(sameTrace(game, { maxSteps: 100_000, frames: [25, 27] }).steps.length).toBeGreaterThan(1000);
});
