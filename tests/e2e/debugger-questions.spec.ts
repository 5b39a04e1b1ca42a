import { expect } from "@playwright/test";
import { BATCHING, button, currentStep, goTo, lesson, part, settled, test } from "./debugger-host.ts";

const WRITERS = lesson("lesson11-write-what-they-observe");

test("why WatchHealth saw 100 and then 50", async ({ open }) => {
  const element = await open(WRITERS);
  await button(element, "Why: WatchHealth sees 100").click();
  const lead = part(element, "answer").locator(".lead");
  await expect(lead).toContainText(/WatchHealth gets OnSet\(100\).*DefaultHealth/);
  await button(element, "Why: WatchHealth sees 50").click();
  await expect(lead).toContainText(/WatchHealth gets OnSet\(50\).*main on line 26/);

  await button(element, "The history of A’s Health").click();
  await expect(part(element, "write")).toHaveText([
    /^0\s*overwritten/,
    /^100\s*overwritten.*DefaultHealth/,
    /^50\s*current.*main/,
  ]);
});

test("why StartsMoving was not called", async ({ open }) => {
  const element = await open(lesson("lesson11-order"));
  await button(element, "Observers").click();
  await element.getByLabel("Observer", { exact: true }).selectOption({ label: "StartsMoving · 1 call" });
  await expect(part(element, "check").first()).toContainText(/not called.*Ship has no Velocity/);

  const operation = element.getByLabel("Operation");
  const choose = async (line) =>
    operation.selectOption({
      label: await operation
        .locator("option", { hasText: `line ${line}` })
        .first()
        .innerText(),
    });
  await choose(34);
  await expect(part(element, "verdict")).toContainText(/not called.*Ship has no Velocity/);
  await choose(42);
  await expect(part(element, "verdict")).toContainText(/not called.*OnRemove/);
  await choose(38);
  await expect(part(element, "verdict")).toContainText(/^called/);
});

test("what became of B's set in each build", async ({ open }) => {
  const element = await open(BATCHING);
  await goTo(element, "B's queued set");
  const command = part(element, "command").filter({ hasText: "B.set<Foo>(50)" });
  await expect(command).toContainText("queued 50 · stored 40");
  await command.click();
  const fate = (build) => part(element, "fate").and(element.locator(`[data-build="${build}"]`));
  await expect(fate("post-fix")).toContainText(/ends B's batch.*takes Foo away again.*nobody sees it/);
  await expect(fate("pre-fix")).toContainText(/went to storage as it was queued.*OnRemove\(50\) twice/);

  await button(element, "Go there in pre-fix").click();
  await settled(element);
  await expect(element.getByRole("radio", { name: /pre-fix/ })).toBeChecked();
  expect(await currentStep(element)).toMatchObject({ kind: "command", operation: "set" });
});

test("why a is not alive although D has its index", async ({ open }) => {
  const element = await open(lesson("lesson01-id-reuse"));
  const reason = /A \(#\d+\) is not alive: it was deleted on line 21\. D \(#\d+ v1\) has index \d+ now/;
  await button(element, /^a is alive: 0/).click();
  await element.getByRole("tab", { name: "Entities" }).click();
  await expect(part(element, "slot").first()).toContainText(/v1\s*D/);
  await button(element, "was A").click();
  await expect(part(element, "answer")).toContainText(reason);

  await button(element, "Close").click();
  await button(element, "Why: a is alive: 0").click();
  await expect(part(element, "answer")).toContainText(reason);
});

test("Compare sums up each entity, and finds the first difference", async ({ open }) => {
  const element = await open(BATCHING);
  await element.getByRole("radio", { name: /Compare/ }).click();
  const summary = part(element, "compare-summary");
  await expect(summary.locator("[data-entity] code")).toHaveText([
    ...["OnAdd(40)", "OnRemove(40), OnAdd(0)"],
    ...["OnRemove(50), OnRemove(50)", "OnRemove(40)"],
    ...["OnAdd(50), OnSet(50)", "OnRemove(40), OnAdd(0), OnSet(50)"],
    ...["OnRemove(50)", "OnRemove(50)"],
  ]);
  await expect(summary.locator("[data-entity] .sign")).toHaveText(["≠", "≠", "≠", "="]);
  await button(element, "First difference").click();
  await expect(part(element, "difference").first().locator("[aria-current]")).toBeInViewport();
});

test("Compare says so when the builds agree", async ({ open }) => {
  const element = await open(lesson("lesson01-id-reuse"), 'build="compare"');
  await expect(part(element, "compare-verdict")).toContainText(/agree/);
  await expect(button(element, "First difference")).toHaveCount(0);
});

test("pitfalls link to their step, and the observer order can be reversed", async ({ open }) => {
  const element = await open(WRITERS);
  await button(element, /\d pitfalls/).click();
  await button(part(element, "pitfall").filter({ hasText: "ResetShield" }).first(), /^Go to step/).click();
  expect((await currentStep(element)).line).toBe(22);

  const order = /WatchShield sees 50.*ResetShield sees 50/;
  await expect(part(element, "output")).toContainText(order);
  await element.getByLabel("Reverse the observer order").check();
  await expect(part(element, "output")).not.toContainText(order);
  await button(element, /Observers reversed/).click();
  await expect(part(element, "output")).toContainText(order);
});
