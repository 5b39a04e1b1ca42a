import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";

export const printing = (text) => `std::cout << "${text}\\n";`;
export const editorOf = (page) => page.getByRole("textbox", { name: /Program source/ });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const expectSource = (page, source) => expect(page.locator("flecs-debugger")).toHaveJSProperty("source", source);

export async function open(page, fragment = "") {
  await page.goto(`playground.html${fragment}`);
  await expect(editorOf(page)).toBeVisible();
  return findDebugger(page);
}

export async function write(page, source) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}
