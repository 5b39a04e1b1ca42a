import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/lib/cli.js");
export const LESSON = join(ROOT, "tests/conformance/lessons/lesson10-batching.cpp");
export const lessonOutput = (build) => readFileSync(LESSON.replace(".cpp", `.${build}.out`), "utf8");
export const throughEnd = (output) => output.slice(0, output.indexOf("END\n") + 4);

/** A new folder outside the checkout, holding `files`. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "flecs-debugger-")));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

// Under `npm test`, npm's own variables would point a nested npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
env.ASTRO_TELEMETRY_DISABLED = "1";

export function sh(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Packs the package into a folder, and gives the tarball's path. */
export const pack = (folder) =>
  join(
    folder,
    sh(ROOT, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", folder).trim().split("\n").at(-1),
  );

/** A project of somebody else's that has installed the packages of `specs`. */
export function projectWith(...specs) {
  const project = folderWith({ "package.json": '{ "name": "user", "private": true, "type": "module" }' });
  sh(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specs);
  return project;
}

export const runInstalled = (project, ...args) =>
  sh(project, join(project, "node_modules/.bin/flecs-debugger"), ...args);

/** Collects what a page logs as an error, and the addresses that it requests. */
export function watch(page) {
  const seen = { errors: [], requests: [] };
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  page.on("pageerror", (error) => seen.errors.push(String(error)));
  page.on("request", (request) => seen.requests.push(request.url()));
  return seen;
}
