// What each release stored, as its own pages wrote it, opens whole. Never change the files in released/.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, EMBED, pageOf, settled, test } from "./debugger-host.ts";

const frozen = (commit) => JSON.parse(readFileSync(`tests/e2e/released/${commit}.json`, "utf8"));

async function store(page, host, { localStorage, sessionStorage = {} }) {
  host.files["/empty.html"] = pageOf("");
  await page.goto(`${host.url}empty.html`);
  await page.evaluate(
    (areas) => {
      for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
    },
    { localStorage, sessionStorage },
  );
}

async function expectOpen(page, { project, build, step, output }) {
  const element = page.locator("flecs-debugger");
  await expect(element).toHaveJSProperty("project", project);
  await settled(element);
  expect(await element.evaluate((each) => [each.build, each.step, each.trace.output])).toEqual([build, step, output]);
}

for (const commit of ["6a852ba", "f338a79"]) {
  const { embeds, playground } = frozen(commit);
  const address = (host) => `${host.url}${EMBED.slice(1)}playground.html`;

  test(`the links of ${commit} open`, async ({ page, host }) => {
    for (const program of playground.programs) {
      await page.goto(address(host) + program.link);
      await expectOpen(page, program);
    }
  });

  test(`the drafts of ${commit} open, and Reset goes back to what they were made from`, async ({ page, host }) => {
    await store(page, host, playground);
    await page.goto(address(host));
    for (const program of playground.programs) {
      await button(page, "Drafts").click();
      await page.locator(".draft", { hasText: program.name }).click();
      await expectOpen(page, program);
      await button(page, "Reset").click();
      await expect(page.locator("flecs-debugger")).toHaveJSProperty("project", program.origin);
    }
  });

  test(`a tab of ${commit} whose draft is gone reloads with its program`, async ({ page, host }) => {
    await page.goto(address(host));
    await settled(page.locator("flecs-debugger"));
    await page.addInitScript((state) => history.replaceState(state, ""), playground.tabState);
    await page.reload();
    await expect(page.locator("flecs-debugger")).toHaveJSProperty("project", playground.programs.at(-1).project);
  });

  test(`the edits that ${commit} kept in embeds open, then and after a reload`, async ({ page, host }) => {
    Object.assign(host.files, embeds.files, { "/": pageOf(embeds.body) });
    await store(page, host, embeds);
    for (const visit of [() => page.goto(host.url), () => page.reload()]) {
      await visit();
      for (const [index, project] of embeds.projects.entries())
        await expect(page.locator("flecs-debugger").nth(index)).toHaveJSProperty("project", project);
    }
  });
}

test("another tab's edit, and one that Reset took away, are still there from f338a79", async ({ page, host }) => {
  const { embeds } = frozen("f338a79");
  Object.assign(host.files, embeds.files, { "/": pageOf(embeds.body) });
  await store(page, host, embeds);
  await page.goto(host.url);
  for (const [element, way, text] of [
    [page.locator("flecs-debugger").first(), "Other edit", "other tab"],
    [page.locator("#reset"), "Undo reset", "before Reset"],
  ]) {
    await button(element, way).click();
    expect(await element.evaluate(({ source }) => source)).toContain(text);
  }
});

test("edits of a program that its author has changed since are in History", async ({ page, host }) => {
  const element = page.locator("#lesson");
  const publish = (source) => {
    host.files["/"] = pageOf(`<flecs-debugger id="lesson"><pre>${source}</pre></flecs-debugger>`);
    return page.goto(host.url);
  };
  await store(page, host, { localStorage: { "flecs-debugger:/#lesson:2p": '{"version":1,"source":"int old;"}' } });
  await publish("int second;");
  await settled(element);
  await element.evaluate((each) => each.edit("int mine;"));
  await publish("int third;");
  await settled(element);
  await expect(element).toHaveJSProperty("source", "int third;");
  await expect(button(element, "Other edit")).toHaveCount(0);
  for (const [title, source] of [
    ["An earlier edit", "int old;"],
    ["Edited", "int mine;"],
  ]) {
    await button(element, "History").click();
    await element.locator(".version", { has: page.getByText(title, { exact: true }) }).click();
    await button(element, "Restore").click();
    await expect(element).toHaveJSProperty("source", source);
  }
  await button(element, "Reset").click();
  await expect(element).toHaveJSProperty("source", "int third;");
});
