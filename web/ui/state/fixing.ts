// What the buttons on diagnostics do.
import { pack } from "../../engine/project.ts";
import { runTrace } from "../../engine/runner.ts";
import { problemsOf } from "../../engine/trace.ts";
import { applyFix, type Fixable, type Fixed, fixAll } from "../../project/fixes.ts";
import { counted } from "../../trace/base/words.ts";
import type { Session } from "./session.ts";

function show(session: Session, { project, applied, cutShort }: Fixed): void {
  const titles = [...new Set(applied.map(({ fix }) => fix.title.replace(/\.$/, "")))].join("; ");
  const rest = cutShort ? " More are on offer, but they may never end." : "";
  session.editing.value = true;
  session.showFile(applied[0]?.file);
  session.editProject(project, `${counted(applied.length, "fix", "fixes")} made: ${titles}.${rest}`);
}

export function acceptFix(session: Session, diagnostic: Fixable): void {
  show(session, { project: applyFix(session.project.peek(), diagnostic), applied: [diagnostic] });
}

export async function acceptAllFixes(session: Session): Promise<void> {
  const [packed, project] = [session.source.peek(), session.project.peek()];
  const isCurrent = (): boolean => session.source.peek() === packed;
  // Only a refusal is of interest, so the program is given no frames to run.
  const options = { build: session.build.peek(), maxSteps: 0, stopAfterFrames: 0, endAfterStop: true };
  const fixed = await fixAll(project, session.diagnostics.peek(), async (each) =>
    isCurrent() ? problemsOf(await runTrace(pack(each), options)) : [],
  );
  // What the reader has typed meanwhile counts for more.
  if (isCurrent() && fixed.applied.length) show(session, fixed);
}
