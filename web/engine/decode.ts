function utf16Order(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  // Without a byte order mark, source text still gives itself away: it starts with ASCII, whose other byte is 0.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

/** The text of a source file saved as UTF-8, UTF-16 or, failing those, Windows-1252. Drops a byte order mark. */
export function decodeSource(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Streamed, since Node's shortcut for whole buffers reads this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
