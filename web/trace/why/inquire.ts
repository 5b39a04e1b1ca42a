// Runs the program to have the engine find something out.
import type { Inquiry } from "../../engine/findings.ts";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { lineOf } from "../base/words.ts";
import { type Inquire, Report } from "./report.ts";

/** Runs the program with these options, on top of the caller's. */
export type Run = (options: TraceOptions) => Promise<Trace>;

/** One report for each world. */
export async function inquire(run: Run, inquiry: Inquiry): Promise<Report[]> {
  const trace = await run({ inquiry });
  const error = trace.diagnostics.find(({ severity }) => severity === "error");
  if (error && (trace.status === "error" || !trace.findings))
    throw new Error(`the program does not run: ${lineOf(error)}: ${error.message}`);
  if (trace.findingsCut) throw new Error("the run is too large to answer this: its findings pass the limit of 32 MB");
  const worlds = [...new Set(trace.findings?.map(({ world }) => world))].sort((a, b) => a - b);
  return worlds.map((world) => new Report(trace, world));
}

export const inquirer =
  (run: Run): Inquire =>
  async (inquiry) => {
    const [report] = await inquire(run, inquiry);
    if (!report) throw new RangeError("the program makes no world");
    return report.inWorld(inquiry.world ?? 0);
  };

/** A frame early in a long run needs only that much of it, unless the question names what is made later. */
export async function upToFrame<Result>(
  run: Run,
  inquiry: Inquiry,
  use: (reports: Report[], brief: boolean) => Result | Promise<Result>,
): Promise<Result> {
  try {
    if (inquiry.frame) return use(await inquire(run, { ...inquiry, brief: true }), true);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return use(await inquire(run, inquiry), false);
}
