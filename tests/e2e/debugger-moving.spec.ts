import { expect } from "@playwright/test";
import { BATCHING, button, currentStep, goTo, lesson, part, scenario, settled, stepOf, test } from "./debugger-host.ts";

const rowsOf = (element, label) => element.locator(`[data-label="${label}"] [data-test=row] b`);

test("the switcher names both commits, and keeps the reader's place", async ({ open }) => {
  const element = await open();
  await expect(element.getByRole("radiogroup")).toContainText(/pre-fix as in v4.1.6.*post-fix after 9062901/);
  await goTo(element, "B's first OnRemove");
  const before = await stepOf(element);
  await expect(part(element, "sentence")).toContainText("40");

  await element.getByRole("radio", { name: /pre-fix/ }).click();
  await expect(part(element, "sentence")).toContainText("50");
  expect(await currentStep(element)).toMatchObject({ kind: "observer", event: "OnRemove" });
  await expect(button(element, /^B OnRemove\(50\)/)).toHaveCount(2);

  await element.getByRole("radio", { name: /post-fix/ }).click();
  await settled(element);
  expect(await stepOf(element)).toBe(before);
});

test("a row slides to its new table, and the last row into the gap", async ({ open, page }) => {
  const element = await open();
  const sliding = () =>
    element.evaluate(async (each) => {
      for (const animation of each.shadowRoot.getAnimations()) animation.finish();
      each.step += 1;
      await each.settled();
      return each.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.entity);
    });
  const move = await element.evaluate(({ trace }) => trace.steps.findIndex((step) => step.filledBy) - 1);
  await goTo(element, move - 1);
  await expect(rowsOf(element, "[Foo]")).toHaveText(["A", "B", "C", "D"]);
  expect(await sliding()).toContain("A");
  await expect(rowsOf(element, "[name only]")).toHaveText(["A"]);
  await expect(element.getByText("old row", { exact: true })).toBeVisible();
  expect(await sliding()).toContain("D");
  await expect(rowsOf(element, "[Foo]")).toHaveText(["D", "B", "C"]);
  await expect(element.getByText("fills the gap", { exact: true })).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await goTo(element, move - 1);
  expect(await sliding()).toEqual([]);
});

test("source lines, output lines and timeline marks go to their step", async ({ open, page }) => {
  const element = await open();
  await element.locator('[data-line="12"]').click();
  expect(await currentStep(element)).toMatchObject({ kind: "statement", line: 12 });
  await expect(part(element, "source").locator("[aria-current]")).toHaveAttribute("data-line", "12");

  await button(element, /^C OnSet\(50\)/).click();
  expect(await currentStep(element)).toMatchObject({ kind: "output", line: 19 });

  const marks = part(element, "lane").nth(1).locator("path.k-observer");
  await marks.scrollIntoViewIfNeeded();
  const box = await marks.boundingBox();
  await page.mouse.click(box.x + 4, box.y + box.height / 2);
  expect(await currentStep(element)).toMatchObject({ kind: "observer", name: "Removed", line: 26 });
  await expect(element.locator(".band.in-system")).toHaveCount(4);
});

test("every move has a key, and none scrolls the host page", async ({ open, page, host }) => {
  host.files["/page.css"] = "main { padding: 300px 0 3000px }";
  const element = await open();
  await page.evaluate(() => scrollTo(0, 320));
  await element.evaluate((each) => each.focus({ preventScroll: true }));
  const press = async (key) => {
    await page.keyboard.press(key);
    return currentStep(element);
  };
  await press("ArrowRight");
  await press("ArrowRight");
  await press("ArrowLeft");
  expect(await stepOf(element)).toBe(1);
  const call = await press("n");
  expect(call).toMatchObject({ kind: "observer", event: "OnRemove" });
  expect((await press("i")).depth).toBe(call.depth + 1);
  expect((await press("u")).depth).toBeLessThanOrEqual(call.depth);
  expect(await press("Shift+N")).toEqual(call);
  expect((await press("o")).depth).toBeLessThanOrEqual(call.depth);
  await press("End");
  expect(await element.evaluate((each) => each.trace.steps.length - each.step)).toBe(1);
  await press("Home");
  await press("Space");
  await expect.poll(() => stepOf(element)).toBeGreaterThan(1);
  await press("Space");
  await expect(button(element, "Play")).toBeVisible();

  await part(element, "source").evaluate((list) => list.focus({ preventScroll: true }));
  for (const key of ["PageDown", "PageDown", "PageDown", "Home", "ArrowDown", "ArrowDown", "ArrowDown"])
    await press(key);
  expect(await press("Enter")).toMatchObject({ kind: "statement", line: 11 });

  // The focused row leaves with the step, and the keys must still reach the debugger.
  await press("End");
  await part(element, "value")
    .first()
    .evaluate((value) => value.focus({ preventScroll: true }));
  for (const key of ["Home", "PageDown", "ArrowDown", "End", "w", "Escape", "ArrowUp"]) await press(key);
  expect(await stepOf(element)).toBeGreaterThan(0);
  expect(await page.evaluate(() => scrollY)).toBe(320);
});

test("a watch jumps between a value's changes, and survives a change of build", async ({ open, page }) => {
  const element = await open(BATCHING, 'step="line 15"');
  await part(element.locator("[data-test=row][data-entity=C]"), "value").click();
  await button(element, "Watch").click();
  const watch = part(element, "watch");
  await expect(watch).toHaveText("C.Foo: 40");
  for (const value of ["absent", "0", "50"]) {
    await page.keyboard.press("]");
    await expect(watch).toHaveText(`C.Foo: ${value}`);
  }
  await button(element, "Previous change").click();
  await expect(watch).toHaveText("C.Foo: 0");
  await goTo(element, "end", "pre-fix");
  await expect(watch).toHaveText("C.Foo: 50");
});

