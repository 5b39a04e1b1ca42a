import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { api, page } from "../../../engine/library/describe/describe.mjs";

const signatures = (scope, name) =>
  api.filter((item) => item.scope === scope && item.name === name).map((item) => item.signature);

test("docs/supported.md is current; `node engine/library/describe/describe.mjs --write` updates it", () => {
  expect(readFileSync("docs/supported.md", "utf8")).toBe(page);
});

test("a family of overloads is spelt out, with the class in place of Self", () => {
  expect(signatures("flecs::entity", "add")).toEqual(
    expect.arrayContaining([
      "template<class T> const entity &add() const",
      "const entity &add(entity_t first, entity_t second) const",
    ]),
  );
  expect(signatures("flecs::entity_view", "get")).toContain("template<class T> const T &get() const");
});

test("no item shows a body, an attribute or an internal name", () => {
  const leaks = api.filter((item) => !item.name || /\[\[|\breturn\b|__|requires/.test(item.name + item.signature));
  expect(leaks).toEqual([]);
});
