import { expect } from "@playwright/test";
import { BATCHING, button, currentStep, goTo, holdRuns, part, settled, stepOf, test } from "./debugger-host.ts";

async function replaceText(element, text) {
  await element.locator(".cm-content").focus();
  await element.page().keyboard.press("Control+a");
  await element.page().keyboard.insertText(text);
  await settled(element);
}

test("an edit runs again at the same place, survives a reload, and can be reset", async ({ open, page, host }) => {
  const element = await open(BATCHING, `step="C's first OnSet"`);
  expect(host.requests.filter((path) => path.includes("editor"))).toEqual([]);
  await button(element, "Edit").click();
  const edited = BATCHING.replaceAll("{50}", "{51}").replace("    auto a =", '    world.entity("New");\n$&');
  await replaceText(element, edited);
  expect(await currentStep(element)).toMatchObject({ kind: "observer", event: "OnSet", value: "{value: 51}" });

  await page.reload();
  await expect(part(element, "output")).toContainText("C OnSet(51)");
  await button(element, "Reset").click();
  await expect(part(element, "output")).toContainText("C OnSet(50)");
  await page.reload();
  await expect(part(element, "output")).toContainText("C OnSet(50)");
});

test("while the source has an error, the last good trace stays, marked as stale", async ({ open }) => {
  const element = await open(BATCHING, 'step="20"');
  await button(element, "Edit").click();
  await replaceText(element, BATCHING.replace("auto b = world", "auto b = wrold"));
  await expect(part(element, "stale")).toBeVisible();
  await expect(part(element, "diagnostic")).toContainText(/line 11, column 14.*wrold/);
  await expect(element.locator(".cm-lintRange-error")).toHaveText("wrold");
  await button(element, "Step forward").click();
  expect(await stepOf(element)).toBe(21);

  await replaceText(element, BATCHING);
  await expect(part(element, "stale")).toHaveCount(0);
  expect(await stepOf(element)).toBe(21);
});

test("Open in playground carries the edits, the build and the step", async ({ open, context }) => {
  const element = await open(BATCHING, 'build="pre-fix" step="30"');
  await button(element, "Edit").click();
  const edited = BATCHING.replaceAll("{50}", "{7}");
  await replaceText(element, edited);
  const opening = context.waitForEvent("page");
  await element.getByRole("link", { name: "Open in playground" }).click();
  const opened = (await opening).locator("flecs-debugger");
  await settled(opened);
  expect(await opened.evaluate(({ source, build, step }) => [source, build, step])).toEqual([edited, "pre-fix", 30]);
});

test("a program that is refused shows its line and column", async ({ open }) => {
  const element = await open("int main() {\n    int x = 1\n    return y;\n}\n");
  const [{ line, column, message }] = await element.evaluate(({ trace }) => trace.diagnostics);
  expect([2, 3]).toContain(line);
  await expect(part(element, "diagnostic")).toContainText(`Error at line ${line}, column ${column}:`);
  await expect(part(element, "sentence")).toContainText(message.replaceAll("`", ""));
  await expect(element.locator(".line.error")).toHaveAttribute("data-line", `${line}`);
});

test("an abort shows its line and column, and the steps before it can be viewed", async ({ open }) => {
  const element = await open(`struct P { int x; };
int main() {
    flecs::world world;
    world.entity("Ship");
    world.component<P>().on_add([](P&) {});
    world.component<P>().on_add([](P&) {});
}`);
  await expect(part(element, "diagnostic")).toContainText(/Aborted at line 6, column \d+:.*on_add/);
  await part(element, "diagnostic").click();
  expect(await currentStep(element)).toMatchObject({ kind: "abort", line: 6 });
  await element.locator('[data-line="5"]').click();
  await expect(part(element, "row").filter({ hasText: "Ship" })).toBeVisible();
});

test("a value that was never written is shown as uninitialised", async ({ open }) => {
  const element = await open(
    'struct P { int x; };\nint main() { flecs::world world; auto e = world.entity("E").add<P>(); std::cout << e.get<P>().x; }',
    'step="end"',
  );
  await expect(part(element, "value")).toHaveText("x: uninitialised");
  await expect(part(element, "diagnostic")).toContainText("Warning at line 2");
});

test("a long run shows progress and can be cancelled, and the next run is unaffected", async ({ open, page }) => {
  const endless = "int main() { for (;;) {} }";
  await holdRuns(page, endless);
  const element = await open();
  await element.evaluate((each, source) => {
    each.source = source;
  }, endless);
  await button(part(element, "progress"), "Cancel").click();
  await expect(part(element, "failure")).toContainText("cancelled");
  await element.evaluate((each) => {
    each.source = 'int main() { std::cout << "again"; }';
  });
  await expect(part(element, "output")).toContainText("again");
});

test("names, values, output and source stay text", async ({ open, host }) => {
  host.policy = "";
  const markup = "<img src=x onerror=alert(1)><b id=injected>";
  const element = await open(
    `struct Note { std::string text; }; // ${markup}
    int main() {
      flecs::world world;
      world.observer<Note>("${markup}!").event(flecs::OnSet).each([](Note& note) { std::cout << note.text << "\\n"; });
      auto e = world.entity("${markup}");
      world.defer([&] { e.set<Note>({"${markup}"}); });
    }`,
    `label="${markup}"`,
  );
  await goTo(element, "OnSet");
  await button(element, "Log").click();
  for (const name of ["source", "output", "row", "lane", "command", "sentence"])
    await expect(part(element, name).first()).toContainText(markup);
  for (const control of [button(element, "Why?"), button(element, "Observers")]) {
    await control.click();
    await expect(part(element, "answer")).toContainText(markup);
  }
  await element.getByRole("radio", { name: /Compare/ }).click();
  await expect(part(element, "compare-summary")).toContainText(markup);
  await expect(element.locator("img, #injected")).toHaveCount(0);
  expect(host.requests).not.toContain("/x");
});
