// Where an entity is drawn in the frames around one.
import type { DrawCall, Pictures } from "../../engine/pictures.ts";
import type { Outline } from "../../screen/painter.ts";
import type { Point } from "./painting.ts";
import { painterOf } from "./run-pictures.ts";
import type { Selected } from "./state.ts";

/** Each begins at the frame itself, and has a gap for a frame that does not draw the entity. */
export interface Trail {
  before: (Point | undefined)[];
  after: (Point | undefined)[];
}

const FRAMES_BEFORE = 45;
const FRAMES_AFTER = 20;

export const drawsEntity =
  ({ entity, world }: Selected) =>
  (call: DrawCall): boolean =>
    call.entity === entity && call.world === world;

/** An entity may be drawn by several calls, such as its body and its shadow. The trail keeps to the line of `lead`. */
export async function trailOf(
  pictures: Pictures,
  frame: number,
  selected: Selected,
  lead: DrawCall | undefined,
): Promise<Trail> {
  const isLead = ({ call }: Outline): boolean => call.line === lead?.line && call.file === lead.file;
  async function follow(direction: 1 | -1, count: number): Promise<Trail["before"]> {
    const points: Trail["before"] = [];
    // A picture that has been dropped from memory is not worth a run.
    for (let each = frame; points.length <= count && pictures.at(each); each += direction) {
      const outlines = await painterOf(pictures).outlines(each, drawsEntity(selected), frame);
      points.push((outlines.find(isLead) ?? outlines[0])?.centre);
    }
    return points;
  }
  return { before: await follow(-1, FRAMES_BEFORE), after: await follow(1, FRAMES_AFTER) };
}
