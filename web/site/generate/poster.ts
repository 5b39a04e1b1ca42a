// A picture of a game for the home page. It is painted here, so that the page needs neither the engine nor raylib.
import { encode } from "fast-png";
import type { Engine } from "../../library/engine.ts";
import { createPainter } from "../../screen/painter.ts";
import type { Game } from "./games.ts";

/** As a PNG file. */
export async function posterOf({ project, posterFrame }: Game, engine: Engine): Promise<Uint8Array> {
  const { pictures } = await engine.draw(project.source, { ...project, maxSteps: 0, stopAfterFrames: posterFrame });
  const { width, height, pixels } = await createPainter(pictures).shoot(posterFrame);
  return encode({ width, height, data: pixels }, { zlib: { level: 9 } });
}
