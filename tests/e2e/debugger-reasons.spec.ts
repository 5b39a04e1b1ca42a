// The questions of tests/web/why/questions.test.ts, asked through the screens.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { axeViolations } from "./axe.ts";
import { button, goTo, part, settled, test } from "./debugger-host.ts";

const program = (name) => readFileSync(`tests/web/why/programs/${name}.cpp`, "utf8");
const choose = (element, menu, label) => element.getByLabel(menu, { exact: true }).selectOption({ label });
const inFrame = (element, frame) => element.getByLabel("Frame to ask about").fill(`${frame}`);
const edit = async (element, source) => {
  await element.evaluate((each, text) => Object.assign(each, { source: text }), source);
  await settled(element);
};
const chooseOperation = async (element, hasText) => {
  const menu = element.getByLabel("Operation");
  await menu.selectOption({ label: await menu.locator("option", { hasText }).last().innerText() });
};
const why = async (element, moment) => {
  await goTo(element, moment);
  if (!(await element.getByRole("dialog", { name: "Why this happens" }).count())) await button(element, "Why?").click();
  return part(element, "answer");
};

test("a small game: whom Move skips, the pipeline, and the tables", async ({ open }) => {
  const element = await open(program("small-game"));
  await button(element, "Systems").click();
  await choose(element, "System", "Move");
  await expect(part(element, "status")).toContainText("It visits 31 entities");
  await expect(part(element, "matched-tables")).toContainText("[Position, Velocity]1 row");
  for (const [entity, cause] of [
    ["Statue", "it has Frozen, which was added on line 23"],
    ["Ghost", "it is disabled"],
    ["Orc", "it is a prefab"],
    ["Orc3::Sword", "it has no Velocity"],
  ]) {
    await choose(element, "Entity", entity);
    await expect(part(element, "verdict")).toContainText(`Move skips ${entity} in frame 1: ${cause}`);
  }
  expect(await part(element, "term").evaluateAll((terms) => terms.map((term) => term.dataset.outcome))).toEqual([
    "passed",
    "failed",
    "passed",
  ]);
  await button(part(element, "visited"), "Player").click();
  await expect(part(element, "verdict")).toContainText("Move matches Player");

  await button(element, "Ask about the pipeline").click();
  await expect(element.locator(".stop")).toHaveText([
    /^PreUpdate/,
    /^Input32 entities/,
    /^OnUpdate.*the one made first runs first/,
    /^Move/,
    /^Collide/,
    /^Sync point.*Collide declares that it writes Damage, and Hurt reads it/,
    /^Hurtinactive.*No table has Health and Damage yet/,
    /^OnStore/,
    /^Render/,
    /^Merge/,
  ]);
  await inFrame(element, 6);
  await expect(part(element, "system").nth(3)).toContainText("Hurt2 entities");

  await expect(await why(element, "second Move")).toContainText("PreUpdate comes before OnUpdate");
  await expect(await why(element, "second Collide")).toContainText("Move was made first");
  await expect(await why(element, "first merge")).toContainText("Collide declares that it writes Damage");

  await button(element, "Close").click();
  await button(element, "Why so many?").click();
  await expect(part(element, "answer")).toContainText("30 differ only in their ChildOf target");

  await edit(element, program("small-game").replace(".write<Damage>()", ""));
  await button(element, "1 pitfall").click();
  await expect(part(element, "pitfall")).toContainText("Hurt sees Collide's Damage a frame late");
});

