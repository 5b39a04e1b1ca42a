// Where an entity is drawn in the frames around one.
import type { DrawCall, Pictures } from "../../engine/pictures.ts";
import type { Point } from "./painting.ts";
import { painterOf } from "./run-pictures.ts";
import type { Selected } from "./state.ts";

/** What a trail is of. */
export interface Subject extends Selected {
  pictures: Pictures;
  frame: number;
  /** An entity may be drawn by several calls, such as its body and its shadow. The trail keeps to this one's line. */
  line: number | undefined;
}

/** Each half begins at the frame itself, and has a gap for a frame that does not draw the entity. */
export interface Trail {
  subject: Subject;
  before: (Point | undefined)[];
  after: (Point | undefined)[];
}

const FRAMES_BEFORE = 45;
const FRAMES_AFTER = 20;
/** Every frame of a trail must be read, so in a busy game it grows for this long at a time, and holds up no picture. */
const SLICE_MS = 5;

export const drawsEntity =
  ({ entity, world }: Selected) =>
  (call: DrawCall): boolean =>
    call.entity === entity && call.world === world;

export const isWhole = ({ after }: Trail): boolean => after.length > FRAMES_AFTER;

const isSame = (a: Subject, b: Subject): boolean =>
  (Object.keys(a) as (keyof Subject)[]).every((key) => a[key] === b[key]);

/** As the cameras of the subject's frame see it. */
async function placeIn(frame: number, subject: Subject): Promise<Point | undefined> {
  // A picture that has been dropped from memory is not worth a run.
  if (!subject.pictures.at(frame)) return undefined;
  const outlines = await painterOf(subject.pictures).outlines(frame, drawsEntity(subject), subject.frame);
  return (outlines.find(({ call }) => call.line === subject.line) ?? outlines[0])?.centre;
}

/** Goes on from `last`, if that is of the same subject. */
export async function grownTrail(subject: Subject, last: Trail | undefined): Promise<Trail> {
  const { before = [], after = [] } = last && isSame(last.subject, subject) ? last : {};
  const trail = { subject, before: [...before], after: [...after] };
  for (const end = performance.now() + SLICE_MS; !isWhole(trail) && performance.now() <= end; ) {
    const [half, direction] = trail.before.length <= FRAMES_BEFORE ? [trail.before, -1] : [trail.after, 1];
    half.push(await placeIn(subject.frame + direction * half.length, subject));
  }
  return trail;
}
