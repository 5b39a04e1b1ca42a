import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What axe-core finds in the page as it stands, a line for each element. */
export async function axeViolations(page: Page, options = {}) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate((all) => window.axe.run(all), { ...options, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