test("why Move skipped Enemy184, and the way to the cause", async ({ open, page }) => {
  const element = await open(program("300-enemies"));
  await button(element, "Systems").click();
  await choose(element, "System", "Move");
  await choose(element, "Entity", "Enemy184");
  await inFrame(element, 14);
  await expect(part(element, "verdict")).toContainText("it has Frozen, which Freeze queued on line 16 in frame 13");
  await button(part(element, "verdict"), /Go to step/).click();
  await expect(part(element, "sentence")).toContainText("Enemy184.add<Frozen> is queued");
  await expect(part(element, "verdict")).toContainText("Move skips Enemy184 in frame 14");

  const handle = await findDebugger(page);
  await handle.expectWhy({ ask: "match", query: "Move", entity: "Enemy184", frame: 14 }, false, "Freeze", /frame 13/);
  await expect(handle.expectWhy({ ask: "deleted", entity: "Enemy1" }, true)).rejects.toThrow("Enemy1 is not deleted");
});

test("in a long run, Systems speaks for a frame far outside the window", async ({ open }) => {
  const element = await open(program("300-enemies").replace("== 13", "== 113").replace("f < 20", "f < 120"));
  await button(element, "Systems").click();
  await choose(element, "System", "Move");
  await choose(element, "Entity", "Enemy184");
  await inFrame(element, 114);
  await expect(part(element, "verdict")).toContainText("Freeze queued on line 16 in frame 113");
  await expect(part(element, "scope")).toHaveCount(0);
  await button(part(element, "verdict"), /Go to step/).click();
  await expect(part(element, "sentence")).toContainText("Enemy184.add<Frozen> is queued");
});

test("an entity's panel lists the systems that match it, and those that nearly do", async ({ open }) => {
  const element = await open(program("small-game"));
  await goTo(element, "Statue's first mutate");
  await element.locator("button.entity", { hasText: "Statue" }).first().click();
  await expect(part(element, "matching")).toContainText("RenderInput");
  await expect(part(element, "nearly")).toContainText("Move: it has Frozen");
});

test("a write in place that HealthBar never hears", async ({ open }) => {
  const element = await open(program("write-in-place"));
  await button(element, "Observers").click();
  await expect(part(element, "answer")).toContainText(
    /Poison on line 10 and main on line 12.*raises no OnSet.*modified/,
  );
  await chooseOperation(element, "line 12");
  await expect(part(element, "verdict")).toContainText("raises no OnSet");
  await expect(part(element, "answer")).not.toContainText("yield_existing");
});

test("a deleted ship: whose call printed, why Scope is gone, and the dangling reference", async ({ open }) => {
  const element = await open(program("delete-a-ship"));
  await expect(await why(element, 'output "RightGun 20"')).toContainText("DropAmmo gets OnRemove(20) for RightGun");
  await expect(part(await why(element, "Scope's delete"), "deletion")).toContainText(
    /its parent RightGun.*its parent Ship.*line 21/,
  );
  await button(element, "Observers").click();
  await expect(element.getByLabel("Observer", { exact: true })).toContainText("DropAmmo · 3 calls");
  await button(element, "1 pitfall").click();
  await expect(part(element, "pitfall")).toContainText("A dangling reference ends the run");
});

test("two guns: why Drone is gone, and a watch that stays on its gun", async ({ open }) => {
  const element = await open(program("two-guns"));
  await expect(part(await why(element, "Drone's delete"), "deletion")).toContainText("ShipA, its OwnedBy target");
  await goTo(element, "ShipB::Gun's first mutate");
  await button(element, /The history of ShipB::Gun/).click();
  await button(element, "Watch").click();
  await edit(element, program("two-guns").replace("    auto a =", '    world.entity("Moon");\n    auto a ='));
  await expect(part(element, "watch")).toContainText("ShipB::Gun.Ammo: 19");
});

test("pitfalls: none for a sound observer, a loop, and values that depend on order and build", async ({ open }) => {
  const element = await open(program("sound-follow"));
  await button(element, "Pitfalls").click();
  await expect(part(element, "answer")).toContainText("None of the known pitfalls");
  await open(program("observers-loop"), 'view="pitfalls"');
  await expect(part(element, "pitfall")).toHaveText([/A and B trigger each other/]);
  await open(program("order-dependent"), 'view="pitfalls"');
  await expect(part(element, "pitfall")).toHaveText([/order of observers.*Health/, /between the builds.*Armor/]);
});

