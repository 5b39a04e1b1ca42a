import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./support.ts";

const printing = (what, before = "") => `${before}\nint main() { printf("%d\\n", ${what}); }\n`;
const READER = `int first(const char *path) { FILE *f = fopen(path, "rb"); return f ? fgetc(f) : -1; }`;

test("-D defines macros, and --exclude leaves files out", () => {
  const { cli } = workspace({
    "game/src/main.c": printing("LEVEL + ON + TWICE(BASE)", '#include "src/base.h"'),
    "game/src/base.h": "#define BASE 100\n",
    "game/tools/pack.c": "not C",
    "game/src/old_win.c": "not C",
  });
  const defines = ["-DLEVEL=20", "-D", "ON", "-DTWICE(x)=2*x"];
  expect(cli(["run", "game", ...defines, "--exclude", "tools", "--exclude=*_win.c"])).toMatchObject({
    status: 0,
    stdout: "221\n",
  });
  expect(cli(["run", "game", "-D", "1x"])).toMatchObject({ status: 2, stderr: expect.stringContaining("-D must be") });
});

test("compile_commands.json gives the files, folders and macros, though it was written elsewhere", () => {
  const entry = (file, flags) => ({ directory: "/home/a b/game/build", file, command: `cc ${flags} -c "${file}"` });
  const { cli } = workspace({
    "game/src/main.c": printing("SIZE + OWN + other() + sizeof NAME", "#include <size.h>\nint other(void);"),
    "game/src/other.c": "int other(void) { return OWN; }",
    "game/src/unused.c": "not C",
    "game/right/size.h": "#define SIZE 1000\n",
    "game/wrong/size.h": "#define SIZE 0\n",
    "game/build/compile_commands.json": JSON.stringify([
      entry("/home/a b/game/src/main.c", '-I../right -I/usr/include -DOWN=100 -DNAME=\\"ab\\"'),
      entry("../src/other.c", "-D OWN=10"),
    ]),
  });
  const { stdout, stderr } = cli(["run", "game"]);
  expect(stdout).toBe("1113\n");
  expect(stderr).toContain("unused.c");
});

test("the data files that a program names are read, and only those travel", () => {
  const { cli, folder } = workspace({
    "game/src/main.c": `${READER}\nint main() { char path[40]; sprintf(path, "levels/%d.txt", 2);
      printf("%d %d %d %d\\n", first("assets/map.bin"), first(path), first("../../secret.txt"), first("assets/link.txt")); }`,
    "game/assets/map.bin": "",
    "game/assets/notes.txt": "private words",
    "game/levels/2.txt": "B",
    "secret.txt": "private words",
  });
  writeFileSync(join(folder, "game/assets/map.bin"), Uint8Array.of(200, 0));
  symlinkSync(join(folder, "secret.txt"), join(folder, "game/assets/link.txt"));
  expect(cli(["run", "game"]).stdout).toBe("200 66 -1 -1\n");
  expect(cli(["run", "game", "--data", "secret.txt"]).stdout).toBe("200 66 112 112\n");
  const { data } = JSON.parse(cli(["record", "game", "-o", "-"]).stdout);
  expect(data).toEqual({ "../assets/map.bin": { base64: "yAA=" }, "../levels/2.txt": "B" });
});

test("--fix and --stub run an old program, and write nothing", () => {
  const source = `struct P { int x; };\nint SDL_Init(int);\nint main() {\n  flecs::world w;\n  printf("%d\\n", SDL_Init(0) + w.entity().set<P>({4}).get<P>()->x);\n}\n`;
  const { cli, folder } = workspace({ "old.cpp": source });
  expect(cli(["run", "old.cpp"]).stderr).toContain("--fix");
  expect(cli(["run", "old.cpp", "--fix"]).stderr).toContain("--stub 'SDL_*'");
  const { status, stdout, stderr } = cli(["run", "old.cpp", "--fix", "--stub", "SDL_*"]);
  expect([status, stdout]).toEqual([0, "4\n"]);
  expect(stderr).toMatch(/fixed: Migrate the program from flecs 4.0 to 4.1\n {2}old.cpp:5: .*try_get<P>/);
  expect(readFileSync(join(folder, "old.cpp"), "utf8")).toBe(source);
});
