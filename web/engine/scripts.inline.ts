// scripts.ts for a page that is one file.
import { mediaHost } from "./media/host.ts";
import { serveGame } from "./raylib/live.ts";
import type { Scripts } from "./scripts.ts";

const scripts: Scripts = { mediaHost, serveGame };

export const fromScript = <Name extends keyof Scripts>(name: Name): Scripts[Name] => scripts[name];
