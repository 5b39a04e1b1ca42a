// Accepting the fixes that diagnostics offer.
import { type Project, sameProject, textOf, withText } from "../engine/project.ts";
import type { Diagnostic, Edit, Fix } from "../engine/trace.ts";

export type Fixable = Diagnostic & { fix: Fix };
export const isFixable = (diagnostic: Diagnostic): diagnostic is Fixable => diagnostic.fix !== undefined;

/** More than a snippet or an old program needs. It ends fixes that call for further fixes without end. */
export const MAX_FIXES = 200;

function applyEdit(project: Project, { file, start, end, text }: Edit & { file?: string | undefined }): Project {
  const before = textOf(project, file) ?? "";
  const inserted = before.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  return withText(project, file, before.slice(0, start) + inserted + before.slice(end));
}

export const applyFix = (project: Project, { file, fix }: Fixable): Project =>
  [{ ...fix, file }, ...(fix.others ?? [])].reduce(applyEdit, project);

/** For the runs between fixes. One frame shows most of what only a run can: a query's text, or a field's index. */
export const TRIAL_RUN = { maxSteps: 0, stopAfterFrames: 1 } as const;

export interface Fixed {
  project: Project;
  applied: Fixable[];
  /** Set if fixes were still on offer. */
  cutShort?: true;
}

/** One at a time, with a run after each, since a fix moves the others and may settle them. */
export async function fixAll(
  start: Project,
  diagnostics: Diagnostic[],
  diagnose: (project: Project) => Promise<Diagnostic[]>,
): Promise<Fixed> {
  let project = start;
  const applied: Fixable[] = [];
  const seen = [project];
  for (let next = diagnostics.find(isFixable); next; next = (await diagnose(project)).find(isFixable)) {
    const fixed = applyFix(project, next);
    if (applied.length === MAX_FIXES || seen.some((each) => sameProject(each, fixed)))
      return { project, applied, cutShort: true };
    seen.push(fixed);
    applied.push(next);
    project = fixed;
  }
  return { project, applied };
}
