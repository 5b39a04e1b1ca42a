// What a reader does in an embed is kept, and never mixed with what they do in another.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { encodeLink } from "../../web/editor/link.ts";
import { BATCHING, button, EMBED, holdRuns, pageOf, part, settled, stepOf, test } from "./debugger-host.ts";

const printing = (text) => `int main() { std::cout << "${text}"; }`;
const ONE = '<flecs-debugger eager src="program.cpp"></flecs-debugger>';
const ENDLESS = "int main() { for (;;) {} }";
const expectSource = (element, source) => expect(element).toHaveJSProperty("source", source);

async function edit(element, source) {
  await settled(element);
  await element.evaluate((each, text) => each.edit(text), source);
}

test("two embeds of one program each keep their own edit", async ({ page, host }) => {
  host.files["/"] = pageOf(ONE + ONE);
  await page.goto(host.url);
  const [first, second] = await page.locator("flecs-debugger").all();
  await edit(second, printing("second"));
  await page.reload();
  await expectSource(first, BATCHING);
  await edit(first, printing("first"));
  await page.reload();
  await expectSource(first, printing("first"));
  await expectSource(second, printing("second"));
});

test("iframes keep their edits apart, on one page and on two", async ({ page, host }) => {
  const frame = `<iframe src="${EMBED}frame.html?src=/program.cpp"></iframe>`;
  host.files["/a.html"] = host.files["/b.html"] = pageOf(frame + frame);
  const framed = (index) => page.frameLocator("iframe").nth(index).locator("flecs-debugger");
  await page.goto(`${host.url}a.html`);
  await edit(framed(0), printing("a"));
  await page.goto(`${host.url}b.html`);
  await expectSource(framed(0), BATCHING);
  await page.goto(`${host.url}a.html`);
  await expectSource(framed(0), printing("a"));
  await expectSource(framed(1), BATCHING);
});

test("two tabs each keep their edit, and a third can reach both", async ({ open, page, context, host }) => {
  const tab = async () => {
    const opened = await context.newPage();
    await opened.goto(host.url);
    await settled(opened.locator("flecs-debugger"));
    return opened.locator("flecs-debugger");
  };
  const first = await open();
  const second = await tab();
  await edit(first, printing("first"));
  await edit(second, printing("second"));
  await edit(second, printing("second, again"));
  await page.reload();
  await expectSource(first, printing("first"));

  const third = await tab();
  await expectSource(third, printing("second, again"));
  await button(third, "Other edit").click();
  await expectSource(third, printing("first"));
  await button(third, "Other edit").click();
  await expectSource(third, printing("second, again"));
});

test("Reset can be undone, even after a reload", async ({ open, page }) => {
  const element = await open();
  await edit(element, printing("mine"));
  await button(element, "Reset").click();
  await page.reload();
  await expectSource(element, BATCHING);
  await button(element, "Undo reset").click();
  await expect(part(element, "output")).toContainText("mine");
  await expect(button(element, "Undo reset")).toHaveCount(0);
});

test("edits that version 0.1 kept are found, and an indented program is dedented", async ({ page, host }) => {
  host.files["/program.cpp"] = "a";
  const inline = '<flecs-debugger eager id="x"><pre>\n  a\n    b\n  </pre></flecs-debugger>';
  host.files["/"] = pageOf(ONE + inline);
  host.files["/empty.html"] = pageOf("");
  await page.goto(`${host.url}empty.html`);
  await page.evaluate((source) => {
    // The keys end in that version's hash of "a", and of the text of the <pre>.
    const hash = (text) => [...text].reduce((sum, each) => (Math.imul(sum, 31) + each.charCodeAt(0)) >>> 0, 0);
    for (const key of ["#:2p", `#x:${hash("  a\n    b\n  ").toString(36)}`])
      localStorage.setItem(`flecs-debugger:/${key}`, JSON.stringify({ version: 1, source }));
  }, printing("old"));
  await page.goto(host.url);
  for (const element of await page.locator("flecs-debugger").all()) await expectSource(element, printing("old"));
  await expect(page.locator("#x")).toHaveJSProperty("original", "a\n  b\n");
});

test("a kept edit belongs to its program, and does not cover the next that a script sets", async ({ page, host }) => {
  host.files["/"] = pageOf(`<flecs-debugger keep-edits><pre>puts("one");</pre></flecs-debugger>`);
  await page.goto(host.url);
  const element = page.locator("flecs-debugger");
  await edit(element, printing("mine"));
  await element.evaluate((each, source) => Object.assign(each, { source }), printing("two"));
  await expectSource(element, printing("two"));
  await page.reload();
  await expectSource(element, printing("mine"));
});

test("an edit that storage refuses is marked as not saved", async ({ open, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const element = await open();
  await edit(element, printing("mine"));
  await expect(element.getByText("edited, not saved")).toBeVisible();
});

test("an exported page and a link to the frame page keep edits over a reload", async ({ page, host }, info) => {
  const file = info.outputPath("page.html");
  execFileSync(process.execPath, ["dist/lib/cli.js", "export", "-", "-o", file], { input: printing("theirs") });
  const link = await encodeLink({ source: printing("theirs"), build: "pre-fix", step: 0 });
  for (const url of [pathToFileURL(file).href, `${host.url}${EMBED.slice(1)}frame.html${link}`]) {
    await page.goto(url);
    const element = page.locator("flecs-debugger");
    await edit(element, printing("mine"));
    await page.reload();
    await expect(part(element, "output")).toContainText("mine");
    await button(element, "Reset").click();
    await expectSource(element, printing("theirs"));
  }
});

test("a kept edit that never ends can be reset, and does not hold up its neighbour", async ({ page, host }) => {
  host.files["/"] = pageOf(ONE + ONE);
  await holdRuns(page, ENDLESS);
  await page.goto(host.url);
  const [first, second] = await page.locator("flecs-debugger").all();
  await edit(first, ENDLESS);
  await page.reload();
  await expect(part(second, "output")).toContainText("END");
  await expect(part(first, "progress")).toBeVisible();
  await button(first, "Reset").click();
  await button(first, "Step forward").click();
  await expect.poll(() => stepOf(first)).toBe(1);
});
