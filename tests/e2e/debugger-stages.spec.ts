import { expect } from "@playwright/test";
import { axeViolations } from "./axe.ts";
import { button, currentStep, goTo, part, scenario, test } from "./debugger-host.ts";

test("workers have their rows, their queues and their lanes", async ({ open, page }) => {
  const element = await open(scenario("lesson13-workers"));
  await goTo(element, "Truck4's queued add");
  await expect(part(element, "worker")).toHaveText([0, 0, 1, 2, 0, 1].map((worker) => `worker ${worker}`));
  await expect(part(element, "stage")).toHaveText([
    /stage 0\s*3 commands/,
    /stage 1\s*2 commands/,
    /stage 2\s*1 command/,
  ]);
  expect(await axeViolations(page)).toEqual([]);

  const boxOf = (band) => band.filter({ hasText: "Merge" }).boundingBox();
  const inLane = await boxOf(part(element, "stage-lane").nth(1).locator(".band"));
  expect(inLane.x).toBe((await boxOf(element.locator(".bands .in-merge").nth(1))).x);
  await part(element, "stage-lane").nth(1).getByText("Merge").click();
  expect(await currentStep(element)).toMatchObject({ kind: "merge", stage: 1 });
  await expect(part(element, "stage")).toHaveText([/1 of 3 · merged/, /2 of 3 · merging/, /3 of 3 · to come/]);
});

test("Why? says whose write won, and Pitfalls finds a race", async ({ open }) => {
  const claims = await open(scenario("lesson13-stages"));
  await goTo(claims, "Castle's last write");
  await button(claims, "Why?").click();
  await expect(part(claims, "answer")).toContainText("It wins over stage 0's 1");

  const mines = await open(scenario("lesson13-race"));
  await button(mines, /Pitfalls/).click();
  await expect(part(mines, "pitfall")).toContainText("Workers 0 and 1 of Collect both write total");
});
