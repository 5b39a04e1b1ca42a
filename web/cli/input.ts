import { createReadStream } from "node:fs";
import { decodeSource, decodeText } from "../engine/decode.ts";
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

export const readText = (path: string, name = path): Promise<string> =>
  readBytes(path, name)
    .then(decodeText)
    .catch(cannot(`read ${name}`));

export const readSource = (path: string, name = path): Promise<string> =>
  readBytes(path, name)
    .then(decodeSource)
    .catch(cannot(`read ${name}`));
