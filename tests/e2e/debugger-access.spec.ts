import { expect } from "@playwright/test";
import { axeViolations } from "./axe.ts";
import { BATCHING, button, goTo, part, settled, test } from "./debugger-host.ts";

const RICH = BATCHING.replace(
  "    for (flecs::entity e : {a, b, c, d}) {",
  `    struct Hot { int low, high; };
    world.component<Hot>().add(flecs::Sparse);
    world.entity("Moon").child_of(world.entity("Earth")).add<Hot>();
$&`,
);

/** Opens each view and answer in turn, and calls `check` on it. */
async function tour(element, check) {
  const visit = async (control, shows) => {
    await control.click();
    await expect(shows.first()).toBeVisible();
    await check();
  };
  const tab = (name) => element.getByRole("tab", { name });
  const close = () => button(element, "Close").click();
  await goTo(element, "B's last move");
  await visit(button(element, "Log"), part(element, "log-entry"));
  await button(element, "Log").click();
  await visit(part(element, "command").nth(1), part(element, "fate").nth(1));
  await close();
  await visit(part(element, "value").first(), part(element, "write"));
  await button(element, "Watch").click();
  await visit(button(element, "Why?"), element.locator(".lead"));
  await visit(button(element, "Observers"), part(element, "check"));
  await visit(button(element, /pitfall/i), part(element, "pitfall"));
  await visit(button(element, "Keys and help"), element.locator("kbd"));
  await close();
  await visit(tab("Stack"), part(element, "local"));
  await goTo(element, "end");
  await visit(tab("Entities"), part(element, "slot"));
  await visit(tab("Sparse"), part(element, "sparse-set"));
  await visit(tab("Hierarchy"), part(element, "node"));
  await element.getByRole("radio", { name: /Compare/ }).click();
  await visit(button(element, "First difference"), part(element, "difference"));
  await element.getByRole("radio", { name: /pre-fix/ }).click();
  await element.evaluate((each) => {
    each.source = each.source.replace("flecs::world world;", "flecs::wrld world;");
  });
  await settled(element);
  await check();
  await visit(button(element, "Edit"), element.locator(".cm-content"));
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any view, ${colorScheme}`, async ({ open, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 1280, height: 1100 });
    await tour(await open(RICH), async () => expect(await axeViolations(page, { preload: false })).toEqual([]));
  });
}

test("nothing scrolls or spills sideways at 360 px", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const element = await open(RICH);
  await tour(element, async () => {
    const wide = await element.evaluate(({ shadowRoot }) =>
      [
        document.documentElement,
        ...shadowRoot.querySelectorAll(".debugger, .scroll, .cm-scroller, .header, .pane-head"),
      ]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.className || each.tagName),
    );
    expect(wide).toEqual([]);
  });
});

test("each step's sentence is announced", async ({ open }) => {
  const element = await open();
  const status = element.getByRole("status");
  await expect(status).toHaveAttribute("aria-live", "polite");
  const region = await status.elementHandle();
  for (const step of [1, 2, 3]) {
    await button(element, "Step forward").click();
    const text = await element.evaluate((each, index) => each.trace.steps[index].text, step);
    // The same element each time: a live region that is replaced says nothing.
    await expect.poll(() => region.textContent()).toBe(text.replaceAll("`", ""));
  }
  await expect(element.getByRole("slider", { name: "Step" })).toHaveAttribute("aria-valuetext", /^Step 3 of \d+$/);
});
