// What the markdown-it plugin and the remark plugin take from a site's config.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagedRecorder } from "../recorder/packaged.ts";
import { fingerprinted, type Publish, siteShelf } from "../recorder/shelf.ts";
import type { Studio } from "./figure.ts";

export interface Options {
  /** Where to write the traces, and that folder's address in the site. The plugins for Vite, Astro and Docusaurus make it needless. */
  traces?: { folder: string; url: string };
}

const writeTo =
  (folder: string, url: string): Publish =>
  (name, text) => {
    const file = fingerprinted(name, text);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), text);
    return url.replace(/\/?$/, "/") + file;
  };

export const studioFor = ({ traces }: Options): Studio => ({
  recorder: packagedRecorder(),
  publish: traces ? writeTo(traces.folder, traces.url) : siteShelf.url ? siteShelf.publish : undefined,
});
