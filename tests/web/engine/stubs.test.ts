import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";

const engine = await createEngine();
const main = (body, before = "") => `${before}\nint main() {\n${body}\n}`;

describe("what the engine lacks", () => {
  test.each([
    ["in a function", "", "void never(flecs::world &w) { auto s = w.script(); s.run(); }"],
    ["in a branch", "flecs::world w; if (!w.entity()) w.script(); else w.entity();", ""],
    ["in a case", "flecs::world w; switch (1) { case 0: w.script(); break; case 1: w.entity(); }", ""],
    [
      "in a callback",
      "flecs::world w; w.observer().with<int>().event(flecs::OnAdd).run([](flecs::iter &it) { it.world().script(); });",
      "",
    ],
    [
      "in a signature",
      "",
      "int wait(std::jthread &t); using Worker = std::jthread; void join(Worker *w) { w->join(); }",
    ],
    [
      "in a class",
      "Pool *none = nullptr;",
      "struct Pool { std::jthread t; Pool(); void run(); }; Pool::Pool() : t{} {} void Pool::run() {}",
    ],
  ])("is no obstacle %s that is never reached", (_, body, before) => {
    expect(engine.trace(main(`${body} puts("ran");`, before))).toMatchObject({ status: "ok", output: "ran\n" });
  });

  test.each([
    ["w.script();", ""],
    ["Pool pool;", "struct Pool { std::jthread t; };"],
    ["wait(1);", "void wait(std::jthread); void wait(double) {}"],
  ])("stops the run at `%s`, with its steps", (statement, before) => {
    const { status, output, steps, diagnostics } = engine.trace(
      main(`flecs::world w; w.entity(); puts("so far");\n${statement}\nputs("no");`, before),
    );
    expect([status, output, diagnostics[0].code]).toEqual(["aborted", "so far\n", "unsupported"]);
    expect(steps.length).toBeGreaterThan(3);
  });

  test.each([
    "Pool pool;",
    "int size = 2; Pool pool(size);",
    'int Pool::count = puts("counted");',
    'struct Other { std::jthread t; static inline int count = puts("counted"); };',
    'int code(system("true"));',
  ])("does not hide `%s`, which would run before main", (global) => {
    const source = main(
      "",
      `struct Pool { std::jthread t; static int count; Pool(int = 0) { puts("made"); } };\n${global}`,
    );
    expect(engine.trace(source).status).toBe("error");
  });
});

describe("a function without a body", () => {
  const files = { "lib/screen.h": "struct Size { int w, h; }; struct Window; Size GetSize(); Window *Open();" };
  const before = '#include "lib/screen.h"\nint SDL_Init(int); namespace ui { float scale(); }';

  test.each([
    ["SDL_Init(1)", "SDL_*"],
    ["ui::scale()", "ui::*"],
    ["GetSize().h", "screen.h"],
    ["Open()", "screen.h"],
  ])("%s stops the run where it is called, and the stub on offer returns zero", (call, stub) => {
    const source = main(`puts("so far");\nprintf("%d", ${call} == 0);`, before);
    const stopped = engine.trace(source, { files });
    expect(stopped).toMatchObject({ status: "aborted", output: "so far\n" });
    expect(stopped.diagnostics).toMatchObject([{ code: "missing-definition", line: 5, stub }]);
    expect(stopped.diagnostics[0].fix).toBeUndefined();
    expect(engine.trace(source, { files, stubs: [stub] })).toMatchObject({ status: "ok", output: "so far\n1" });
  });

  test("returns the value that its stub gives, and one with a body still runs", () => {
    const source = main('printf("%d %g %d %d", !!Open(), ui::scale(), SDL_Init(0), Undeclared(1, "a"));', before);
    const stubs = ["ui::scale=1.5", "*", "Open=1"];
    expect(engine.trace(`${source}\nint SDL_Init(int) { return 7; }`, { files, stubs }).output).toBe("1 1.5 7 0");
  });
});

test("unknown names are all listed, by the header that they probably come from", () => {
  const names = Array.from({ length: 60 }, (_, index) => `SDL_Call${index}`);
  const source = main(
    `${names.map((name) => `${name}();`).join("\n")}\nTTF_Init(); glClear(GL_X); DrawThing();`,
    '#include <SDL2/SDL.h>\n#include <SDL2/SDL_ttf.h>\n#include "glad/glad.h"\n#include "things.h"',
  );
  const { diagnostics, blockers } = engine.trace(source);
  const headers = {};
  for (const { header, name } of [...diagnostics, ...blockers]) headers[header] = [...(headers[header] ?? []), name];
  expect(headers).toEqual({
    "SDL2/SDL.h": names,
    "SDL2/SDL_ttf.h": ["TTF_Init"],
    "glad/glad.h": ["glClear", "GL_X"],
    "things.h": ["DrawThing"],
  });
  expect(diagnostics[0].hint).toContain("Open folder");
  expect(diagnostics[0].hint).not.toContain("-I");
});
