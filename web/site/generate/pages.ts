// The home page, the lesson pages and the playground.
import { type Html, html } from "./html.ts";
import { type Assets, layout } from "./layout.ts";
import type { Lesson } from "./lesson.ts";
import type { Scenario } from "./scenarios.ts";

/** What the home page opens on: the last row filling the gap that a move has left. */
const OPENING = { scenario: "lesson02-tables", moment: "A's third row-delete" };

const scenarioOptions = (lessons: Lesson[], selected?: string): Html[] =>
  lessons.map(({ number, title, page, scenarios }) => {
    const option = ({ name, title: label }: Scenario): Html =>
      html`<option value="${name}" data-lesson="${page}"${name === selected && " selected"}>${label}</option>`;
    return html`<optgroup label="${number}. ${title}">${scenarios.map(option)}</optgroup>`;
  });

export function homePage(lessons: Lesson[], assets: Assets): string {
  const description =
    "Step through small flecs C++ programs, and see every table move, observer call and queued command.";
  const first = lessons.flatMap(({ scenarios }) => scenarios).find(({ name }) => name === OPENING.scenario);
  const card = ({ number, page, title, summary }: Lesson): Html =>
    html`<li><a href="${page}"><span class="number">${number}</span><h3>${title}</h3><p>${summary}</p></a></li>`;
  const content = html`
    <section class="hero">
      <div>
        <h1>See what your ECS just did.</h1>
        <p class="lead">${description} It runs in your browser, on an independent engine that is
          <a href="#about">checked against flecs</a>.</p>
      </div>
      <p class="actions">
        <a class="button primary" href="${lessons[0]?.page}">Start the course</a>
        <a class="button" href="playground.html">Paste your own code</a>
      </p>
    </section>
    <section class="demo" aria-label="Debugger">
      <div class="picker">
        <label for="scenario">Scenario</label>
        <select id="scenario" autocomplete="off">${scenarioOptions(lessons, OPENING.scenario)}</select>
        <a id="scenario-lesson" href="#lessons">Read its lesson</a>
      </div>
      <flecs-debugger id="debugger" label="${first?.title}" step="${OPENING.moment}" playground="playground.html" eager><pre>${first?.source}</pre></flecs-debugger>
    </section>
    <section class="contents" aria-labelledby="lessons">
      <h2 id="lessons">Twelve short lessons</h2>
      <p class="lead">Each has programs to step through, and ends with something to change and predict.</p>
      <ol>${lessons.map(card)}</ol>
    </section>
    <section class="about" aria-labelledby="about">
      <h2 id="about">What you are looking at</h2>
      <div>
        <h3>Not flecs itself</h3>
        <p>This is an independent engine, checked against flecs v4.1 by comparing what programs print. It is not part of
          the flecs project. Where the two disagree, flecs is right.</p>
      </div>
      <div>
        <h3>Two builds, one a model</h3>
        <p>flecs commit 9062901 changed how queued removes are batched. <code>pre-fix</code> is the behaviour before it,
          checked against flecs. <code>post-fix</code> is a model of that commit, made without a copy of it.</p>
      </div>
      <div>
        <h3>Ordinary programs</h3>
        <p>Every scenario compiles against flecs unchanged. The engine runs a subset of C++ and names what it lacks.
          Nothing that you type is sent anywhere.</p>
      </div>
    </section>`;
  return layout({ kind: "home", title: "See what your ECS just did", description, content }, assets);
}

export function lessonPage(lesson: Lesson, lessons: Lesson[], assets: Assets): string {
  const { number, title, summary, body } = lesson;
  const [previous, next] = [-1, 1].map((offset) => lessons[lessons.indexOf(lesson) + offset]);
  const step = (other: Lesson): Html =>
    html`<li><a href="${other.page}" title="${other.title}" aria-label="${other.number}. ${other.title}"${
      other === lesson && html` aria-current="page"`
    }>${other.number}</a></li>`;
  const content = html`
    <header class="lesson-head">
      <div>
        <p class="eyebrow">Lesson ${number} of ${lessons.length}</p>
        <h1>${title}</h1>
        <p class="lead">${summary}</p>
      </div>
      <nav aria-label="Lessons"><ol class="steps">${lessons.map(step)}</ol></nav>
    </header>
    ${body}
    <nav class="pager" aria-label="Previous and next">
      ${previous && html`<a rel="prev" href="${previous.page}"><span>Previous</span> ${previous.title}</a>`}
      <a rel="next" href="${next?.page ?? "playground.html"}"><span>Next</span> ${next?.title ?? "Try your own program"}</a>
    </nav>
    <button type="button" class="return primary" hidden>Back to the text</button>`;
  return layout({ kind: "lesson", title, description: summary, content }, assets);
}

export function playgroundPage(lessons: Lesson[], assets: Assets): string {
  const content = html`
    <div class="toolbar">
      <h1>Playground</h1>
      <select id="examples" aria-label="Start from an example" autocomplete="off">
        <option value="">Start from…</option><option value="starter">A small new program</option>${scenarioOptions(lessons)}
      </select>
      <button type="button" id="show-drafts">Drafts</button>
      <button type="button" id="open">Open file</button>
      <button type="button" id="download">Download</button>
      <button type="button" id="reset">Reset</button>
      <span id="saved"></span>
      <button type="button" id="report">Copy as report</button>
      <button type="button" id="share" class="primary">Share</button>
      <input type="file" id="file" accept=".cpp,.cc,.cxx,.h,.hpp,.txt,.md" hidden>
    </div>
    <div id="notice" class="notice" hidden><p role="alert"></p><button type="button" class="quiet">Dismiss</button></div>
    <flecs-debugger editing fill eager><pre></pre></flecs-debugger>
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
  const description = "Paste a flecs C++ program, see why it behaves as it does, and send a link.";
  return layout({ kind: "playground", title: "Playground", description, content }, assets);
}
