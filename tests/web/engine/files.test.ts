import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";

const engine = await createEngine();

test("headers that include each other without end meet a limit, in the header", async () => {
  const { status, diagnostics } = await engine.trace('#include "a.h"', { files: { "a.h": '\n#include "a.h"' } });
  expect(status).toBe("limit");
  expect(diagnostics).toMatchObject([{ file: "a.h", line: 2, message: expect.stringContaining("include depth") }]);
});

test("too many files are refused by their number", async () => {
  const files = Object.fromEntries(Array.from({ length: 1100 }, (_, index) => [`${index}.h`, ""]));
  const { status, diagnostics } = await engine.trace("", { files });
  expect(status).toBe("limit");
  expect(diagnostics[0].message).toContain("1000");
});

test("a fix in a header counts from the start of that header", async () => {
  const header = "inline flecs::entity up(flecs::entity e) { return e.get_parent(); }";
  const { diagnostics } = await engine.trace('#include "up.h"\nint main() {}', { files: { "up.h": header } });
  const [{ file, fix }] = diagnostics;
  expect([file, header.slice(fix.start, fix.end), fix.text]).toEqual(["up.h", "get_parent", "parent"]);
});

test("a C type in a header is one type in every unit", async () => {
  const files = {
    "p.h": "typedef struct { float x; } Position;\nfloat x_of(Position p);",
    "p.c": '#include "p.h"\nfloat x_of(Position p) { return p.x; }',
  };
  const source = '#include "p.h"\nint main(void) { printf("%.0f", x_of((Position){4})); }';
  expect((await engine.trace(source, { language: "c", files })).output).toBe("4");
});
