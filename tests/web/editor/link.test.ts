import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeLink, encodeLink, MAX_LINK_BYTES } from "../../../web/editor/link.ts";

// As version 1 wrote it. Never change this text: links like it are in people's messages.
const VERSION_1 =
  "#v1.eJyrVirOLy1KTlWyUkrLSU0utrIqzy_KSVEAk9YxeYmlJfkKqQq2EAG91LySzJJKjRgl58S0wytjlDStY_KUdJSSSjNzUpSslAqKUnXTMiuUdJSKS1ILlKyMawFxfiEK";
const linkTo = (fields) => `#v1.${deflateSync(JSON.stringify(fields)).toString("base64url")}`;

test("a version 1 link is still read", async () => {
  expect(await decodeLink(VERSION_1)).toEqual({
    source: 'flecs::world world;\nauto e = world.entity("Café");\n',
    build: "pre-fix",
    step: 3,
  });
});

test.each([
  { source: "", build: "post-fix", step: 0 },
  { source: "\0\r\n\t\u00a0“😀”\ud800</script>", build: "pre-fix", step: 199999, compare: true, reverse: true },
  { source: Array.from({ length: 50000 }, (_, i) => `é${i * 7919}`).join(), build: "pre-fix", step: 1 },
])("a link gives back what went in, and needs no escaping: %#", async (shared) => {
  const link = await encodeLink(shared);
  expect(link).toMatch(/^#v1\.[\w-]+$/);
  expect(await decodeLink(link)).toEqual(shared);
});

test.each([
  [{ entity: 2 ** 32 + 7, world: 1, frame: 40, point: [0, 45] }, undefined],
  [{ frame: 40, point: [3, 4] }, undefined],
  [
    { entity: 7, frame: 40, point: ["3", -4] },
    { entity: 7, frame: 40 },
  ],
  [{ entity: "7", point: [3, 4] }, null],
  ["ship", null],
])("a link keeps what is sound of the selection %j", async (selection, kept = selection) => {
  const shared = await decodeLink(linkTo({ source: "", build: "post-fix", step: 0, selection }));
  expect(shared.selection ?? null).toEqual(kept);
});

test("a link that is cut short anywhere, or has a character changed, is called damaged", async () => {
  for (let at = 0; at < VERSION_1.length - 1; at++) {
    await expect(decodeLink(VERSION_1.slice(0, at))).rejects.toThrow("damaged");
  }
  await expect(decodeLink(`${VERSION_1.slice(0, 30)}_${VERSION_1.slice(31)}`)).rejects.toThrow("damaged");
});

test.each([
  null,
  { source: 1, build: "pre-fix", step: 0 },
  { source: "", build: "other", step: 0 },
  { source: "", build: "pre-fix", step: -1 },
  { source: "", build: "pre-fix", step: 0.5 },
])("a link with unsound fields is called damaged: %j", async (fields) => {
  await expect(decodeLink(linkTo(fields))).rejects.toThrow("damaged");
});

test("a link from a later version says so", async () => {
  await expect(decodeLink("#v4.any~thing")).rejects.toThrow("newer version");
});

test("an oversized link is neither made nor unpacked", async () => {
  const shared = { source: " ".repeat(MAX_LINK_BYTES), build: "pre-fix", step: 0 };
  await expect(encodeLink(shared)).rejects.toThrow("too large");
  await expect(decodeLink(linkTo(shared))).rejects.toThrow("too large");
});
