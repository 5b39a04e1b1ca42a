// Follows every link of every lesson, and looks at what the reader then has on screen.
import { expect } from "@playwright/test";
import { editionsOf } from "../../web/site/generate/lesson.ts";
import { findMoment } from "../../web/trace/navigation/moments.ts";
import { entitiesOf } from "../../web/trace/record/subject.ts";
import { entityLabel } from "../../web/trace/state/labels.ts";
import { lessons, test, textsOnScreen } from "./course-support.ts";

const isQuestion = (view) => /^(why|pitfalls|observers|commands|systems|pipeline)/.test(view);

/** What must be on screen after a link: a selector, and a text that one of its elements holds. */
function subjectOf(trace, index, { flecsBuild, flecsView, flecsMoment }) {
  const step = trace.steps[index];
  if (flecsBuild === "compare") return ["[data-test=compare-verdict]", "differ"];
  if (isQuestion(flecsView)) return ["[data-test=answer]", ""];
  if (flecsView === "output") return [".printed[aria-current] [data-test=printed]", /"(.*)"/.exec(flecsMoment)[1]];
  if (flecsView === "queue") return [`[data-test=command]${"command" in step ? "[aria-current]" : ""}`, ""];
  if (step.kind === "delete" && flecsView === "entities") return ["[data-test=free-list]", `${step.entity}`];
  const entity = step.filledBy ?? entitiesOf(step)[0];
  // An entity that has just lost its last row is shown by its absence, which the sentence tells of.
  const dying = [step, trace.steps[index + 1]].some((each) => each?.kind === "delete" && each.entity === entity);
  if (dying) return ["[data-test=sentence]", entityLabel(trace, entity, index)];
  return [".state .entity", entity === undefined ? "" : entityLabel(trace, entity, index)];
}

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
    for (const lesson of lessons.flatMap(editionsOf)) {
      await page.goto(lesson.page);
      asked = false;
      for (const link of await page.locator(".moment").all()) {
        asked ||= isQuestion(await link.getAttribute("data-flecs-view"));
        const { data, id, text } = await link.evaluate(async (each) => {
          each.closest("details")?.setAttribute("open", "");
          each.scrollIntoView({ block: "center" });
          each.click();
          return { data: { ...each.dataset }, id: each.hash, text: each.textContent };
        });
        const element = page.locator(id);
        const trace = JSON.parse(
          await element.evaluate((each) => each.settled().then(() => JSON.stringify(each.trace))),
        );
        const { step } = findMoment(trace, data.flecsMoment);
        const [selector, subject] = subjectOf(trace, step, data);
        const message = `${lesson.page}: ${text}`;
        await expect(element, message).toHaveJSProperty("step", step);
        await expect.soft
          .poll(() => textsOnScreen(element, selector), { message, timeout: 3000, intervals: [20, 100] })
          .toContainEqual(expect.stringContaining(subject));
      }
    }
    expect(engines).toEqual([]);
  });
}

test("a link's subject is what its words name", async ({ page }) => {
  const printed = "[data-test=printed]";
  for (const [path, name, selector, texts] of [
    ["03-queries.html", "without<Frozen>()", printed, ["not", "  Rock", "  Ship", "  Sun"]],
    ["03-queries.html", "or_()", printed, ["or", "  Comet", "  Sun"]],
    ["03-queries.html", "A pointer parameter", printed, ["  Rock rests", "  Ship moves"]],
    ["06-prefabs.html", "a Turret for it too", ".node.touched", [expect.stringMatching(/Turret.*child of Swift/)]],
    ["08-deleting.html", "clear removes the name", "[data-test=sentence]", ["B loses its name."]],
    ["10-batching.html", "leaves its table", ".row.leaving", [expect.stringContaining("A")]],
    ["12-storage.html", "Enemy moves the ship", ".row.touched .cells > *", ["value: 1", "in sparse storage"]],
  ]) {
    await page.goto(path);
    const link = page.getByRole("link", { name, exact: true });
    await link.click();
    const element = page.locator(await link.getAttribute("href"));
    await expect.poll(() => textsOnScreen(element, selector), { message: name }).toEqual(expect.arrayContaining(texts));
  }
});
