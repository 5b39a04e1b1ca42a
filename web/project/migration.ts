// A program in the words of another version of flecs, so that Compare can put the two side by side.
import type { Project } from "../engine/project.ts";
import type { Diagnostic } from "../engine/trace.ts";
import { buildMeantBy } from "../engine/versions.ts";
import { applyFix, type Fixable, isFixable } from "./fixes.ts";
import { ancestorOf, type Entry, type History, versionAt } from "./history.ts";

/** Whether its fix takes the program from one build's version to another's. */
export const isMigration = (diagnostic: Diagnostic): diagnostic is Fixable =>
  isFixable(diagnostic) && buildMeantBy(diagnostic) !== undefined;

/** The project after the migration that these diagnostics offer, if they offer one. */
export function migrated(project: Project, diagnostics: Diagnostic[]): Project | undefined {
  const offer = diagnostics.find(isMigration);
  return offer && applyFix(project, offer);
}

/** The project as it was before the migration that led to this version, if one did. */
export function beforeMigration(history: History, version: Entry): Project | undefined {
  const migration = ancestorOf(history, version, ({ kind }) => kind === "migration");
  return migration && versionAt(history, migration.from)?.project;
}
