// Takes and restores the checkpoints of one run, as the engine offers them. engine/checkpoint.c says when that is right.
import type { CompiledCode } from "../compiled.ts";
import type { Arguments } from "../memory.ts";
import type { EngineOptions } from "../options.ts";
import type { Feed } from "../raylib/feed.ts";
import { identityOf } from "./family.ts";
import { writeBack } from "./pages.ts";
import type { Checkpoint, Family, Store } from "./store.ts";

export interface Pace {
  /** How long a run goes on between two checkpoints, given what the last one has cost. */
  spacing(costMs: number): number;
  /** How long it goes on before it is paused, given what it has cost to start or resume. */
  slice(costMs: number): number;
}

export const USUAL_PACE: Pace = {
  spacing: (costMs) => Math.max(20, 20 * costMs),
  slice: (costMs) => Math.max(400, 4 * costMs),
};

/** Lets a run be paused at a checkpoint. To resume it, make it again with `pausedAt` as `from`. */
export interface Slice {
  /** The step at which the last slice ended, or 0. */
  from: number;
  pausedAt?: number;
}

interface Plan {
  family: Family;
  feed: Feed;
  slice: Slice | undefined;
  /** Whether other runs are likely to need its checkpoints. Otherwise it takes one only to be paused. */
  shares: boolean;
  /** The first picture that the host must be given, unless an earlier slice has done that. */
  firstPicture: number;
}

/** All the state of a run. */
interface Engine {
  memory: WebAssembly.Memory;
  code: CompiledCode;
  given: Arguments;
}

/** `Reply` and `Offer`, in engine/checkpoint.c. */
const [GO_ON, RESTORE, PAUSE] = [0, 1, 2];
const PLACE_WORDS = 3;
const MARK_WORDS = 6;
const NEVER = Number.POSITIVE_INFINITY;

const isWithin = (mark: number[], reach: number[]): boolean => mark.every((count, at) => count <= (reach[at] ?? 0));

export class Keeper {
  private engine!: Engine;
  /** The last checkpoint that this run has taken or chosen. */
  private latest: Checkpoint | undefined;
  /** By the depth of each loop in progress, since when it has had no checkpoint. A short inner loop never gets one. */
  private readonly since: number[] = [];
  private readonly startedAt = performance.now();
  private pauseAt: number | undefined;
  private copyMs = 0;
  private wasTooLarge = false;

  constructor(
    private readonly store: Store,
    private readonly pace: Pace,
    private readonly plan: Plan,
  ) {}

  get isFirstOfFamily(): boolean {
    return !this.plan.family.checkpoints.length;
  }

  begin(engine: Engine): void {
    this.engine = engine;
    engine.code.modules = [];
  }

  offer(address: number, end: number): number {
    const [isFirst, ...words] = new Int32Array(this.engine.memory.buffer, address, 1 + PLACE_WORDS + 2 * MARK_WORDS);
    const [depth = 0] = words;
    const place = `${address} ${words.splice(0, PLACE_WORDS)}`;
    const [mark, reach] = [words.splice(0, MARK_WORDS), words];
    if (!isWithin(mark, reach)) return GO_ON;

    if (isFirst) {
      this.since[depth] = performance.now();
      return this.choose(place, mark, reach) ? RESTORE : GO_ON;
    }
    // Without its family's first checkpoint, no other run would come to the same addresses.
    if (depth && !this.latest) return GO_ON;
    const [step = 0] = mark;
    const pauses = depth > 0 && this.shouldPause(step);
    if (depth && !(this.isDue(depth) && (this.plan.shares || pauses))) return GO_ON;

    const start = performance.now();
    const isTaken = this.take(place, mark, address, end);
    this.since[depth] = performance.now();
    if (depth) this.copyMs = performance.now() - start;
    if (!pauses || !isTaken) return GO_ON;
    (this.plan.slice as Slice).pausedAt = step;
    return PAUSE;
  }

  restore(): void {
    const { memory, compiled } = this.latest as Checkpoint;
    writeBack(memory, this.engine.memory);
    this.engine.code.reinstall(compiled);
    this.engine.given.addresses = this.plan.family.allocated;
  }

  /** Call it however the run has ended. True if it leaves checkpoints. */
  finish(): boolean {
    const { family, shares, slice } = this.plan;
    // With only its first checkpoint, the next run can at least use the same large memory again.
    const isWorthKeeping =
      (family.checkpoints.length > 1 || this.wasTooLarge) && (shares || slice?.pausedAt !== undefined);
    if (!isWorthKeeping) this.store.drop(family);
    return isWorthKeeping;
  }

  private isDue(depth: number): boolean {
    return performance.now() - (this.since[depth] ?? NEVER) >= this.pace.spacing(this.copyMs);
  }

  private shouldPause(step: number): boolean {
    if (step <= (this.plan.slice?.from ?? NEVER)) return false;
    const now = performance.now();
    this.pauseAt ??= now + this.pace.slice(now - this.startedAt);
    return now >= this.pauseAt;
  }

  private choose(place: string, [now = 0]: number[], reach: number[]): boolean {
    const { family, slice, firstPicture } = this.plan;
    const isFedAlike = this.feedTest();
    const chosen = family.checkpoints.findLast((each) => {
      const [step = 0, pictures = 0] = each.mark;
      const skipsPicture = pictures >= firstPicture && step > (slice?.from ?? 0);
      return each.place === place && step >= now && !skipsPicture && isWithin(each.mark, reach) && isFedAlike(each);
    });
    this.latest = chosen ?? this.latest;
    return !!chosen;
  }

  /** Tells whether a checkpoint has had the input that this run has. The first of a family has had none. */
  private feedTest(): (checkpoint: Checkpoint) => boolean {
    const agreed = new Map<Feed, number>();
    return ({ feed, mark: [, pictures = 0] }) => {
      if (!feed) return true;
      if (!agreed.has(feed)) agreed.set(feed, this.plan.feed.agreesUpTo(feed));
      return pictures <= (agreed.get(feed) as number);
    };
  }

  private take(place: string, mark: number[], start: number, end: number): boolean {
    const { memory, code, given } = this.engine;
    const { family } = this.plan;
    const feed = this.latest && this.plan.feed;
    // Those of another try at a game would crowd out this one's.
    if (feed && this.latest?.feed !== feed) this.store.keepOnly(family, this.feedTest());
    const copy = this.store.copy(family, memory.buffer, start, end, this.latest?.memory);
    this.wasTooLarge = !copy;
    if (!copy) return false;
    family.allocated = given.addresses;
    this.latest = { place, mark, feed, memory: copy, compiled: [...code.modules] };
    this.store.add(family, this.latest);
    return true;
  }
}

/** Undefined for a run that no checkpoint would serve. */
export function keeperFor(
  store: Store,
  pace: Pace,
  source: string,
  options: EngineOptions,
  feed: Feed,
  slice: Slice | undefined,
): Keeper | undefined {
  const { window, frames, inquiry, outline, only, pictures, knownPictures = 0 } = options;
  const shares = !!(window || frames || inquiry);
  if (!shares && !(slice && (outline || only))) return undefined;
  const firstPicture = pictures ? ((pictures as { first?: number }).first ?? Number(knownPictures) + 1) : NEVER;
  return new Keeper(store, pace, {
    family: store.familyOf(identityOf(source, options)),
    feed,
    slice,
    shares,
    firstPicture,
  });
}
