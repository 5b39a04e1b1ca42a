// The build that suits a project's own copy of flecs.
import { BUILDS, type Build, buildInfo } from "../engine/builds.ts";
import { joined } from "./paths.ts";
import { captures, type Token, tokensOf } from "./tokens.ts";

/** Where flecs's own folder has the header, and where projects keep that folder. */
const WITHIN = ["", "distr", "include", "flecs", "flecs/distr", "flecs/include", "flecs-src/distr"];
const MAX_HEADER_BYTES = 8 * 2 ** 20;

export interface FlecsCopy {
  build: Build;
  /** Says so, as a sentence without its full stop. */
  note: string;
}

const numberOf = (header: Token[], part: string): number =>
  Number(captures(header, ["#", "define", `FLECS_VERSION_${part}`], 3)[0]);

/** There is none for a header without a version, or of one that no build has. */
export function copyOfFlecs(path: string, header: string): FlecsCopy | undefined {
  const tokens = tokensOf(header);
  const [major, minor, patch] = ["MAJOR", "MINOR", "PATCH"].map((part) => numberOf(tokens, part));
  const api = `${major}.${minor}`;
  // A version's oldest build stands for its releases. The later ones follow flecs between releases.
  const build = BUILDS.find((each) => buildInfo(each).api === api);
  return build && { build, note: `${path} is flecs ${api}.${patch || 0}, so the program runs under ${build}` };
}

/** Goes by the first flecs.h in these folders. `readBytes` gives nothing for a file that is absent or too large. */
export async function findCopyOfFlecs(
  folders: string[],
  readBytes: (path: string, most: number) => Promise<Uint8Array | undefined>,
  shown: (path: string) => string = String,
): Promise<FlecsCopy | undefined> {
  for (const path of new Set(
    folders.flatMap((folder) => WITHIN.map((inner) => joined(joined(folder, inner), "flecs.h"))),
  )) {
    const bytes = await readBytes(path, MAX_HEADER_BYTES);
    if (bytes) return copyOfFlecs(shown(path), new TextDecoder().decode(bytes));
  }
  return undefined;
}
