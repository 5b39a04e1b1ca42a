// in-worker.ts for a page that is one file.
import * as raylib from "./script.ts";

export const raylibFrom = (): typeof raylib => raylib;
