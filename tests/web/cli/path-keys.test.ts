import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { keyOf, pathOf } from "../../../web/cli/path-keys.ts";
import { folderOf, joined } from "../../../web/project/paths.ts";

test.each([
  ["\\\\wsl$\\Ubuntu\\home\\me\\game", win32],
  ["\\\\server\\my share\\100%\\game", win32],
  ["C:\\Users\\me\\game", win32],
  ["/home/me/100%/game", posix],
])("a header is found from a source file in %s", (folder, platform) => {
  const main = keyOf(platform.join(folder, "src", "main.c"), platform);
  const header = joined(folderOf(main), "../include/ship.h");
  expect(pathOf(header, platform)).toBe(platform.join(folder, "include", "ship.h"));
});
