// Carries a reader's edits over to a newer save of the program.
import { mainName, type Project, sameProject, textOf } from "../engine/project.ts";

export interface Merged {
  project: Project;
  /** The files whose edits gave way. */
  replaced: string[];
}

/** File by file, a change from `base` counts for more than none. Where both have changed, `saved` wins. */
export function merge(base: Project, edited: Project, saved: Project): Merged {
  const replaced: string[] = [];
  const choose = (file?: string): string | undefined => {
    const [before, mine, theirs] = [base, edited, saved].map((project) => textOf(project, file));
    if (theirs === before) return mine;
    if (mine !== before && mine !== theirs) replaced.push(file ?? mainName(saved));
    return theirs;
  };
  const source = choose() as string;
  const files = Object.keys({ ...saved.files, ...edited.files })
    .map((file) => [file, choose(file)])
    .filter(([, text]) => text !== undefined);
  // What has been played counts as one more file, and so does all the rest.
  const input = saved.input === base.input ? edited.input : saved.input;
  const isAsBefore = sameProject({ ...saved, source: base.source, files: base.files, input: base.input }, base);
  const setting = isAsBefore ? edited : saved;
  return { project: { main: saved.main, ...setting, source, files: Object.fromEntries(files), input }, replaced };
}
