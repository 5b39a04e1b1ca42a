// Prints the index of a folder of headers, as C. Usage: index.mjs FOLDER ARRAY_NAME [C_HEADER...]
// The C headers declare what the folder's [[value(...)]] attributes name.
import { readHeaders } from "./header.mjs";
import { writeSections } from "./sections.mjs";

const [folder, name, ...includes] = process.argv.slice(2);
const lines = ["lang/lang.h", ...includes].map((path) => `#include "${path}"\n`);
try {
  const sections = writeSections(name, readHeaders(folder));
  process.stdout.write(`// Generated from ${folder}.\n${lines.join("")}\n${sections}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
