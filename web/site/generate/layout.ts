// What every page has around its content. All pages are in one folder, so that every address can be relative.
import { readFileSync } from "node:fs";
import { BUILDS, buildInfo } from "../../engine/builds.ts";
import { type Content, Html, html } from "../../page/html.ts";

/** The built files that a page loads. */
export interface Assets {
  script: string;
  style: string;
  /** What the page's scripts would only then ask for. */
  preloads: string[];
  /** The text of a recording, by its address. */
  recordingAt(address: string): string;
}

interface Page {
  kind: "home" | "lesson" | "playground";
  title: string;
  description: string;
  content: Content;
  /** Those of the page's first debugger. */
  traces?: string | undefined;
}

const SITE_NAME = "flecs debugger";
/** As an image it would be a request and a document of its own. */
const LOGO = html`<span class="logo" aria-hidden="true">${new Html(readFileSync(new URL("../public/icon.svg", import.meta.url), "utf8"))}</span>`;
// The strictest policy that the element promises to work under.
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export function layout(
  { kind, title, description, content, traces }: Page,
  { script, style, preloads, recordingAt }: Assets,
): string {
  const current = (section: Page["kind"]): Content => kind === section && html` aria-current="true"`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="description" content="${description}">
  <title>${title} · ${SITE_NAME}</title>
  <link rel="icon" href="icon.svg" type="image/svg+xml">
  <link rel="stylesheet" href="${style}">
  ${preloads.map((module) => html`<link rel="modulepreload" href="${module}">`)}
  <script type="module" src="embed/flecs-debugger.js"></script>
  <script type="module" src="${script}"></script>
</head>
<body class="${kind}-page">
  <a class="skip" href="#content">Skip to the content</a>
  <header class="masthead">
    <a class="brand" href="index.html">${LOGO}${SITE_NAME}</a>
    <nav aria-label="Site">
      <a href="index.html#lessons"${current("lesson")}>Lessons</a>
      <a href="playground.html"${current("playground")}>Playground</a>
    </nav>
  </header>
  <main id="content">${content}</main>
  ${kind === "lesson" && disclaimer()}
  ${traces && copyOf(traces, recordingAt(traces))}
</body>
</html>
`.text;
}

/** JSON has a `<` only in a string, where this escape means the same and cannot end the element. */
const copyOf = (address: string, json: string): Html =>
  html`<script type="application/json" data-flecs-traces="${address}">${new Html(json.replaceAll("<", "\\u003c"))}</script>`;

const disclaimer = (): Html =>
  html`<footer class="disclaimer">This is an independent engine checked against flecs, not flecs itself.
    ${BUILDS.map((build) => `${build} ${buildInfo(build).description} `)}<a href="index.html#about">What that means</a></footer>`;
