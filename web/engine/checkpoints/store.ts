// The checkpoints that one engine keeps, and which of them go when memory is short.
import type { Feed } from "../raylib/feed.ts";
import { type Identity, isSame } from "./family.ts";
import { type Copy, Pages } from "./pages.ts";

export interface Checkpoint {
  place: string;
  /** The `Mark` of engine/checkpoint.c, which begins with the steps and the pictures. */
  mark: number[];
  /** The input of the run that took it, unless that had yet to begin. */
  feed: Feed | undefined;
  memory: Copy;
  compiled: WebAssembly.Module[];
}

export interface Family extends Identity {
  /** In the order of the run. The first is from before the program began, and all the others need it. */
  checkpoints: Checkpoint[];
  /** Where the options are in each of them. */
  allocated: number[];
}

const MEGABYTE = 1 << 20;
const USUAL_BYTES = 48 * MEGABYTE;
/** With the module's own memory. The rest of a tab takes about 300 MB. */
const MAX_BYTES = 168 * MEGABYTE;
const MAX_FAMILIES = 16;

const stepOf = (checkpoint: Checkpoint | undefined): number => checkpoint?.mark[0] ?? Number.POSITIVE_INFINITY;

export class Store {
  private readonly pages = new Pages();
  /** The one that was used last is at the end. */
  private families: Family[] = [];

  get bytes(): number {
    return this.pages.bytes;
  }

  /** The family of a run that begins, which is new if there is none yet. */
  familyOf(identity: Identity): Family {
    const known = this.families.find(
      ({ program, rest }) => isSame(program, identity.program) && isSame(rest, identity.rest),
    );
    // The caller may change the bytes of its data files later.
    const family = known ?? { ...identity, rest: structuredClone(identity.rest), checkpoints: [], allocated: [] };
    this.families = [...this.families.filter((each) => each !== family), family];
    if (this.families.length > MAX_FAMILIES) this.drop(this.families[0] as Family);
    // Only the program that has a large heap may keep more than the usual.
    for (const each of this.families)
      if (this.bytes > USUAL_BYTES && !isSame(each.program, family.program)) this.drop(each);
    return family;
  }

  drop(family: Family): void {
    for (const { memory } of family.checkpoints.splice(0)) this.pages.release(memory);
    this.families = this.families.filter((each) => each !== family);
  }

  keepOnly(family: Family, isKept: (checkpoint: Checkpoint) => boolean): void {
    for (const each of family.checkpoints) if (!isKept(each)) this.pages.release(each.memory);
    family.checkpoints = family.checkpoints.filter(isKept);
  }

  /** Undefined if there is no room. `like` is an earlier copy of the same run. */
  copy(family: Family, memory: ArrayBuffer, start: number, end: number, like: Copy | undefined): Copy | undefined {
    const size = memory.byteLength;
    const room = Math.min(Math.max(USUAL_BYTES, 2 * size), MAX_BYTES - size);
    const makeRoom = (): boolean => {
      while (this.bytes >= room) if (!this.evict(family)) return false;
      return true;
    };
    return makeRoom() && end - start <= room ? this.pages.copy(memory, start, end, like, makeRoom) : undefined;
  }

  add({ checkpoints }: Family, checkpoint: Checkpoint): void {
    checkpoints.splice(checkpoints.findLastIndex((each) => stepOf(each) <= stepOf(checkpoint)) + 1, 0, checkpoint);
  }

  /** Other programs go first, then the checkpoint that is missed least, and then other runs of this program. */
  private evict(running: Family): boolean {
    const others = this.families.filter((each) => each !== running);
    const stranger = others.find(({ program }) => !isSame(program, running.program));
    if (!stranger && this.thin()) return true;
    const family = stranger ?? others[0];
    if (family) this.drop(family);
    return !!family;
  }

  private thin(): boolean {
    let least: { gap: number; checkpoints: Checkpoint[]; at: number } | undefined;
    for (const { checkpoints } of this.families)
      for (let at = 1; at < checkpoints.length; at++) {
        const gap = stepOf(checkpoints[at + 1]) - stepOf(checkpoints[at - 1]);
        if (!least || gap < least.gap) least = { gap, checkpoints, at };
      }
    for (const { memory } of least?.checkpoints.splice(least.at, 1) ?? []) this.pages.release(memory);
    return !!least;
  }
}
