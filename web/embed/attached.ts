// The recorded input and the data files that the element's attributes give its program. Few programs have any.
import { storedFile } from "../engine/data.ts";
import { decodeSource } from "../engine/decode.ts";
import { type Project, readProject } from "../engine/project.ts";

export type Attached = Pick<Project, "input" | "data">;

/** Fetches a file by its path from the main one, and reads its bytes. */
type FetchBeside = <Content>(path: string, read: (bytes: Uint8Array) => Content) => Promise<Content>;

function writtenIn(json: string | null): Attached {
  try {
    const { input, data } = JSON.parse(json ?? "{}");
    const { source: _, ...attached } = readProject({ source: "", input, data }) as Project;
    return attached;
  } catch {
    throw new Error("The attribute attached must be JSON, with a project's input and data.");
  }
}

export async function attachedTo(host: Element, fetchBeside: FetchBeside): Promise<Attached> {
  const written = writtenIn(host.getAttribute("attached"));
  const inputPath = host.getAttribute("input");
  const dataPaths = host.getAttribute("data")?.match(/\S+/g) ?? [];
  const [input, ...data] = await Promise.all([
    inputPath ? fetchBeside(inputPath, decodeSource) : written.input,
    ...dataPaths.map(async (path) => [path.replace(/^\.\//, ""), await fetchBeside(path, storedFile)] as const),
  ]);
  return { input, data: { ...written.data, ...Object.fromEntries(data) } };
}
