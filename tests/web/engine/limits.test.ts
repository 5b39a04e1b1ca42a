import { execFileSync } from "node:child_process";
import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";

const engine = await createEngine();
const run = (source, options) => engine.trace(source, { maxSteps: 0, ...options });
const errorOf = ({ diagnostics }) => diagnostics.find(({ severity }) => severity === "error");

// A comparison is charged for the length of its strings, though these differ at once. So a call of `work` is about
// 5 million instructions, and takes no time.
const busy = (body) => `char text[8000000] = "x";
void work() { for (int i = 0; i < 40; i++) std::string_view(text, sizeof text).compare("y"); }
int main() { flecs::world w; ${body} puts("end"); }`;

test.each([
  "for (int i = 0; i < 30; i++) work();",
  "for (long i = 60; i > 0 && text[0]; i -= 2) work();",
  "std::vector<int> all(30); for (int each : all) work();",
  "int n = 0; { again: if (n++ < 3) goto again; } for (int i = 0; i < 30; i++) work();",
  "try { while (true) throw 1; } catch (int) {} for (int i = 0; i < 30; i++) work();",
  "w.system().run([](flecs::iter &) { for (int i = 0; i < 30; i++) work(); }); w.quit(); while (w.progress()) {}",
])("a loop that counts gets more work: %s", (loop) => {
  expect(run(busy(loop), { stopEndlessAfter: 600 })).toMatchObject({ status: "ok", output: "end\n" });
});

test.each([
  "for (int i = 0; i < 30; i--) work();",
  "for (int i = 0, j = 0; i < 30; j++) work();",
  "for (unsigned i = 3; i >= 0; i--) work();",
  "for (char i = 0; i < 200; i++) work();",
  "for (int i = 0; i < 30; i++) work(), i = 0;",
  "for (int i = 0, n = 3; i < n; i++) work(), n++;",
  "while (true) for (int i = 0; i < 3; i++) work();",
  "again: for (int i = 0; i < 3; i++) work(); goto again;",
])("one that never ends does not: %s", (loop) => {
  expect(errorOf(run(busy(loop))).message).toContain("limit of 100 million");
});

test("a run at a limit says how to go further, and then does", () => {
  const long = busy("int i = 0; while (i++ < 30) work();");
  const loud = "int main() { std::string line(999999, 'x'); for (int i = 0; i < 5; i++) std::cout << line; }";
  const large = "int main() { for (int i = 0; i < 5; i++) new char[30 << 20]; }";
  for (const source of [long, loud, large]) {
    expect(errorOf(run(source)).raiseLimits).toBe(10);
    expect(run(source, { raiseLimits: 10 }).status).toBe("ok");
  }
  expect(errorOf(run("char big[100 << 20]; int main() {}"))).not.toHaveProperty("raiseLimits");
  expect(() => run(long, { raiseLimits: 0 })).toThrow(RangeError);
});

test("a loop that counts runs all its frames", () => {
  const frames = busy("for (int i = 0; i < 37000; i++) { w.progress(); if (i < 30) work(); }");
  expect(run(frames, { stopEndlessAfter: 600 })).toMatchObject({ status: "ok", output: "end\n" });
});

test("30,000 numbers go through a stream and back", () => {
  const trace = run(`int main() {
    std::stringstream text;
    int count = 0;
    while (count < 30000) text << count++ << " ";
    long sum = 0;
    for (int number; text >> number;) sum += number;
    printf("%ld", sum);
  }`);
  expect(trace).toMatchObject({ status: "ok", output: "449985000" });
});

test("a recursive fill of 32 by 32 cells fits", () => {
  const trace = engine.trace(`bool filled[32][32];
    int fill(int x, int y) {
      if (x < 0 || y < 0 || x == 32 || y == 32 || filled[x][y]) return 0;
      filled[x][y] = true;
      return 1 + fill(x + 1, y) + fill(x - 1, y) + fill(x, y + 1) + fill(x, y - 1);
    }
    int main() { printf("%d", fill(0, 0)); }`);
  expect(trace).toMatchObject({ status: "ok", output: "1024" });
});

test("endless recursion on a small stack keeps its steps and its line", () => {
  const script = `import { createEngine } from "flecs-debugger";
    const source = "int main();\\nint f(int n) { return f(n + 1) + 1; }\\nint main() { f(0); }";
    const { steps, diagnostics } = (await createEngine()).trace(source, { compile: "nothing" });
    console.log(JSON.stringify({ steps: steps.length, ...diagnostics[0] }));`;
  const result = JSON.parse(execFileSync(process.execPath, ["--stack-size=200", "--input-type=module", "-e", script]));
  expect(result).toMatchObject({ code: "depth-limit", line: 2 });
  expect(result.steps).toBeGreaterThan(40);
});
