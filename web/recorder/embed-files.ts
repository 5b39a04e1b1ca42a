// The element's files, which a site serves from a folder of their own.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** From dist/lib, where this module ends up. */
export const EMBED: string = fileURLToPath(new URL(/* @vite-ignore */ "../embed/", import.meta.url));

/** In the site: the element, the playground, the frame page and the traces. */
export const SITE_FOLDER = "flecs-debugger/";

/** These two are for a bundler that has none of our plugins. */
const NOT_SERVED = ["playground-alone.html", "bundled.js"];

export const embedFiles = (): string[] => readdirSync(EMBED).filter((name) => !NOT_SERVED.includes(name));
