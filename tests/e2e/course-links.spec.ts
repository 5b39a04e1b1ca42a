// Follows every link of every lesson, and looks at what the reader then has on screen.
import { expect } from "@playwright/test";
import { editionsOf } from "../../web/site/generate/lesson.ts";
import { findMoment } from "../../web/trace/navigation/moments.ts";
import { entitiesOf } from "../../web/trace/record/subject.ts";
import { queueAt } from "../../web/trace/state/commands.ts";
import { entityLabel } from "../../web/trace/state/labels.ts";
import { usesStages } from "../../web/trace/state/views.ts";
import { lessons, test, textsOnScreen } from "./course-support.ts";

const ANSWER_TITLES = {
  why: "Why this happens",
  pitfalls: "Pitfalls in this run",
  observers: "Why an observer fired",
  commands: "Every command",
  systems: "matches, and why",
  pipeline: "The pipeline",
};
const answerTitle = (view) => ANSWER_TITLES[view?.split(":")[0]];

/** What must be on screen after a link: a selector, and a text that one of its elements holds. */
function subjectOf({ trace, source }, index, { flecsBuild, flecsView, flecsMoment }) {
  const step = trace.steps[index];
  if (flecsBuild === "compare") return ["[data-test=compare-verdict]", "differ"];
  if (answerTitle(flecsView)) return ["[data-test=answer]", answerTitle(flecsView)];
  if (flecsView === "source") return ["[data-test=source] [aria-current]", source.split("\n")[step.line - 1].trim()];
  if (flecsView === "output") return [".printed[aria-current] [data-test=printed]", /"(.*)"/.exec(flecsMoment)[1]];
  if (flecsView === "queue") {
    // A step that concerns no entity is there for the command that was queued last.
    const { entity } = "entity" in step && step.kind !== "system" ? step : lastQueued(trace, index);
    return [`[data-test=command]${"command" in step ? "[aria-current]" : ""}`, entityLabel(trace, entity, index)];
  }
  if (step.kind === "delete" && flecsView === "entities") return ["[data-test=free-list]", `${step.entity}`];
  const entity = step.filledBy ?? entitiesOf(step)[0];
  if (entity === undefined) return ["[data-test=sentence]", step.text];
  // An entity that has just lost its last row is shown by its absence, which the sentence tells of.
  const dying = [step, trace.steps[index + 1]].some((each) => each?.kind === "delete" && each.entity === entity);
  return [dying ? "[data-test=sentence]" : ".state .entity", entityLabel(trace, entity, index)];
}

/** With several stages, the last that still waits; at the merge of one stage, the first of its own. */
function lastQueued(trace, index) {
  if (!usesStages(trace)) return trace.steps.slice(0, index).findLast(({ kind }) => kind === "enqueue");
  const [step, waiting] = [trace.steps[index], queueAt(trace, index)];
  return step.kind === "merge" ? waiting.find(({ stage }) => stage === step.stage) : waiting.at(-1);
}

/** Waits until the debugger has all that it needs, and has drawn it. */
const drawn = (element) =>
  element.evaluate(async (each) => {
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    // A link starts its debugger first, and only then moves it.
    await each.settled();
    await each.settled();
    do await painted();
    while (each.shadowRoot.querySelector("[aria-busy=true]"));
    for (const animation of each.shadowRoot.getAnimations()) animation.finish();
    await painted();
  });

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 390, height: 720 },
]) {
  test(`at ${viewport.width} px, every link shows its subject, and only a question loads the engine`, async ({
    page,
    context,
  }) => {
    test.slow();
    const engines = [];
    let asked = false;
    context.on("request", (request) => request.url().endsWith(".wasm") && !asked && engines.push(page.url()));
    await page.setViewportSize(viewport);
    // A game has no recording. course-game.spec.ts follows its links.
    for (const lesson of lessons.flatMap(editionsOf).filter(({ scenarios }) => scenarios.length)) {
      await page.goto(lesson.page);
      asked = false;
      const links = await page
        .locator(".moment")
        .evaluateAll((all) => all.map((each) => ({ data: { ...each.dataset }, text: each.textContent })));
      for (const [index, { data, text }] of links.entries()) {
        asked ||= Boolean(answerTitle(data.flecsView));
        // There are hundreds of links, and a locator would search every debugger's shadow tree for each.
        const element = await page.evaluateHandle((at) => {
          const link = document.querySelectorAll(".moment")[at];
          link.closest("details")?.setAttribute("open", "");
          link.scrollIntoView({ block: "center" });
          link.click();
          return document.querySelector(link.hash);
        }, index);
        await drawn(element);
        const shown = JSON.parse(
          await element.evaluate(({ trace, source, step }) => JSON.stringify({ trace, source, step })),
        );
        const { step } = findMoment(shown.trace, data.flecsMoment);
        const [selector, subject] = subjectOf(shown, step, data);
        const message = `${lesson.page}: ${text}`;
        expect(shown.step, message).toBe(step);
        expect(subject, message).not.toBe("");
        expect.soft(await textsOnScreen(element, selector), message).toContainEqual(expect.stringContaining(subject));
      }
    }
    expect(engines).toEqual([]);
  });
}

test("a link's subject is what its words name", async ({ page }) => {
  const printed = "[data-test=printed]";
  // The statement that the step is on, which may go on in the next line.
  const line = "[data-test=source] :is([aria-current], [aria-current] + .line)";
  for (const [path, name, selector, texts] of [
    ["03-queries.html", "without<Frozen>()", line, [expect.stringContaining(".without<Frozen>()")]],
    ["03-queries.html", "finds all but Comet", printed, ["not", "  Rock", "  Ship", "  Sun"]],
    ["03-queries.html", "or_()", line, [expect.stringContaining(".or_().with<Burning>()")]],
    ["03-queries.html", "either will do", printed, ["or", "  Comet", "  Sun"]],
    ["03-queries.html", "A pointer parameter", line, [expect.stringContaining("Velocity *v")]],
    ["01-entities.html", "gets the tag Networked", "[data-test=sentence]", [expect.stringMatching(/to .*Networked/)]],
    ["11-observers.html", "sets 100", ".row.touched .cells > *", ["value: 100"]],
    ["11-observers.html", "sets its own component", ".row.touched .cells > *", ["value: 100"]],
    ["06-prefabs.html", "a Turret for it too", ".node.touched", [expect.stringMatching(/Turret.*child of Swift/)]],
    ["08-deleting.html", "clear removes the name", "[data-test=sentence]", ["B loses its name."]],
    ["10-batching.html", "leaves its table", ".row.leaving", [expect.stringContaining("A")]],
    ["12-storage.html", "Enemy moves the ship", ".row.touched .cells > *", ["value: 1", "in sparse storage"]],
  ]) {
    await page.goto(path);
    const link = page.getByRole("link", { name, exact: true });
    await link.click();
    const element = page.locator(await link.getAttribute("href"));
    await drawn(element);
    expect(await textsOnScreen(element, selector), name).toEqual(expect.arrayContaining(texts));
  }
});
