// The page around the element, for `open` and `export`.

import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import type { Trace } from "../engine/trace.ts";
import { scriptText } from "../page/html.ts";
import { findMoment } from "../trace/navigation/moments.ts";
import { Failure } from "./failure.ts";
import { frameLimit } from "./frames.ts";
import type { Options } from "./options.ts";
import type { Program } from "./program.ts";
import { engineWithProgress } from "./progress.ts";
import { runWithoutSteps } from "./run.ts";

const escapeHtml = (text: string): string => text.replace(/[&<>"'\r]/g, (character) => `&#${character.charCodeAt(0)};`);

const STYLE = `
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
html, body, main { height: 100%; margin: 0; }
main { box-sizing: border-box; display: flex; flex-direction: column; gap: 8px; padding: 8px; }
flecs-debugger { flex: 1; min-height: 480px; }
h1 { position: absolute; clip-path: inset(50%); width: 1px; height: 1px; overflow: hidden; }
pre { overflow: auto; }
[role="status"] { margin: 0; }
[role="status"]:empty { display: none; }
`;

// The element tidies the blank lines and indentation of a <pre>, but here lines and columns must be the file's.
const EXACT_SOURCE = `;{
const element = document.querySelector("flecs-debugger");
const [main, ...others] = element.querySelectorAll("pre");
const files = Object.fromEntries(others.map((each) => [each.dataset.file, each.textContent]));
const project = { ...JSON.parse(element.dataset.setting), source: main.textContent, files };
if (element.dataset.program) element.update(project, element.dataset.program);
else element.project = project;
}`;

const allowed = (inline: string): string => `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;

/** The name under which the page keeps edits. Another program may be served at the same address later. */
export const identityOf = ({ name }: Program): string =>
  createHash("sha256").update(resolve(name)).digest("hex").slice(0, 16);

export interface PageParts {
  /** The address of the element's module, if `script` does not define the element itself. */
  module?: string;
  script: string;
}

/** The program stands in the page as text, where it can be read without JavaScript too. */
export function pageFor(
  program: Program,
  { build = program.build, step }: Options,
  { module, script }: PageParts,
): string {
  const { name, source } = program;
  const { files = {}, ...setting } = program.setting;
  const title = escapeHtml(basename(name));
  const inline = scriptText(`${script}\n${EXACT_SOURCE}`);
  const own = module ? "'self'" : "";
  const policy = `default-src ${own} data: blob:; script-src ${own} ${allowed(inline)} 'wasm-unsafe-eval' blob:; style-src ${allowed(STYLE)}; base-uri 'none'`;
  const attributes = Object.entries({
    build,
    step,
    "data-setting": JSON.stringify(setting),
    "data-program": module && identityOf(program),
  }).map(([key, value]) => (value ? ` ${key}="${escapeHtml(value)}"` : ""));
  const others = Object.entries(files).map(
    ([path, text]) => `<pre data-file="${escapeHtml(path)}">\n${escapeHtml(text)}</pre>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title} · flecs-debugger</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p role="status"></p>
<flecs-debugger eager fill keep-edits label="${title}"${attributes.join("")}><pre>
${escapeHtml(source)}</pre>${others.join("")}</flecs-debugger>
</main>
${module ? `<script type="module" src="${module}"></script>\n<script type="module">` : "<script>"}${inline}</script>
</body>
</html>
`;
}

/** Runs the program as the page will, so that a `--step` that it lacks is reported here. */
export async function rehearse(program: Program, { build = program.build, step }: Options): Promise<Trace> {
  const engine = await engineWithProgress();
  const trace =
    step === undefined
      ? runWithoutSteps(engine, program, { build })
      : engine.trace(program.source, { ...program.setting, build, ...frameLimit({}, program.setting.input) });
  // In a run too long to record whole, the page looks for the moment itself.
  const error = step !== undefined && trace.status !== "error" && !trace.truncated && findMoment(trace, step).error;
  if (error) throw new Failure(`--step: ${error}`);
  return trace;
}
