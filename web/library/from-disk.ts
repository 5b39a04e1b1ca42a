import { readFileSync } from "node:fs";
import { type FindPart, partFile } from "../engine/parts.ts";
import { raylibHost } from "../engine/raylib/host.ts";

/** Reads each part from beside the module when a run needs it. */
export const partsBeside =
  (module: URL): FindPart =>
  (name) => ({ text: readFileSync(new URL(partFile(name), module)), host: name === "raylib" ? raylibHost : undefined });
