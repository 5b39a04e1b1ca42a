// Writes the index of a folder of headers to OUTPUT, as C, and the text of its part to the folder above OUTPUT's.
// Usage: index.mjs FOLDER OUTPUT [C_HEADER...], where the C headers declare what the [[value(...)]] attributes name.
import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readHeaders } from "./header.mjs";
import { writeSections } from "./sections.mjs";

const [folder, output, ...includes] = process.argv.slice(2);
const library = basename(output, ".c");
const lines = ["lang/lang.h", ...includes].map((path) => `#include "${path}"\n`);
try {
  const { source, part } = writeSections(library, readHeaders(folder));
  writeFileSync(join(dirname(output), "..", `library-${library}.txt`), part);
  writeFileSync(output, `// Generated from ${folder}.\n${lines.join("")}\n${source}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
