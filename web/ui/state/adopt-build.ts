import { betterBuild, fitsBuild } from "../../engine/versions.ts";
import type { Session } from "./session.ts";

/** Switches to the build that a new program is written for, if the current one refuses it and that one does not. */
export const adoptBuild = (session: Session): Promise<void> =>
  // A run that fails or is cancelled says so itself.
  adopt(session).catch(() => {});

async function adopt({ program, project }: Session): Promise<void> {
  await program.settled();
  const given = project.peek();
  const [left, build] = [program.build.peek(), betterBuild({ diagnostics: program.diagnostics.peek() })];
  const isCurrent = (): boolean => project.peek() === given && program.build.peek() === left;
  if (!build || !isCurrent() || !fitsBuild(await program.traceUnder(build)) || !isCurrent()) return;
  program.setBuild(build);
  await program.settled();
  program.notice.value = { text: `${left} does not accept this program, so it runs under ${build}.` };
}
