// What a build does about a missing Emscripten, on a pretend machine whose installers only note that they were called.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { folderWith, ROOT, writeFiles } from "./support.ts";

function build(argument, { machine = "Linux x86_64", ...variables }) {
  const folder = folderWith({ Makefile: "", "package-lock.json": "" });
  const programs = {
    "apt-get": "echo apt >>calls; exit 1",
    micromamba: "echo micromamba >>calls; exit 1",
    id: "echo 0",
    uname: `echo ${machine}`,
  };
  for (const [name, script] of Object.entries(programs)) {
    writeFiles(folder, { [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(folder, "bin", name), 0o755);
  }
  // The machine may have an Emscripten of its own.
  writeFiles(folder, {
    "hide.sh": 'command() { [ "$2" != emcc ] && builtin command "$@"; }',
    "node_modules/.package-lock.json": "",
  });
  spawnSync("touch", ["-t", "200001010000", join(folder, "package-lock.json")]);
  for (const file of ["build.sh", "setup.sh", "engine/toolchain.sh"]) cpSync(join(ROOT, file), join(folder, file));
  const env = {
    PATH: [join(folder, "bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
    BASH_ENV: join(folder, "hide.sh"),
    FLECS_DEBUGGER_CACHE: join(folder, "cache"),
    INIT_CWD: folder,
    ...variables,
  };
  const { status, stderr } = spawnSync("./build.sh", [argument], { cwd: folder, env, encoding: "utf8" });
  const calls = existsSync(join(folder, "calls")) ? readFileSync(join(folder, "calls"), "utf8").trim().split("\n") : [];
  rmSync(folder, { recursive: true });
  return { status, stderr, calls };
}

test("a plain npm install fetches nothing, and says what would", () => {
  const stderr = expect.stringContaining("npm start, npm test or npm run build fetches it");
  expect(build("--prepare", { npm_command: "install" })).toEqual({ status: 0, calls: [], stderr });
});

test("a dependency's install never calls apt", () => {
  expect(build("--prepare", { npm_command: "install", INIT_CWD: "/" })).toMatchObject({
    status: 1,
    calls: ["micromamba"],
  });
});

test("a build says what it will fetch before it tries", () => {
  const { stderr, calls } = build("engine", {});
  expect(stderr).toMatch(/Trying micromamba \(1\.9 GB.*Installing/s);
  expect(calls).toEqual(["micromamba", "apt"]);
});

test("on Linux arm64 micromamba is neither tried nor advised", () => {
  const { stderr, calls } = build("engine", { machine: "Linux aarch64" });
  expect(stderr).toMatch(/On Linux arm64.*emsdk/s);
  expect(stderr + calls).not.toContain("micromamba");
});
