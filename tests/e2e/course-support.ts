// Serves the built site from a sub-path, and fails any test in which the page logs an error or asks another origin.
import { test as base, expect } from "@playwright/test";
import { folderHandler, serve } from "../../web/cli/server.ts";
import { axeViolations } from "./axe.ts";

export { lessons } from "../web/site/support.ts";

const SUB_PATH = "/some/where/";

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const files = folderHandler("dist/site");
      const server = await serve((path, ...rest) =>
        files(path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length - 1) : "/outside", ...rest),
      );
      await use(new URL(SUB_PATH, server.url).href);
      await server.close();
    },
    { scope: "worker" },
  ],
  // Smooth scrolling would only make each click wait.
  contextOptions: { reducedMotion: "reduce" },
  baseURL: ({ site }, use) => use(site),
  context: async ({ context, site }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => !request.url().startsWith(site) && faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** The texts of those elements in a debugger that a reader can see: in the window, not scrolled away, not covered. */
export const textsOnScreen = (element, selector) =>
  element.evaluate(({ shadowRoot }, wanted) => {
    const seen = (each) => {
      const { left, top, width, height } = each.getBoundingClientRect();
      return each.contains(shadowRoot.elementFromPoint(left + width / 2, top + height / 2));
    };
    return [...shadowRoot.querySelectorAll(wanted)].filter(seen).map((each) => each.textContent);
  }, selector);

/** Checks the page as it stands, wide and light, then narrow and dark. */
export async function expectAccessible(page) {
  for (const [width, colorScheme] of [
    [1280, "light"],
    [360, "dark"],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await axeViolations(page)).toEqual([]);
  }
}
