// In a browser `trace` cannot wait for a file, so `createEngine` loads every part beforehand.
import flecs from "../../build/library-flecs.txt?raw";
import raylib from "../../build/library-raylib.txt?raw";
import std from "../../build/library-std.txt?raw";
import { mediaHost } from "../engine/media/host.ts";
import type { FindPart } from "../engine/parts.ts";

export const findPart: FindPart = (name) => ({
  text: new TextEncoder().encode({ std, flecs, raylib, media: "" }[name]),
  host: name === "media" ? mediaHost : undefined,
});
