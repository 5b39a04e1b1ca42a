// The markup of the queue explorer. client/explorer.ts brings it to life.
import type { Token } from "markdown-it";
import type { Language } from "../../engine/trace.ts";
import { columnHead } from "../../markdown/blocks.ts";
import { type Html, html } from "../../page/html.ts";
import { COMMANDS, EXPLORED_BUILDS, FIRST_QUEUE, queueProgram } from "../queue-program.ts";

/** Makes an `explorer` fence a debugger of the first queue. It is read-only, since the explorer would replace any edit. */
export function expandExplorer(token: Token, language: Language): void {
  if (token.type !== "fence" || token.info.trim() !== "explorer") return;
  token.info = `${language} debugger label="Your queue" readonly step="last enqueue"`;
  token.content = queueProgram(FIRST_QUEUE, language);
  token.meta = { explorer: true };
}

export const explorerControls = (debuggerId: string): Html =>
  html`<div class="explorer" role="group" aria-label="Queue explorer" data-debugger="${debuggerId}">
    <label class="explorer-start"><input type="checkbox" autocomplete="off" checked> The entity starts with <code>Foo{40}</code></label>
    <div class="explorer-commands">
      ${COMMANDS.map((name) => html`<button type="button" data-command="${name}" aria-label="Queue ${name}">+ ${name}</button>`)}
    </div>
    <div class="explorer-tray">
      <ol class="explorer-queue" aria-label="The queue"></ol>
      <button type="button" class="quiet" data-empty>Empty</button>
    </div>
    <table class="flecs results">
      <thead><tr>${EXPLORED_BUILDS.map(columnHead)}</tr></thead>
      <tbody><tr>${EXPLORED_BUILDS.map((build) => html`<td data-build="${build}"></td>`)}</tr></tbody>
    </table>
    <p class="explorer-verdict" role="status"><noscript>The explorer needs JavaScript.</noscript></p>
  </div>`;
