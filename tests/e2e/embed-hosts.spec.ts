// The element inside somebody else's page: one with keyboard shortcuts, or one that a framework draws.
import { expect } from "@playwright/test";
import { BATCHING, button, currentStep, goTo, pageOf, part, settled, stepOf, test } from "./debugger-host.ts";

const assign = (element, values) =>
  element.evaluate(async (each, pairs) => {
    // Playwright's own arguments cannot hold undefined within a list.
    for (const [name, value] of pairs) each[name] = value === "(undefined)" ? undefined : value;
    await each.settled();
  }, Object.entries(values));
const read = (element, ...names) => element.evaluate((each, wanted) => wanted.map((name) => each[name]), names);

test("the host's shortcuts get only the keys that the debugger has no use for", async ({ open, page }) => {
  const element = await open(BATCHING, "", '<a href="#one" data-flecs-moment="end">link</a>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress"])
      document.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
  });
  await page.getByRole("link", { name: "link", exact: true }).press("ArrowRight");
  await element.locator(".debugger").press("ArrowRight");
  expect(await stepOf(element)).toBe(2);
  await page.keyboard.press("/");
  await element.locator(".sheet input[type=text]").pressSequentially("s/");
  await page.keyboard.press("Escape");
  await button(element, "Edit").click();
  await element.locator(".cm-content").click();
  await page.keyboard.press("End");
  await page.keyboard.type("// s?");
  await page.keyboard.press("ArrowRight");
  await expect(element.locator(".cm-content")).toContainText("// s?");
  expect(await page.evaluate(() => heard)).toEqual([]);

  await element.locator(".debugger").press("s");
  expect(await page.evaluate(() => heard)).toEqual(["keydown s", "keypress s"]);
});

test("files takes the attribute's text, and undefined takes a property's value back", async ({ open, host }) => {
  host.files["/h.h"] = "int seven() { return 7; }";
  const main = '#include "h.h"\nint main() { printf("%d", seven()); }';
  const element = await open(main, 'build="pre-fix" step="1"');
  await assign(element, { files: "h.h" });
  expect((await read(element, "trace"))[0].output).toBe("7");

  const given = {
    source: 'int main() { puts("a"); puts("b"); }',
    language: "c",
    files: { "x.h": "" },
    build: "post-fix",
    compare: true,
    compareWith: "pre-fix",
    observerOrder: "reverse",
    step: "end",
  };
  await assign(element, given);
  const names = [...Object.keys(given), "project", "bookmark"];
  await assign(element, Object.fromEntries(names.map((name) => [name, "(undefined)"])));
  expect(await read(element, ...Object.keys(given))).toEqual([
    main,
    "cpp",
    {},
    "pre-fix",
    false,
    "post-fix",
    "registration",
    0,
  ]);
});

test("a property that was never given a value can be set to nothing, as Vue does", async ({ open }) => {
  const element = await open();
  const project = { source: '#include "h.h"\nint main() { puts(WORD); }', files: { "h.h": '#define WORD "hi"' } };
  await assign(element, { project, source: null, files: "(undefined)", build: "", language: "", compareWith: "" });
  expect(await read(element, "project", "build")).toEqual([project, "post-fix"]);
});

test("changing build from compare leaves Compare, but changing it within Compare does not", async ({ open }) => {
  const element = await open(BATCHING, 'build="compare"');
  await assign(element, { build: "pre-fix" });
  expect(await read(element, "build", "compare")).toEqual(["pre-fix", false]);
  await assign(element, { compare: true, build: "post-fix" });
  expect(await read(element, "build", "compare")).toEqual(["post-fix", true]);
});

test("a bookmark counts when it is set before the element is defined", async ({ open, page, host }) => {
  const first = await open();
  await goTo(first, 30, "pre-fix");
  const [bookmark] = await read(first, "bookmark");
  host.files["/early.js"] = `document.querySelector("flecs-debugger").bookmark = ${JSON.stringify(bookmark)};`;
  host.files["/"] = pageOf('<flecs-debugger src="program.cpp"></flecs-debugger><script src="early.js"></script>');
  await page.reload();
  await settled(first);
  expect(await read(first, "step", "build")).toEqual([30, "pre-fix"]);
});

test("with remember, the reader comes back to the same moment after the author has saved the program", async ({
  open,
  page,
  host,
}) => {
  const element = await open(BATCHING, "remember");
  await goTo(element, "B's second OnRemove", "pre-fix");
  const [before, sentence] = [await currentStep(element), await part(element, "sentence").textContent()];
  const step = await stepOf(element);
  host.files["/program.cpp"] = BATCHING.replace("flecs::world world;", '$&\n    world.entity("Extra");');
  await page.reload();
  await settled(element);
  expect(await stepOf(element)).toBeGreaterThan(step);
  expect((await currentStep(element)).event).toBe(before.event);
  await expect(part(element, "sentence")).toHaveText(sentence);
});

test("when a hot reload rewrites the children, the debugger runs the new program", async ({ page, host }) => {
  host.files["/"] = pageOf('<flecs-debugger><pre>puts("old");</pre></flecs-debugger>');
  await page.goto(host.url);
  const element = page.locator("flecs-debugger");
  await expect(part(element, "output")).toContainText("old");
  await element.evaluate((each) => {
    each.querySelector("pre").firstChild.data = 'puts("new");';
  });
  await expect(part(element, "output")).toContainText("new");
});
