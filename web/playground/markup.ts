// The playground's markup, for the course and for the copy that goes with the element. main.ts brings it to life.
import { type Content, type Html, html } from "../page/html.ts";

/**
 * `examples` are the options of "Start from…". Each value names a game, or a file `scenarios/VALUE.cpp`, or
 * `scenarios/VALUE` if it ends in `.c`.
 */
export const playgroundMarkup = (examples?: Content): Html => html`
    <div class="toolbar">
      <h1>Playground</h1>
      <select id="examples" aria-label="Start from an example" autocomplete="off">
        <option value="">Start from…</option><option value="starter">A small new program</option>${examples}
      </select>
      <button type="button" id="show-drafts">Drafts</button>
      <button type="button" id="open">Open file</button>
      <button type="button" id="open-folder">Open folder</button>
      <button type="button" id="download">Download</button>
      <button type="button" id="reset">Reset</button>
      <span id="saved"></span>
      <button type="button" id="report">Copy as report</button>
      <button type="button" id="share" class="primary">Share</button>
      <input type="file" id="file" accept=".c,.cpp,.cc,.cxx,.h,.hpp,.hh,.inl,.txt,.md,.zip" multiple hidden>
      <input type="file" id="folder" webkitdirectory hidden>
    </div>
    <div id="notice" class="notice" hidden><p role="alert"></p><button type="button" class="quiet">Dismiss</button></div>
    <flecs-debugger editing fill eager><pre></pre>
      <p>Loading the playground. If this stays, the site blocks its script. Its author can add the plugin
        flecs-debugger/vite, or serve flecs-debugger/dist/embed and name its playground.html in the element's
        playground attribute.</p>
    </flecs-debugger>
    <noscript><p>The playground needs JavaScript.</p></noscript>
    <p id="toast" class="toast" role="status"></p>
    <dialog id="drafts" aria-labelledby="drafts-title">
      <form method="dialog"><h2 id="drafts-title">Drafts</h2><button class="quiet">Close</button></form>
      <p>What you edit is kept in this browser. A link, an example or a file never replaces a draft.</p>
      <ul></ul>
    </dialog>
    <dialog id="copy" aria-labelledby="copy-title">
      <form method="dialog"><h2 id="copy-title">Copy this</h2><button class="quiet">Close</button></form>
      <p>The browser did not allow the page to use the clipboard.</p>
      <textarea readonly rows="10" aria-labelledby="copy-title"></textarea>
    </dialog>`;

/** A page of its own. `head` loads its styles, and `script` runs it. */
export const playgroundDocument = (head: Html, script: Html): string =>
  html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>Playground · flecs debugger</title>
  ${head}
</head>
<body class="playground-page">
  <main>${playgroundMarkup()}</main>
  ${script}
</body>
</html>
`.text;