test("Compare shows a difference in a large value, and a late one", async ({ open }) => {
  const element = await open(program("large-component"));
  await element.getByRole("radio", { name: /Compare/ }).check();
  await expect(part(element, "compare-summary")).toContainText(/gold: 500.*gold: 0/);
  await edit(element, program("late-difference"));
  await expect(part(element, "compare-summary")).toContainText("(11 alike) OnRemove(89)");
  await expect(element).toContainText("in frame 12");
});

test("an or-chain, and an inherited component's remove", async ({ open }) => {
  const element = await open(program("or-observer"));
  await button(element, "Observers").click();
  await expect(part(element, "answer")).toContainText("Sword || Bow");
  await expect(part(element, "check").filter({ hasText: "Orc has neither Sword nor Bow" }).first()).toBeVisible();
  await edit(element, program("inherited-health"));
  await chooseOperation(element, "OrcA.remove");
  await expect(part(element, "answer")).toContainText("OrcA loses its override and inherits Health from OrcP again");
  await chooseOperation(element, "OrcB.remove");
  await expect(part(element, "verdict")).toContainText("OrcB owns no Health");
});

test("the history of a vector and of a large value, field by field", async ({ open }) => {
  const element = await open(program("value-history").replace("{{1,2}}", "{std::vector<int>(20, 1)}"));
  await why(element, "Hero's last mutate of Stats");
  await button(element, /The history of/).click();
  await expect(part(element, "write").locator(".written")).toHaveText([
    /./,
    /gold: 100/,
    "{…, gold: 70}",
    "{…, gold: 40}",
    "{…, gold: 10}",
  ]);
  await button(element, "Fields").click();
  await expect(part(element, "field").last()).toHaveText("gold10 was 40");

  await why(element, "Hero's last mutate of Inventory");
  await button(element, /The history of/).click();
  await expect(part(element, "write").filter({ hasText: "through a reference" })).toHaveCount(3);
  await button(element, "Fields").click();
  await expect(part(element, "field").last()).toHaveText("items[22]7");
});

test("every one of many operations can be chosen", async ({ open }) => {
  const element = await open(`struct Foo { int v; };
    int main() { flecs::world world;
      world.observer<Foo>("O").event(flecs::OnSet).each([](Foo&) {});
      auto e = world.entity("E");
      for (int i = 0; i < 2500; i++) e.set<Foo>({i}); }`);
  await button(element, "Observers").click();
  await choose(element, "Operation", "1,500 later…");
  await choose(element, "Operation", "500 later…");
  await chooseOperation(element, "(2499)");
  await expect(part(element, "verdict")).toContainText("E.set<Foo>(2499)");
  await element.getByLabel("Search the menu").fill("(7)");
  await chooseOperation(element, "(7)");
  await expect(part(element, "verdict")).toContainText("E.set<Foo>(7)");
});

for (const [colorScheme, width, height] of [
  ["light", 1280, 800],
  ["dark", 390, 844],
  ...(process.env.SCREENSHOTS
    ? [
        ["dark", 1280, 800],
        ["light", 390, 844],
      ]
    : []),
])
  test(`axe finds nothing in the new views, ${colorScheme} at ${width}`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const element = await open(program("small-game"), `theme="${colorScheme}"`);
    const check = async (name, ready) => {
      await expect(part(element, ready).first()).toBeVisible();
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}-${width}.png` });
      expect(await axeViolations(page)).toEqual([]);
    };
    await goTo(element, "fourth Move");
    await button(element, "Systems").click();
    await choose(element, "Entity", "Statue");
    await check("systems", "verdict");
    await button(element, "Ask about the pipeline").click();
    await check("pipeline", "merge");
    await why(element, "Orc0::Sword's delete");
    await check("deletion", "deletion");
    await button(element, "Close").click();
    await button(element, "Why so many?").click();
    await check("census", "family");
  });
