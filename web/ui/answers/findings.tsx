// Asks the engine why, for the answers that only a new run can give.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Inquiry } from "../../engine/findings.ts";
import { obtain } from "../../trace/base/memo.ts";
import { AskingError } from "../../trace/base/spelling.ts";
import { type Inquire, Report } from "../../trace/why/report.ts";
import { Failure } from "../parts/lazy.tsx";
import type { Shown } from "../state/runs.ts";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";

const MAX_KEPT = 12;
/** Lets a held key pass. */
const DELAY_MS = 40;

/** By run: its trace, or the `LongRun` that all the windows of a long one share. */
const reportsByRun = new WeakMap<object, Map<string, Report>>();

export interface Findings {
  report: Report | undefined;
  /** While the next is on its way, the last report about the same run, so that a view need not flicker. */
  latest: Report | undefined;
  /** What to show until there is a report. */
  pending: JSX.Element | null;
}

export const inquirerFor =
  ({ trace, runs }: Shown, signal?: AbortSignal): Inquire =>
  async (inquiry) => {
    const found = await runs.inquire(trace, inquiry, signal);
    if (!found.findings || found.findingsCut) throw new Error("the run is too large for this question");
    return new Report(found, inquiry.world);
  };

const Running = (): JSX.Element => (
  <p class="note" aria-busy="true">
    Running the program to find out…
  </p>
);

/** Says what is wrong with what the reader has typed. */
export const Mistake = ({ error }: { error: RangeError }): JSX.Element => (
  <p class="mistake" role="alert" data-test="mistake">
    {error.message.charAt(0).toUpperCase() + error.message.slice(1)}
    {error instanceof AskingError ? "" : "."}
  </p>
);

/** For an answer that may take several runs. `work` starts again when the run or `key` changes. */
export function useAnswer<Result>(
  key: string,
  work: ((inquire: Inquire) => Promise<Result>) | undefined,
): { result: Result | undefined; pending: JSX.Element | null } {
  const shown = useSession().program.shown.value as Shown;
  const run = shown.long ?? shown.trace;
  const [outcome, setOutcome] = useState<{ run: object; key: string; result?: Result; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const control = new AbortController();
    const keep = (fields: object): void => void (control.signal.aborted || setOutcome({ run, key, ...fields }));
    work?.(inquirerFor(shown, control.signal)).then(
      (result) => keep({ result }),
      (error: unknown) => keep({ error }),
    );
    return () => control.abort();
  }, [run, key, attempt]);
  if (!work) return { result: undefined, pending: null };
  if (outcome?.run !== run || outcome.key !== key) return { result: undefined, pending: <Running /> };
  const { result, error } = outcome;
  const retry = (): void => setAttempt(attempt + 1);
  if (error instanceof RangeError) return { result, pending: <Mistake error={error} /> };
  return {
    result,
    pending: error ? <Failure message={`The answer could not be found: ${messageOf(error)}`} onRetry={retry} /> : null,
  };
}

export function useFindings(inquiry: Inquiry | undefined): Findings {
  const shown = useSession().program.shown.value as Shown;
  const { trace, long } = shown;
  const key = JSON.stringify(inquiry ?? null);
  const run = long ?? trace;
  const reports = obtain(reportsByRun, run, () => new Map<string, Report>());
  const [outcome, setOutcome] = useState<{ run: object; key: string; report?: Report; failure?: string }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!inquiry) return;
    const kept = reports.get(key);
    if (kept) return setOutcome({ run, key, report: kept });
    const control = new AbortController();
    const find = async (): Promise<void> => {
      // A short run goes on to its end, so that an answer can tell of what comes later.
      const brief = Boolean(long) || trace.truncated;
      const report = await inquirerFor(shown, control.signal)({ brief, ...inquiry });
      if (reports.size >= MAX_KEPT) reports.delete(reports.keys().next().value as string);
      reports.set(key, report);
      setOutcome({ run, key, report });
    };
    const fail = (error: unknown): void => {
      if (!control.signal.aborted) setOutcome({ run, key, failure: messageOf(error) });
    };
    const timer = setTimeout(() => find().catch(fail), DELAY_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [run, key, attempt]);

  const report = reports.get(key);
  const failure = outcome?.run === run && outcome.key === key ? outcome.failure : undefined;
  const pending = failure ? (
    <Failure message={`The answer could not be found: ${failure}`} onRetry={() => setAttempt(attempt + 1)} />
  ) : (
    <Running />
  );
  const latest = report ?? (outcome?.run === run ? outcome.report : undefined);
  return { report, latest, pending: report || !inquiry ? null : pending };
}
