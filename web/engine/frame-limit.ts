import { ENDLESS_LOOP_FRAMES } from "./trace.ts";

/**
 * Where an endless frame loop is stopped, unless the user says otherwise. An event of type 0 at the end of a game's input
 * marks where playing was paused. The engine itself goes on to the end of any input.
 */
export const frameLimitFor = (input = ""): number =>
  Number(/\ne (\d+) 0[ 0]*\s*$/.exec(input.slice(-80))?.[1]) || ENDLESS_LOOP_FRAMES;
