// The home page, the lesson pages and the playground.
import { BUILDS, DEFAULT_BUILD, describeBuild } from "../../engine/builds.ts";
import type { Language } from "../../engine/trace.ts";
import { GAME_FOLDER } from "../../page/games.ts";
import { type Html, html } from "../../page/html.ts";
import { playgroundMarkup } from "../../playground/markup.ts";
import type { Game } from "./games.ts";
import { type Assets, layout } from "./layout.ts";
import type { Lesson, Shown } from "./lesson.ts";

/** What the home page opens on: the last row filling the gap that a move has left, at a step where every value is written. */
const OPENING = { scenario: "lesson02-tables", moment: "B's third row-delete" };
const GAME_LESSON = "15-debug-a-game.html";

const scenarioOptions = (lessons: Lesson[], selected?: string, withC = false): Html[] =>
  lessons
    .filter(({ scenarios }) => scenarios.length)
    .map(({ number, title, page, scenarios, inC }) => {
      const option = ({ name, title: label, traces, expected }: Shown): Html =>
        html`<option value="${name}" data-lesson="${page}" data-traces="${traces}" data-builds="${Object.keys(expected).join(" ")}"${name === selected && " selected"}>${label}</option>`;
      return html`<optgroup label="${number}. ${title}">${scenarios.map(option)}${withC && inC?.scenarios.map((each) => option({ ...each, title: `${each.title}, in C` }))}</optgroup>`;
    });

const gameOptions = (games: Game[]): Html =>
  html`<optgroup label="Games">${games.map(({ name, title, project }) => html`<option value="${GAME_FOLDER + name}">${title}${project.language === "c" && ", in C"}</option>`)}</optgroup>`;

function gamesSection(games: Game[], lesson: Lesson | undefined): Html {
  const card = ({ name, title, summary }: Game): Html =>
    html`<li><a class="card" href="playground.html?start=${GAME_FOLDER + name}">
      <img src="${GAME_FOLDER + name}.png" alt="" width="640" height="400" loading="lazy">
      <h3>${title}</h3><p>${summary}</p>
    </a></li>`;
  return html`<section class="games" aria-labelledby="games">
      <h2 id="games">Play the game, go back, click on what is wrong</h2>
      <p class="lead">A raylib game runs here as it is. Play it, scrub back to the frame where it went wrong, and click
        the thing on the screen. You arrive at its entity, the system that drew it, and the write that put it there.</p>
      <ul>${games.map(card)}</ul>
      <a class="button primary" href="${lesson?.page}">Find the bug in ${games[0]?.title}</a>
    </section>`;
}

export function homePage(lessons: Lesson[], games: Game[], assets: Assets): string {
  const description =
    "Step through small flecs programs in C or C++, and see every table move, observer call and queued command.";
  const first = lessons.flatMap(({ scenarios }) => scenarios).find(({ name }) => name === OPENING.scenario);
  const gameLesson = lessons.find(({ page }) => page === GAME_LESSON);
  const card = ({ number, page, title, summary }: Lesson): Html =>
    html`<li><a class="card" href="${page}"><span class="number">${number}</span><h3>${title}</h3><p>${summary}</p></a></li>`;
  const content = html`
    <section class="hero">
      <div>
        <h1>See what your ECS just did.</h1>
        <p class="lead">${description} It runs in your browser, on an independent engine that is
          <a href="#about">checked against flecs</a>.</p>
      </div>
      <p class="actions">
        <a class="button primary" href="${lessons[0]?.page}">Start the course</a>
        <a class="button" href="${gameLesson?.page}">Debug a game</a>
        <a class="button" href="playground.html">Paste your own code</a>
      </p>
    </section>
    <section class="demo" aria-label="Debugger">
      <div class="picker">
        <label for="scenario">Scenario</label>
        <select id="scenario" autocomplete="off">${scenarioOptions(lessons, OPENING.scenario)}</select>
        <a id="scenario-lesson" href="#lessons">Read its lesson</a>
      </div>
      <flecs-debugger id="debugger" label="${first?.title}" traces="${first?.traces}" step="${OPENING.moment}" playground="playground.html" eager><pre>${first?.source}</pre></flecs-debugger>
    </section>
    ${gamesSection(games, gameLesson)}
    <section class="contents" aria-labelledby="lessons">
      <h2 id="lessons">Fifteen short lessons</h2>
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
        <h3>Builds of flecs</h3>
        ${BUILDS.map((build) => html`<p>${describeBuild(build)}${build === DEFAULT_BUILD && " It is the default here."}</p>`)}
      </div>
      <div>
        <h3>Ordinary programs</h3>
        <p>Every scenario is written for flecs itself. The engine runs most of C and C++, and names what it lacks.
          Nothing that you type is sent anywhere.</p>
      </div>
    </section>`;
  return layout(
    { kind: "home", title: "See what your ECS just did", description, content, traces: first?.traces },
    assets,
  );
}

export function lessonPage(lesson: Lesson, lessons: Lesson[], assets: Assets): string {
  const { number, title, summary, body } = lesson;
  const usual = lessons.find((each) => each.number === number) as Lesson;
  const [previous, next] = [-1, 1].map((offset) => lessons[lessons.indexOf(usual) + offset]);
  const edition = (language: Language, name: string, { page }: Lesson): Html =>
    html`<a href="${page}" data-language="${language}"${page === lesson.page && html` aria-current="page"`}>${name}</a>`;
  const step = (other: Lesson): Html =>
    html`<li><a href="${other.page}" title="${other.title}" aria-label="${other.number}. ${other.title}"${
      other === usual && html` aria-current="page"`
    }>${other.number}</a></li>`;
  const content = html`
    <header class="lesson-head">
      <div>
        <p class="eyebrow">Lesson ${number} of ${lessons.length}</p>
        <h1>${title}</h1>
        <p class="lead">${summary}</p>
      </div>
      <section>
        <nav aria-label="Lessons"><ol class="steps">${lessons.map(step)}</ol></nav>
        ${usual.inC && html`<nav class="languages" aria-label="Language">Programs in ${edition("cpp", "C++", usual)}${edition("c", "C", usual.inC)}</nav>`}
      </section>
    </header>
    ${body}
    <nav class="pager" aria-label="Previous and next">
      ${previous && html`<a rel="prev" href="${previous.page}"><span>Previous</span> ${previous.title}</a>`}
      <a rel="next" href="${next?.page ?? "playground.html"}"><span>Next</span> ${next?.title ?? "Try your own program"}</a>
    </nav>`;
  return layout({ kind: "lesson", title, description: summary, content, traces: lesson.scenarios[0]?.traces }, assets);
}

export function playgroundPage(lessons: Lesson[], games: Game[], assets: Assets): string {
  const content = playgroundMarkup([gameOptions(games), ...scenarioOptions(lessons, undefined, true)]);
  const description = "Paste a flecs program in C or C++, see why it behaves as it does, and send a link.";
  return layout({ kind: "playground", title: "Playground", description, content }, assets);
}
