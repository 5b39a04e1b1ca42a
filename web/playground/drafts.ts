// Drafts in local storage, one key each, so that tabs never write over each other's. The format must stay readable
// forever: docs/playground.md.
import { readShared, type Shared, versionFor } from "../editor/link.ts";
import { type Project, readProject, sameProject, trimmed } from "../engine/project.ts";
import { type History, readHistory } from "../project/history.ts";

export interface Program extends Shared {
  /** A file name. */
  name: string;
  /** The program as it was opened, which Reset goes back to. A lone C++ file is just its text. */
  origin: string | Project;
  /** The entries of its history, whose latest version is the program itself. */
  history?: unknown;
}

export interface Draft extends Program {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

const PREFIX = "flecs-debugger:playground:";

export const originOf = ({ origin }: Pick<Program, "origin">): Project =>
  typeof origin === "string" ? { source: origin } : origin;

export const historyIn = (program: Program): History =>
  readHistory(originOf(program), trimmed(program), program.history);

/** Another tab may have typed something and deleted it again, which only the history shows. */
export function isUnchanged(stored: Draft | undefined, known: Draft): stored is Draft {
  if (!stored || !sameProject(stored, known)) return false;
  const [theirs, ours] = [historyIn(stored).entries, historyIn(known).entries];
  return theirs.length === ours.length && theirs.at(-1)?.time === ours.at(-1)?.time;
}

export class Drafts {
  /** Takes a function, since a browser that blocks storage throws at the mere mention of it. */
  constructor(private readonly storage: () => Storage) {}

  /** Undefined if it is gone, damaged or from a later version. Such a draft is left as it is. */
  read(id: string): Draft | undefined {
    try {
      const fields = JSON.parse(this.storage().getItem(PREFIX + id) ?? "");
      const { version, name, origin, savedAt, history } = fields;
      const shared = readShared(fields);
      const sound = typeof name === "string" && readProject(originOf(fields)) && typeof savedAt === "number";
      return [1, 2, 3].includes(version) && shared && sound
        ? { ...shared, id, name, origin, savedAt, history }
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** The latest first. */
  list(): Draft[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(PREFIX))
        .flatMap((key) => this.read(key.slice(PREFIX.length)) ?? [])
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  /**
   * Replaces `previous`, unless another tab has changed that since: then the program becomes a draft of its own.
   * Throws if storage is full or blocked.
   */
  save(program: Program, previous?: Draft): Draft {
    const savedAt = Date.now();
    const untouched = previous && isUnchanged(this.read(previous.id), previous);
    const id = untouched ? previous.id : `${savedAt.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    const version = Math.max(versionFor(program), versionFor(originOf(program)));
    this.storage().setItem(PREFIX + id, JSON.stringify({ version, ...program, savedAt }));
    return { ...program, id, savedAt };
  }

  /** Throws if storage is full or blocked. */
  rename(id: string, name: string): void {
    const item = this.storage().getItem(PREFIX + id);
    if (item) this.storage().setItem(PREFIX + id, JSON.stringify({ ...JSON.parse(item), name }));
  }

  remove(id: string): void {
    this.storage().removeItem(PREFIX + id);
  }
}
