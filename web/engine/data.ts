// Data files, as bytes for the engine and as JSON for whatever stores a project.
import type { DataFile } from "./trace.ts";

/** A data file as a project holds it. */
export type StoredFile = Exclude<DataFile, Uint8Array>;

/** Undefined for what is no data file. */
export function bytesOf(file: DataFile): Uint8Array | undefined {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (!isDataFile(file)) return undefined;
  const binary = atob(file.base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

export const isDataFile = (file: DataFile): boolean =>
  ArrayBuffer.isView(file) ||
  typeof file === "string" ||
  (typeof file?.base64 === "string" && /^[A-Za-z\d+/]*={0,2}$/.test(file.base64) && file.base64.length % 4 === 0);

/** Text stays text, which makes for shorter links. */
export function storedFile(file: DataFile): StoredFile {
  if (!ArrayBuffer.isView(file)) return file;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(file);
  } catch {
    return { base64: btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join("")) };
  }
}
