// The builds of flecs that the engine follows, oldest first. No other code in `web` names one.

/** The changes to flecs that set one build apart from another. */
export const CHANGES = {
  "batching-fix": {
    commit: "9062901",
    rule: "a queued remove takes effect even if the component comes back",
  },
  "shared-ensure": {
    commit: "23f2bc75c",
    rule: "a queued ensure gets the value that already waits in the queue",
  },
  "nested-queues": {
    commit: "01a1a867a",
    rule: "what observers and hooks queue during a merge is applied before the next command, and not after the last",
  },
} as const;
export type FlecsChange = keyof typeof CHANGES;

interface BuildInfo {
  name: string;
  /** A few words to stand beside the name. */
  label: string;
  /** The version of flecs whose API it has. */
  api: string;
  /** The flecs commit that it stands for. */
  commit: string;
  /** These two are sentences that lack only their subject, the build's name. */
  description: string;
  checked: string;
  changes: readonly FlecsChange[];
}

const LIST = [
  {
    name: "pre-fix",
    label: "as in v4.1.6",
    api: "4.1",
    commit: "a90efc492",
    description: "behaves as release v4.1.6 does.",
    checked: "is checked against flecs a90efc492.",
    changes: [],
  },
  {
    name: "post-fix",
    label: "after 9062901",
    api: "4.1",
    commit: "9062901",
    description: "follows flecs's source after the batching fix, commit 9062901.",
    checked: "is checked against a90efc492 with those rules applied; no flecs from after the fix was run.",
    changes: ["batching-fix", "shared-ensure"],
  },
  {
    name: "v4.2",
    label: "source, not run",
    api: "4.2",
    commit: "01a1a867a",
    description: "follows the source of flecs 4.2, where only what goes through a stage is queued.",
    checked: "is not checked against a run, since no flecs 4.2 was at hand.",
    changes: ["batching-fix", "shared-ensure", "nested-queues"],
  },
] as const satisfies BuildInfo[];

export type Build = (typeof LIST)[number]["name"];
export const BUILDS: readonly Build[] = LIST.map(({ name }) => name);
export const DEFAULT_BUILD: Build = "post-fix";

export const isBuild = (name: unknown): name is Build => BUILDS.includes(name as Build);
export const buildInfo = (build: Build): BuildInfo => LIST[BUILDS.indexOf(build)] as BuildInfo;

/** What a build follows, and what it was checked against. */
export function describeBuild(build: Build): string {
  const { description, checked } = buildInfo(build);
  return `${build} ${description} It ${checked}`;
}

/** Puts builds in the list's order, which is how they stand side by side. */
export const byAge = (a: Build, b: Build): number => BUILDS.indexOf(a) - BUILDS.indexOf(b);

/** What a build is compared with until someone chooses: the nearest older one on offer, or else the nearest newer. */
export function counterpartOf(build: Build, offered: readonly Build[] = BUILDS): Build {
  const older = offered.findLast((other) => byAge(other, build) < 0);
  return older ?? offered.find((other) => other !== build) ?? counterpartOf(build);
}

export const hasChange = (build: Build, change: FlecsChange): boolean => buildInfo(build).changes.includes(change);

/** The changes that one of two builds has, and the other lacks. */
export const changesBetween = (a: Build, b: Build): FlecsChange[] =>
  (Object.keys(CHANGES) as FlecsChange[]).filter((change) => hasChange(a, change) !== hasChange(b, change));