test("the log folds, and filters by entity, component and kind", async ({ open }) => {
  const element = await open(lesson("lesson11-order"));
  await button(element, "Log").click();
  const entries = part(element, "log-entry");
  await button(element, "Fold all").click();
  await expect(element.locator("[data-test=log-entry] .k-move")).toHaveCount(0);
  await button(element, "Unfold all").click();
  await element.getByLabel("Filter by kind").selectOption("hook");
  await expect(entries).toHaveCount(6);
  await element.getByLabel("Filter by entity").selectOption("Rock");
  await expect(entries).toHaveText([/on_add/, /on_remove/]);
  await entries.last().getByRole("button").click();
  expect(await currentStep(element)).toMatchObject({ kind: "hook", name: "on_remove" });
  await element.getByLabel("Filter by component").selectOption("Velocity");
  await expect(entries).toHaveCount(0);
});

test("a view appears only if the program uses it, and built-ins only when asked for", async ({ open }) => {
  let element = await open(lesson("lesson01-id-reuse"), 'step="line 21"');
  await expect(element.getByRole("tab")).toHaveText(["Tables", "Entities", "Stack"]);
  await expect(element.getByText("Queue", { exact: true })).toHaveCount(0);
  await expect(part(element, "row")).toHaveCount(3);
  await element.getByLabel("Built-ins").check();
  expect(await part(element, "row").count()).toBeGreaterThan(3);
  await element.getByLabel("Built-ins").uncheck();
  await element.getByRole("tab", { name: "Stack" }).click();
  await expect(part(element, "local").locator("code")).toHaveText(["world", "a", "b", "c"]);
  await element.getByRole("tab", { name: "Entities" }).click();
  await goTo(element, "A's delete");
  await expect(part(element, "free-list")).toContainText(/#\d+ v1/);

  element = await open(
    `struct Hot { int value; };
    int main() {
      flecs::world world;
      world.component<Hot>().add(flecs::Sparse);
      world.entity("Moon").child_of(world.entity("Earth")).set<Hot>({7});
    }`,
    'step="end" view="sparse"',
  );
  await expect(part(element, "sparse-set")).toContainText(/Hot.*Moon.*7/);
  await element.getByRole("tab", { name: "Hierarchy" }).click();
  await expect(part(element, "node").locator("b")).toHaveText(["Earth", "Moon"]);
  await expect(part(element, "output")).toHaveCount(0);

  element = await open(scenario("lesson07-phases"));
  await expect(element.locator(".band.in-frame").first()).toBeVisible();
});

test("a short source fills its pane at once, and is then drawn whole for the browser to search", async ({
  open,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("flecs-ready", ({ target }) =>
      requestAnimationFrame(() => {
        const box = target.shadowRoot.querySelector("[data-test=source]");
        const last = [...box.querySelectorAll(".line")].at(-1);
        window.blank ??= Math.max(box.getBoundingClientRect().bottom - last.getBoundingClientRect().bottom, 0);
      }),
    ),
  );
  const element = await open();
  await expect(part(element, "source").locator(".line")).toHaveCount(BATCHING.trimEnd().split("\n").length);
  expect(await page.evaluate("blank")).toBe(0);
});

test("long lists draw only what is in view, and reach their ends", async ({ open }) => {
  const element = await open(`struct N { int n; };
    int main() {
      flecs::world world;
      for (int i = 0; i < 2000; i++) { world.entity().set<N>({i}); std::cout << "made " << i << "\\n"; }
    }`);
  await button(element, "Log").click();
  await goTo(element, 'output "made 1999"');
  await expect(button(element, "made 1999")).toBeVisible();
  await expect(part(element, "log-entry").and(element.locator("[aria-current]"))).toContainText("made 1999");
  for (const name of ["row", "lane", "log-entry", "printed"])
    expect(await part(element, name).count()).toBeLessThan(60);

  const tables = element.getByRole("group", { name: "Tables" });
  // Scrolling by hand moves what is on screen by just that much, though rows come and go around it.
  const scrollUp = async (list, distance) => {
    const found = [];
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    list.scrollTop = list.scrollHeight / 2;
    await frame();
    for (let turn = 0; turn < 12; turn++) {
      const { top } = list.getBoundingClientRect();
      const row = [...list.querySelectorAll("[data-row]")].find((each) => each.getBoundingClientRect().top > top);
      const [selector, before] = [`[data-row="${row.dataset.row}"]`, row.getBoundingClientRect().top];
      list.scrollTop -= distance;
      await frame();
      found.push(Math.abs(list.querySelector(selector).getBoundingClientRect().top - before - distance));
    }
    return found;
  };
  expect(Math.max(...(await tables.evaluate(scrollUp, 90)))).toBeLessThan(2);
  // Whether a row wraps depends on the fonts. These are taller than the list expects in any font.
  await element.evaluate(({ shadowRoot }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".row[data-row] { min-height: 45px }");
    shadowRoot.adoptedStyleSheets.push(sheet);
  });
  for (const distance of [90, 170]) expect(Math.max(...(await tables.evaluate(scrollUp, distance)))).toBeLessThan(2);
  for (const [fraction, text] of [
    [0, "n: 0"],
    [1, "n: 1999"],
  ]) {
    await tables.evaluate((list, at) => list.scrollTo(0, at * list.scrollHeight), fraction);
    await expect(tables.getByText(text, { exact: true })).toBeInViewport();
  }
});
