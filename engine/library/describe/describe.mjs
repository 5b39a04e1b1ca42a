// Describes flecs's headers: build/api.json for the editor, and with --write, docs/supported.md too.
// raylib's go into build/api-raylib.json.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readHeaders } from "../index/header.mjs";
import { describeEntry } from "./declarations.mjs";
import { writePage } from "./page.mjs";
import { describeRaylib } from "./raylib.mjs";

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

export const api = readHeaders(near("../flecs")).flatMap(describeEntry);
export const page = writePage(api);

if (process.argv[1] === near("describe.mjs")) {
  mkdirSync(near("../../../build"), { recursive: true });
  writeFileSync(near("../../../build/api.json"), JSON.stringify(api));
  writeFileSync(near("../../../build/api-raylib.json"), JSON.stringify(describeRaylib(readHeaders(near("../raylib")))));
  if (process.argv.includes("--write")) writeFileSync(near("../../../docs/supported.md"), page);
}
