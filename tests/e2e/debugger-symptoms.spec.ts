// From a symptom to its cause, through the screens: the questions of tests/web/why/values.test.ts.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { axeViolations } from "./axe.ts";
import { button, currentStep, goTo, part, settled, test } from "./debugger-host.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const program = (name) => readFileSync(`tests/web/why/programs/${name}`, "utf8");
const choose = (element, menu, label) => element.getByLabel(menu, { exact: true }).selectOption({ label });
const inFrame = (element, frame) => element.getByLabel("Frame to ask about").fill(`${frame}`);
const LONG = { timeout: 60_000 };

async function find(element, page, text) {
  if (!(await element.getByRole("dialog", { name: "Find" }).count())) await button(element, "Find or go to").click();
  await button(element, page).click();
  const box = part(element, "answer").getByRole("textbox");
  await box.fill(text);
  if (page === "By name") await part(element, "match").first().click();
  else await box.press("Enter");
}

const watch = (element, component) => button(part(element, "owned").filter({ hasText: component }), "Watch").click();

test("a NaN is found by its value, and followed back to the division", async ({ open, page }) => {
  test.slow();
  const element = await open(program("boss-goes-nan.cpp"));
  await find(element, "By value", "Helth.hp < 0");
  await expect(part(element, "mistake")).toContainText("did you mean Health", LONG);
  await find(element, "By value", "Health.hp < 0");
  await expect(part(element, "hit").first()).toContainText(/frame 421.*Boss's Health becomes -1/, LONG);
  await find(element, "By value", "isnan(Pos.x)");
  await expect(part(element, "hit")).toContainText([/frame 373.*Boss's Pos/], LONG);
  await button(element, "Next").click();
  await button(element, "How it was computed").click(LONG);
  await expect(part(element, "fault")).toHaveText("This divides 0 by 0.", LONG);
  await expect(part(element, "computation")).toHaveText(["Pos.x + Vel.x = 0 + nan", "-Pos.x / d = -0 / 0"]);
  await button(element, "d = 0").click();
  await expect(part(element, "computation").last()).toContainText("sqrt(Pos.x * Pos.x + Pos.y * Pos.y)");
  expect(await axeViolations(page)).toEqual([]);
  await button(element, "by Chase on line 27 in frame 373").click();
  await settled(element);
  expect(await currentStep(element)).toMatchObject({ kind: "statement", line: 27 });

  await button(element, "Pitfalls").click();
  await expect(part(element, "pitfall")).toContainText([/Boss's Vel.x becomes NaN/], LONG);
  await button(element, "Dismiss").click();
  await expect(part(element, "dismissed")).toContainText("1 pitfall dismissed");
  await expect(button(element, "Pitfalls")).toBeVisible();
});

test("one bad mob: the search, the plot, two watches, and an entity that is long gone", async ({ open, host }) => {
  test.slow();
  host.files["/page.css"] = "body { margin: 0 } h1 { margin: 0; height: 80px } flecs-debugger { height: 640px }";
  const element = await open(program("one-bad-mob.c"), 'language="c" fill');
  await find(element, "By value", "Health.hp < 0");
  await expect(part(element, "hit")).toContainText([/frame 333 · line 25.*made on line 42/], LONG);

  await goTo(element, "frame 450");
  await find(element, "By name", "Scout");
  await expect(part(element, "answer")).toContainText("Scout (#");
  await expect(part(element, "deletion")).toContainText("Script queued on line 22 in frame 100", LONG);

  await find(element, "By name", "Hero");
  await watch(element, "Health");
  await watch(element, "Buff");
  await expect(part(element, "watch")).toContainText(["Hero.Health: 100", "Hero.Buff: 9"]);
  await expect(part(element, "gap")).toHaveText("infinite in frames 300 to 309", LONG);
  for (const each of [part(element, "owned").last(), element.getByLabel("Frame", { exact: true })])
    await expect(each).toBeInViewport({ ratio: 1 });
  await part(element, "gap").click();
  await expect(part(element, "watch").first()).toContainText("inf", LONG);
});

test("who queued it: the life story, the summary and Why?", async ({ open }) => {
  const element = await open(program("who-queued-it.cpp"));
  await find(element, "By name", "Orc");
  await expect(part(element, "life")).toContainText([/frame 2 · Freeze · line 12/, /frame 3 · Sting · line 13/]);
  await part(element, "life").filter({ hasText: "Freeze" }).click();
  await button(element, "Why?").click();
  await expect(part(element, "answer")).toContainText("queued by system Freeze on line 12");
  await button(element, "Summary").click();
  await button(element, "1 moved by Freeze").click();
  await button(part(element, "counted"), "Orc").click();
  await expect(part(element, "owned")).toContainText(["Pos", "Frozen"]);
});

test("a breakpoint is set in the margin, and run to both ways", async ({ open, page }) => {
  const element = await open(program("write-into-a-vector.cpp"));
  await element.locator('[data-line="15"] .gutter').click();
  await button(element, "Run to a breakpoint").click();
  await expect.poll(() => currentStep(element)).toMatchObject({ kind: "statement", line: 15 });
  await element.getByLabel("Condition of the breakpoint on line 15").fill("sum == 84 && Inv.items[0] == 7");
  await goTo(element, "end");
  await button(element, "Run back to a breakpoint").click();
  await expect.poll(() => currentStep(element)).toMatchObject({ line: 15 });
  await button(element, "Run to a breakpoint").click();
  await expect(part(element, "breakpoints")).toContainText("No breakpoint is reached after this step.");
  expect(await axeViolations(page)).toEqual([]);

  await find(element, "By name", "C0");
  await part(element, "owned").locator(".value").click();
  await expect(part(element, "write")).toContainText([/-84, 7\].*frame 2 · line 15.*Trade/, /frame 4 · line 17.*Gift/]);

  await button(element, "Edit").click();
  await expect(element.locator(".cm-breakpoints")).toContainText("●");
  await element.evaluate((each) => Object.assign(each, { source: `// One more line.\n${each.source}` }));
  await expect(part(element, "breakpoints")).toContainText("line 16");
});

test("a get that misses a command, and entities by query", async ({ open, page }) => {
  const element = await open(program("read-before-the-merge.c"), 'language="c"');
  await goTo(element, "frame 2");
  await find(element, "By query", "Health, !Damage");
  await expect(part(element, "matching-entities")).toHaveText("Orc");
  await element.locator('[data-line="8"] .code').click();
  await button(element, "Why?").click();
  while (!(await currentStep(element)).text.includes("`const Damage *d")) await button(element, "Step forward").click();
  await expect(part(element, "read")).toContainText(/Attack queued on line 7 in frame 2, still waits.*before Apply/);
  await button(element, "Go to the merge").click();
  expect(await currentStep(element)).toMatchObject({ kind: "merge" });
  await goTo(element, "frame 3");
  await find(element, "By query", "Health, !Damage");
  await expect(part(element, "status")).toContainText("No entity matches at this step");
  await (await findDebugger(page)).expectWhy({ ask: "first", where: "Damage.n == 3" }, true, "Attack");
});

for (const [name, system, entity, frame, answer] of [
  ["removed-and-added-again", "Move", "B", 4, "Second added again on line 32"],
  ["second-world", "Client", undefined, 2, "Client runs in frame 2"],
  ["run-after-progress", "Physics", undefined, 2, "through run_pipeline"],
  ["ignores-group", "Nearby", "Far", 1, "iterated for the group Town only"],
  ["kind-of-timer", "Poison", "Orc", 1, "it has Health, which was added"],
  ["rate-count", "Think", undefined, 8, "every third frame. It last ran in frame 6"],
])
  test(`Systems, for ${name}`, async ({ open }) => {
    const element = await open(program(`${name}.cpp`));
    if (name === "second-world") await goTo(element, "frame 2");
    await button(element, "Systems").click();
    await choose(element, /^(System|Query)$/, system);
    await inFrame(element, frame);
    if (entity) await choose(element, "Entity", entity);
    await expect(part(element, entity ? "verdict" : "status")).toContainText(answer);
  });

test("the sound games have no pitfall, and Pipeline hands its frame on", async ({ open }) => {
  for (const name of ["sound-asteroids", "sound-platformer"]) {
    const element = await open(program(`${name}.cpp`));
    await button(element, "Pitfalls").click();
    await expect(part(element, "answer")).toContainText("None of the known pitfalls");
    await button(element, "Systems").click();
    await button(element, "Ask about the pipeline").click();
    await inFrame(element, 7);
    await button(part(element, "answer"), "Move").click();
    await expect(part(element, "status")).toContainText("Move runs in frame 7");
  }
});
