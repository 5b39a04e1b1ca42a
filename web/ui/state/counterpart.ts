import { useEffect, useState } from "preact/hooks";
import { byAge } from "../../engine/builds.ts";
import { type Build, type ObserverOrder, problemsOf, type Trace } from "../../engine/trace.ts";
import { fitsBuild, sameApi } from "../../engine/versions.ts";
import { beforeMigration, migrated } from "../../project/migration.ts";
import { isCancellation, messageOf, Runs, type Shown } from "./runs.ts";
import { type Session, useSession } from "./session.ts";

/** The older build's run, and the newer's. */
export interface Sides {
  left: Trace;
  right: Trace;
  /** The one that is of the program in that build's own words, and not of the program on screen. */
  translated?: Trace | undefined;
}

export interface Compared {
  sides?: Sides | undefined;
  failure?: string | undefined;
  retry(): void;
  cancel(): void;
}

/** Kept for as long as the program's own runs are, and cancelled with Compare. */
const translations = new WeakMap<Runs, Runs>();

/** Across versions of flecs, the program is migrated for the newer build, or is as it was before for the older. */
async function sidesOf({ owner }: Session, runs: Runs, builds: Build[], order: ObserverOrder): Promise<Sides> {
  const [older, newer] = builds.toSorted(byAge) as [Build, Build];
  const [left, right] = [await runs.trace(older, order), await runs.trace(newer, order)];
  if (sameApi(older, newer) || fitsBuild(left) === fitsBuild(right)) return { left, right };
  const version = owner.version.peek();
  const project = fitsBuild(left)
    ? migrated(runs.project, problemsOf(right))
    : version && beforeMigration(owner.history.peek(), version);
  if (!project) return { left, right };
  const other = translations.get(runs) ?? new Runs(project, undefined, runs.frameLimit);
  translations.set(runs, other);
  const translated = await other.trace(fitsBuild(left) ? newer : older, order);
  return fitsBuild(left) ? { left, right: translated, translated } : { left: translated, right, translated };
}

/** The runs that Compare shows, once they have been made. */
export function useSides(): Compared {
  const session = useSession();
  const { trace, runs } = session.program.shown.value as Shown;
  const [build, order] = [session.switcher.counterpartOf(trace.build), trace.observerOrder];
  const key = [...[trace.build, build].sort(byAge), order].join();
  const [outcome, setOutcome] = useState<{ runs: Runs; key: string; sides?: Sides; failure?: string }>();
  const run = (): void => {
    setOutcome(undefined);
    sidesOf(session, runs, [trace.build, build], order).then(
      (sides) => setOutcome({ runs, key, sides }),
      (error: unknown) =>
        setOutcome({ runs, key, failure: isCancellation(error) ? "The run was cancelled." : messageOf(error) }),
    );
  };
  useEffect(run, [runs, key]);
  const current = outcome?.runs === runs && outcome.key === key ? outcome : undefined;
  const other = sameApi(trace.build, build) ? runs.finished(build, order) : undefined;
  const atOnce =
    other && (byAge(trace.build, build) < 0 ? { left: trace, right: other } : { left: other, right: trace });
  return {
    sides: atOnce ?? current?.sides,
    failure: current?.failure,
    retry: run,
    cancel: () => {
      runs.cancel();
      translations.get(runs)?.cancel();
    },
  };
}
