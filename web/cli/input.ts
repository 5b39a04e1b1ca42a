import { createReadStream } from "node:fs";
import { decodeSource } from "../engine/decode.ts";
import { cannot, Failure } from "./failure.ts";

export const STDIN = "-";
/** Far above the engine's limits on source and output, which have their own messages. This one stops endless streams. */
const MAX_INPUT_BYTES = 64 * 2 ** 20;

async function readBytes(path: string, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STDIN ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES)
      throw new Failure(`cannot read ${name}: it is larger than ${MAX_INPUT_BYTES / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const readText = async (path: string, name = path): Promise<string> =>
  decodeSource(await readBytes(path, name).catch(cannot(`read ${name}`)));

export async function readSource(path: string, name: string): Promise<string> {
  const source = await readText(path, name);
  if (source.includes("\0")) {
    const line = source.slice(0, source.indexOf("\0")).split("\n").length;
    throw new Failure(`cannot read ${name}: it is not text, since line ${line} has a NUL byte`);
  }
  return source;
}
