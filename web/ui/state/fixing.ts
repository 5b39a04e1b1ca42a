// What the buttons on diagnostics do.
import { sameProject } from "../../engine/project.ts";
import { runTrace } from "../../engine/runner.ts";
import { problemsOf } from "../../engine/trace.ts";
import { buildMeantBy } from "../../engine/versions.ts";
import { applyFix, type Fixable, type Fixed, fixAll, TRIAL_RUN } from "../../project/fixes.ts";
import { isMigration } from "../../project/migration.ts";
import { counted } from "../../trace/base/words.ts";
import type { Session } from "./session.ts";

function show(session: Session, { project, applied, cutShort }: Fixed): void {
  const titles = [...new Set(applied.map(({ fix }) => fix.title))].join("; ");
  const rest = cutShort ? " More are on offer, but they may never end." : "";
  session.source.editing.value = true;
  session.source.showFile(applied[0]?.file);
  const migration = applied.find(isMigration);
  const compare =
    migration && session.switcher.positions.includes("compare") ? " Compare shows what now behaves differently." : "";
  const text = `${counted(applied.length, "fix", "fixes")} made: ${titles}.${rest}${compare}`;
  if (migration) session.switcher.chosenCounterpart.value ??= buildMeantBy(migration);
  session.edit(project, { kind: migration ? "migration" : "fix", text });
}

export function acceptFix(session: Session, diagnostic: Fixable): void {
  show(session, { project: applyFix(session.project.peek(), diagnostic), applied: [diagnostic] });
}

export async function acceptAllFixes(session: Session): Promise<void> {
  const project = session.project.peek();
  const isCurrent = (): boolean => sameProject(session.project.peek(), project);
  const options = { build: session.program.build.peek(), ...TRIAL_RUN };
  const fixed = await fixAll(project, session.program.diagnostics.peek(), async (each) =>
    isCurrent() ? problemsOf(await runTrace(each, options)) : [],
  );
  // What the reader has typed meanwhile counts for more.
  if (isCurrent() && fixed.applied.length) show(session, fixed);
}

export function acceptStub(session: Session, pattern: string): void {
  const project = session.project.peek();
  const text = `The functions of \`${pattern}\` that have no body now do nothing and return zero.`;
  session.edit({ ...project, stubs: [...(project.stubs ?? []), pattern] }, { kind: "setting", text });
}
