import { createHash } from "node:crypto";

/** The name by which a recording knows the module that made it. */
export const engineId = (module: Uint8Array): string => createHash("sha256").update(module).digest("hex").slice(0, 16);
