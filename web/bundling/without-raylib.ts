// Leaves out of a single-file build what only a program with raylib would load.
import { resolve } from "node:path";
import type { Plugin } from "vite";

const FOR_RAYLIB = /\/web\/(ui\/screen|ui\/play|engine\/raylib|engine\/media)\/|\/web\/editor\/raylib\.ts$/;
const [NO_MODULE, NO_TEXT] = ["\0without-raylib", "\0without-raylib-text"];

export const withoutRaylib: Plugin = {
  name: "without-raylib",
  enforce: "pre",
  resolveId(source, importer = "", { kind }): string | undefined {
    if (source.includes("library-raylib.txt")) return NO_TEXT;
    return kind === "dynamic-import" && FOR_RAYLIB.test(resolve(importer, "..", source)) ? NO_MODULE : undefined;
  },
  load: (id) => ({ [NO_MODULE]: "export {};", [NO_TEXT]: 'export default "";' })[id],
};
