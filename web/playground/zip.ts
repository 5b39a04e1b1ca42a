import { unzipSync, zipSync } from "fflate";
import { joined, nameOf } from "../project/paths.ts";

/** A project's sources take far less, even beside its pictures and sounds. */
const MAX_ZIP_BYTES = 256 * 2 ** 20;

export function zipOf(files: [path: string, bytes: Uint8Array][]): Blob {
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

type Zipped = Pick<File, "name" | "size" | "arrayBuffer">;

/** The files by their paths. Each is unpacked only when it is read. */
export async function filesInZip(zip: File): Promise<Map<string, Zipped>> {
  if (zip.size > MAX_ZIP_BYTES) throw new Error(`${zip.name} is too large. Unpack it, and use Open folder.`);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw new Error(`${zip.name} cannot be unpacked: ${(error as Error).message}.`);
    }
  };
  const files = new Map<string, Zipped>();
  unzip(({ name, originalSize: size }) => {
    const arrayBuffer = async (): Promise<ArrayBuffer> =>
      (unzip((entry) => entry.name === name)[name] as Uint8Array).slice().buffer;
    // macOS adds a folder with a shadow of each file.
    if (!name.endsWith("/") && !name.startsWith("__MACOSX/"))
      files.set(joined(name), { name: nameOf(name), size, arrayBuffer });
    return false;
  });
  return files;
}
