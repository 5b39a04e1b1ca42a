// The version of flecs that a project is written for: by its own copy of flecs, or by the one that CMake fetches for it.
import { BUILDS, type Build, buildInfo } from "../engine/builds.ts";
import { joined } from "./paths.ts";
import { captures, type Token, tokensOf } from "./tokens.ts";

/** Where flecs's own folder has the header, and where projects keep that folder. */
const WITHIN = ["", "distr", "include", "flecs", "flecs/distr", "flecs/include", "flecs-src/distr"];
const MAX_HEADER_BYTES = 8 * 2 ** 20;

export interface FlecsCopy {
  /** If a build follows that version. */
  build?: Build;
  /** If it is older than all builds: the macro that tells the engine so. */
  defines?: { FLECS_WRITTEN_FOR: string };
  /** Says so, as a sentence without its full stop. */
  note: string;
}

const numberOf = (header: Token[], part: string): number =>
  Number(captures(header, ["#", "define", `FLECS_VERSION_${part}`], 3)[0]);

const older = (says: string, version: string): FlecsCopy => ({
  defines: { FLECS_WRITTEN_FOR: version },
  note: `${says} flecs ${version}, so a migration starts from there`,
});

/** There is none for a header whose version cannot be told, or is newer than all builds. */
export function copyOfFlecs(path: string, header: string): FlecsCopy | undefined {
  const tokens = tokensOf(header);
  const [major, minor, patch] = ["MAJOR", "MINOR", "PATCH"].map((part) => numberOf(tokens, part));
  const api = `${major}.${minor}`;
  if (api === "4.0") return older(`${path} is`, api);
  // The header has stated its version since flecs 4, which also dropped filters.
  if (!major && tokens.some(({ text }) => text === "ecs_filter_t")) return older(`${path} is`, "3");
  // A version's oldest build stands for its releases. The later ones follow flecs between releases.
  const build = BUILDS.find((each) => buildInfo(each).api === api);
  return build && { build, note: `${path} is flecs ${api}.${patch || 0}, so the program runs under ${build}` };
}

/** As in `FetchContent_Declare(flecs GIT_REPOSITORY … GIT_TAG v3.2.11)`, or CPM's `"gh:SanderMertens/flecs@3.2.11"`. */
const FETCHED = /\/flecs(?:\.git)?(?:[^()]*?\b(?:GIT_TAG|VERSION)\s+"?|[@#]|\/archive\/(?:refs\/tags\/)?)v?(3|4\.0)\./i;

/** What the first CMakeLists.txt in these folders that fetches an older flecs says. */
export async function findFetchedFlecs(
  folders: string[],
  readBytes: (path: string, most: number) => Promise<Uint8Array | undefined>,
  shown: (path: string) => string = String,
): Promise<FlecsCopy | undefined> {
  for (const path of folders.map((folder) => joined(folder, "CMakeLists.txt"))) {
    const text = new TextDecoder().decode(await readBytes(path, MAX_HEADER_BYTES));
    const version = text.replace(/(^|\s)#.*/g, "").match(FETCHED)?.[1];
    if (version) return older(`${shown(path)} fetches`, version);
  }
  return undefined;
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
