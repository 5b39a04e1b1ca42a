// Recorded traces spare a reader the engine, and are shown only for the source and the engine that made them.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { BATCHING, button, goTo, part, test } from "./debugger-host.ts";

const RECORDED = execFileSync(process.execPath, ["dist/lib/cli.js", "record", "-"], { input: BATCHING }).toString();
const TRACES = 'traces="program.traces.json"';
const engines = (host) => host.requests.filter((path) => /\.wasm$|worker/.test(path));

test("both builds, Compare and Why? need no engine, and an edit loads it", async ({ open, host }) => {
  host.files["/program.traces.json"] = RECORDED;
  const element = await open(BATCHING.replaceAll("\n", "\r\n"), TRACES);
  await goTo(element, "B's second OnRemove", "pre-fix");
  await button(element, "Why?").click();
  await expect(part(element, "answer")).toContainText("OnRemove");
  await expect(button(element, /\d pitfall/)).toBeVisible();
  await element.getByRole("radio", { name: /Compare/ }).click();
  await expect(part(element, "compare-summary")).toContainText("OnRemove(50), OnRemove(50)");
  expect(engines(host)).toEqual([]);

  await element.evaluate((each) => each.edit(each.source.replaceAll("{50}", "{51}")));
  await expect(part(element, "compare-summary")).toContainText("OnRemove(51), OnRemove(51)");
  expect(engines(host)).toHaveLength(2);
});

const forged = RECORDED.replaceAll("B OnRemove(40)", "B OnRemove(99)");
for (const [what, recording, source = BATCHING] of [
  ["another source", forged, BATCHING.replace("main()", "main( )")],
  ["another engine", forged.replace(/"engine":"\w+"/, '"engine":"0"')],
  ["a later format", forged.replace('"version":1', '"version":2')],
  ["a file that is cut short", forged.slice(0, -9)],
]) {
  test(`the traces of ${what} are not shown`, async ({ open, host }) => {
    host.files["/program.traces.json"] = recording;
    const element = await open(source, TRACES);
    await expect(part(element, "output")).toContainText("B OnRemove(40)");
    expect(engines(host)).toHaveLength(2);
  });
}
