// The helpers that authors check their own pages with, and above all how they fail.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { folderHandler, type Server, send, serve } from "../../web/cli/server.ts";
import { LESSON, lessonOutput, ROOT } from "./support.ts";

const FILES = {
  "/lesson.cpp": readFileSync(LESSON, "utf8"),
  "/index.html": `<!doctype html><script type="module" src="flecs-debugger.js"></script>
    <flecs-debugger id="broken"><pre>int main() { nothing(); }</pre></flecs-debugger>
    <div style="height: 400vh"></div>
    <flecs-debugger id="batching" src="lesson.cpp">Loading</flecs-debugger>`,
  "/bare.html": "<!doctype html><flecs-debugger>Loading</flecs-debugger>",
};
let server: Server;

test.beforeAll(async () => {
  const embed = folderHandler(join(ROOT, "dist/embed"));
  server = await serve((path, response, request) =>
    FILES[path] ? send(response, 200, FILES[path], path) : embed(path, response, request),
  );
});
test.afterAll(() => server.close());

test("a few lines check calls, tables, values and output", async ({ page }) => {
  await page.goto(`${server.url}index.html`);
  const lesson = await findDebugger(page, "#batching");
  await lesson.expectObserverCalls(["B OnRemove(40)"], { entity: "B" });
  await lesson.expectOutput(lessonOutput("post-fix"), { through: "END" });

  await lesson.setBuild("pre-fix");
  const step = await lesson.goTo("B's first OnRemove");
  expect(await lesson.step()).toBe(step);
  await lesson.expectObserverCalls(["B OnRemove(50)", "B OnRemove(50)", "D OnRemove(50)"], { observer: "Removed" });
  await lesson.expectTables({ "[Foo]": ["A", "B", "C", "D"], "[name only]": [] });
  await lesson.expectValue("B", "Foo", 50);
  await lesson.expectOutput(["A OnAdd(40)"], { soFar: true });

  await lesson.goTo("end");
  await lesson.expectValue("B", "Foo", undefined);
});

test("a failed check says what differs", async ({ page }) => {
  await page.goto(`${server.url}index.html`);
  const lesson = await findDebugger(page, 1);
  await expect(
    lesson.expectObserverCalls(["C OnRemove(40)", "C OnAdd(50)", "C OnSet(50)"], { entity: "C" }),
  ).rejects.toThrow(
    "The observer calls differ (post-fix, at step 0):\n\n- expected\n+ actual\n@@ line 1\n  C OnRemove(40)\n- C OnAdd(50)\n+ C OnAdd(0)\n  C OnSet(50)",
  );
  await lesson.goTo("end");
  await expect(lesson.expectTables({ "[Foo]": ["A", "C"] })).rejects.toThrow("+ [name only] B, D");
  await expect(lesson.expectValue("C", "Foo", 40)).rejects.toThrow("- 40\n+ 50");
  await expect(lesson.expectValue("C", "Fo", undefined)).rejects.toThrow('no component called "Fo": did you mean Foo');
  await expect(lesson.expectOutput("A OnRemove(40)")).rejects.toThrow("+ A OnAdd(0)");
  await expect(lesson.goTo("B's second OnRemove")).rejects.toThrow("that happens only once");

  const broken = await findDebugger(page, page.locator("#broken"));
  await expect(broken.expectOutput("")).rejects.toThrow(/The scenario does not run: line 1: .*nothing/);
});

test("a claim that nothing happens fails if it names what does not exist", async ({ page }) => {
  await page.goto(`${server.url}index.html`);
  const lesson = await findDebugger(page, "#batching");
  await lesson.expectObserverCalls([], { entity: "D", event: "OnAdd", component: "Foo", soFar: true });
  for (const [options, message] of [
    [{ entity: "b" }, 'no entity called "b": did you mean B,'],
    [{ observer: "Remved" }, 'no observer called "Remved": did you mean Removed,'],
    [{ event: "OnRemoved" }, 'no event called "OnRemoved": did you mean OnRemove,'],
    [{ component: "Fooo" }, 'no component called "Fooo": did you mean Foo'],
    [{ sofar: true }, 'no option called "sofar": did you mean soFar,'],
  ])
    await expect(lesson.expectObserverCalls([], options)).rejects.toThrow(message);
  await expect(lesson.expectTables({ "[Fo]": [] })).rejects.toThrow('no component called "Fo"');
  await expect(lesson.expectValue("Bee", "Foo", undefined)).rejects.toThrow('no entity called "Bee": did you mean B,');
});

test("the observer calls of a long run are those of all of it, not of the part on screen", async ({ page }) => {
  await page.goto(`${server.url}index.html`);
  const lesson = await findDebugger(page, "#batching");
  await lesson.open(`struct Hp { int n; };
    int main() {
      flecs::world world;
      world.observer<Hp>("Died").event(flecs::OnRemove).each([](Hp&) {});
      auto orc = world.entity("Orc").set<Hp>({0});
      for (int frame = 0; frame < 400; frame++) {
        for (int n = 0; n < 200; n++) orc.set<Hp>({n});
        world.progress();
      }
      orc.remove<Hp>();
    }`);
  expect((await lesson.trace()).outline).toBeDefined();
  await lesson.expectObserverCalls(["Orc OnRemove(199)"]);
});

test("a debugger that is missing, or never starts, is named as the cause", async ({ page }) => {
  await page.goto(`${server.url}bare.html`);
  await expect(findDebugger(page, 0, { timeout: 300 })).rejects.toThrow("does the page load flecs-debugger.js?");
  await expect(findDebugger(page, 1, { timeout: 300 })).rejects.toThrow("but found 0");
});
