// The markup of the queue explorer. client/explorer.ts brings it to life.
import { BUILDS } from "../../engine/trace.ts";
import { COMMANDS } from "../queue-program.ts";
import { columnHead } from "./blocks.ts";
import { type Html, html } from "./html.ts";

export const explorerControls = (debuggerId: string): Html =>
  html`<div class="explorer" role="group" aria-label="Queue explorer" data-debugger="${debuggerId}">
    <label class="explorer-start"><input type="checkbox" checked> The entity starts with <code>Foo{40}</code></label>
    <div class="explorer-commands">
      ${COMMANDS.map((name) => html`<button type="button" data-command="${name}" aria-label="Queue ${name}">+ ${name}</button>`)}
      <button type="button" class="quiet" data-empty>Empty</button>
    </div>
    <ol class="explorer-queue" aria-label="The queue"></ol>
    <table class="results">
      <thead><tr>${BUILDS.map(columnHead)}</tr></thead>
      <tbody><tr>${BUILDS.map((build) => html`<td data-build="${build}"></td>`)}</tr></tbody>
    </table>
    <p class="explorer-verdict" role="status">The explorer needs JavaScript.</p>
  </div>`;
