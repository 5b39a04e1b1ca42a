import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { CLI, folderWith, LESSON, watch } from "./support.ts";

const source = readFileSync(LESSON, "utf8");
let folder: string;
let server: ChildProcess;
let url: URL;

test.beforeEach(async () => {
  folder = folderWith({ "lesson.cpp": source, "neighbour.txt": "private" });
  server = spawn(process.execPath, [CLI, "open", "lesson.cpp", "--build", "pre-fix"], { cwd: folder });
  const [greeting] = await once(server.stdout, "data");
  url = new URL(/http:\S+/.exec(greeting)[0]);
});

test.afterEach(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

/** Sends the path as it is written, which `fetch` would not. */
async function statusOf(path, options = {}) {
  const [response] = await once(request({ host: url.hostname, port: url.port, path, ...options }).end(), "response");
  response.destroy();
  return response.statusCode;
}

test("open follows saves, and keeps the reader's place", async ({ page }) => {
  const file = join(folder, "lesson.cpp");
  const { errors } = watch(page);
  await page.goto(url.href);
  const lesson = await findDebugger(page);
  await lesson.goTo("B's first OnRemove");
  const callsOfB = () => lesson.observerCalls({ entity: "B", soFar: true });

  writeFileSync(file, `// A new first line.\n${source.replaceAll("{50}", "{51}")}`);
  await expect.poll(callsOfB).toEqual(["B OnRemove(51)"]);

  // Many editors save by renaming a new file over the old one.
  rmSync(file);
  await expect(page.locator("main > [role=status]")).toContainText("no such file");
  writeFileSync(`${file}.new`, source.replaceAll("{50}", "{52}"));
  renameSync(`${file}.new`, file);
  await expect.poll(callsOfB).toEqual(["B OnRemove(52)"]);
  await expect(page.locator("main > [role=status]")).toBeEmpty();
  expect(errors).toEqual([]);

  server.kill();
  await expect(page.locator("main > [role=status]")).toContainText("has stopped");
});

test("open serves only its own files, to its own host names", async () => {
  expect(url.hostname).toBe("127.0.0.1");
  for (const path of ["/", "/updates", "/flecs-debugger.js"]) {
    expect(await statusOf(path)).toBe(200);
    expect(await statusOf(path, { headers: { host: `localhost:${url.port}` } })).toBe(200);
    for (const host of ["example.invalid", `localhost.example.invalid:${url.port}`, "127.0.0.1.example.invalid"]) {
      expect(await statusOf(path, { headers: { host } })).toBe(403);
    }
  }
  const outside = [
    "/neighbour.txt",
    "/../lib/cli.js",
    "/..%2flib%2fcli.js",
    "/%2e%2e/%2e%2e/package.json",
    `/${folder}/neighbour.txt`,
    "/a%00b",
  ];
  for (const path of outside) expect(await statusOf(path), path).toBe(404);
  expect(await statusOf("/%zz")).toBe(400);
  expect(await statusOf("/", { method: "POST" })).toBe(405);
});

test("open says so when its port is taken", () => {
  const second = spawnSync(process.execPath, [CLI, "open", "lesson.cpp", "--port", url.port], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([second.status, second.stderr]).toEqual([
    2,
    `flecs-debugger: cannot listen on port ${url.port}: it is in use\n`,
  ]);
});
