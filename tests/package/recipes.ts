// The recipes of docs/embedding.md, word for word, and what a reader must be able to do in a site made by one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import markdownIt from "markdown-it";
import { ROOT } from "./support.ts";

const TOKENS = markdownIt().parse(readFileSync(join(ROOT, "docs/embedding.md"), "utf8"), {});

/** The fenced blocks between a heading and the next. */
export function blocksUnder(heading) {
  const isHeading = ({ type }) => type === "heading_open";
  const rest = TOKENS.slice(
    1 + TOKENS.findIndex((token, at) => isHeading(token) && TOKENS[at + 1].content === heading),
  );
  return rest.slice(0, rest.findIndex(isHeading)).filter(({ type }) => type === "fence");
}

/** The blocks whose first line is a comment with a file's name, by that name. */
export const filesUnder = (heading) =>
  Object.fromEntries(
    blocksUnder(heading).flatMap(({ content }) => {
      const [, name] = /^(?:\/\/|#) (\S+)\n/.exec(content) ?? [];
      return name ? [[name, content]] : [];
    }),
  );

export const LESSON_PAGE = blocksUnder("A first lesson")[0].content;
export const PROGRAM = readFileSync(join(ROOT, "scenarios/lesson10-batching.cpp"), "utf8");

/** `page` shows the lesson. `requests` are all that it has made. */
export async function expectWorkingLesson(page, requests) {
  const lesson = await findDebugger(page, "flecs-debugger");
  await page.getByRole("link", { name: "told twice" }).click();
  await lesson.expectObserverCalls(["A OnAdd(40)", "B OnRemove(50)", "B OnRemove(50)"], { soFar: true });
  await expect(page.locator("flecs-change ins")).toHaveCSS("display", "block");
  await page.reload();
  await expect(page.locator("[data-test=sentence]")).toContainText("OnRemove");
  expect(requests.filter((request) => request.endsWith(".wasm"))).toEqual([]);

  await page.getByRole("button", { name: "Run this change" }).click();
  await expect(page.locator("details pre")).toBeHidden();
  await page.getByText("Show the answer").click();
  await expect(page.locator("details pre")).toHaveText("D ends with 50");
  await expect(page.locator(".printed[aria-current]")).toHaveText("D ends with 50");

  // Key by key, since sites open their search on "/" or "s", and turn the page on an arrow.
  const address = page.url();
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText('puts("mine"); ');
  await page.keyboard.type("// s/?");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".cm-content")).toHaveText('puts("mine"); // s/?');
  await expect(page.locator(".cm-content")).toBeFocused();
  await lesson.expectOutput(["mine"]);
  expect(page.url()).toBe(address);
}

/** Follows a link, and expects the site's router to show the next page without loading it. */
export async function followClientSideLink(page, name) {
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  await page.getByRole("link", { name, exact: true }).first().click();
  await page.locator("flecs-debugger").first().waitFor();
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
}
