import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/** The text of a file in UTF-8, or in the encoding that its byte order mark names. An error's message is for the user. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not text, or is in an encoding such as Windows-1252. Save it as UTF-8");
  }
}

/** As `decodeText`, for a program's source, which has no NUL. */
export function decodeSource(bytes: Uint8Array): string {
  const source = decodeText(bytes);
  if (source.includes("\0"))
    throw new Error("it is not text, or is UTF-16 without a byte order mark. Save it as UTF-8");
  return source;
}
