import { readFileSync } from "node:fs";
import { mediaHost } from "../engine/media/host.ts";
import { type FindPart, partFile } from "../engine/parts.ts";

/** Reads each part from beside the module when a run needs it. */
export const partsBeside =
  (module: URL): FindPart =>
  (name) =>
    name === "media"
      ? { text: new Uint8Array(), host: mediaHost }
      : { text: readFileSync(new URL(partFile(name), module)) };
