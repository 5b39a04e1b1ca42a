// Keeps some of what passes have painted, within a limit on memory. Nothing on the shelf is ever painted on.
import type { OmissionKind } from "./calls/easel.ts";
import type { Pass } from "./history.ts";
import { bytesIn, type Surface } from "./raster/surface.ts";

/** The first call of some function that is not drawn as the game draws it. */
export interface Omission {
  kind: OmissionKind;
  /** The function's. */
  name: string;
  frame: number;
  index: number;
}

/** What a target holds after a pass. */
export interface Content {
  surface: Surface;
  omissions: Omission[];
  /** How many passes lie beneath it. */
  layers: number;
}

const RECENT_BYTES = 32 << 20;
const MILESTONE_BYTES = 96 << 20;
/** Even if they are large, so that the next frame can go on from this one. */
const LEAST_RECENT = 8;

const bytesOn = (contents: Map<Pass, Content>): number =>
  [...contents.values()].reduce((sum, { surface }) => sum + bytesIn(surface), 0);

export class Shelf {
  /** From the least recently used. */
  private readonly recent = new Map<Pass, Content>();
  /** Evenly spaced along what is never cleared, so that a jump need not paint from the start. */
  private readonly milestones = new Map<Pass, Content>();
  private spacing = 8;

  get(pass: Pass): Content | undefined {
    const content = this.recent.get(pass);
    if (content) this.keep(pass, content);
    return content ?? this.milestones.get(pass);
  }

  keep(pass: Pass, content: Content): void {
    this.recent.delete(pass);
    this.recent.set(pass, content);
    for (const [oldest] of this.recent) {
      if (this.recent.size <= LEAST_RECENT || bytesOn(this.recent) <= RECENT_BYTES) break;
      this.recent.delete(oldest);
    }
  }

  /** Says whether it is a milestone, and so has been kept. */
  keepIfMilestone(pass: Pass, content: Content): boolean {
    if (!content.layers || content.layers % this.spacing) return false;
    this.milestones.set(pass, content);
    while (bytesOn(this.milestones) > MILESTONE_BYTES) {
      this.spacing *= 2;
      for (const [each, { layers }] of this.milestones) if (layers % this.spacing) this.milestones.delete(each);
    }
    return true;
  }
}
