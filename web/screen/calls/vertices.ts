// Shapes that a program gives a corner at a time, between `rlBegin` and `rlEnd`.
import { type Color, rgba, WHITE } from "../raster/surface.ts";
import type { Arguments, Point, Point3 } from "./arguments.ts";
import { bind, type Easel, rowIn } from "./easel.ts";

const [RL_LINES, RL_TRIANGLES, RL_QUADS] = [1, 4, 7];
const CORNERS_IN: Record<number, number> = { [RL_LINES]: 2, [RL_TRIANGLES]: 3, [RL_QUADS]: 4 };
const TRIANGLES_IN: Record<number, number[]> = { 3: [0, 1, 2], 4: [0, 1, 2, 0, 2, 3] };

/** The id of raylib's texture of one white pixel, which is the same as none. */
export const WHITE_TEXTURE = 1;

interface Vertex {
  position: Point3;
  /** From 0 to 1 across the texture. */
  texCoord: Point;
  color: Color;
}

/** The shape that is being given. */
export class Batch {
  size = 4;
  color = WHITE;
  texCoord: Point = [0, 0];
  vertices: Vertex[] = [];
  /** Those that the last call completed. */
  finished: Vertex[] | undefined;

  add(position: Point3): void {
    this.vertices.push({ position, texCoord: this.texCoord, color: this.color });
    if (this.vertices.length === this.size) [this.finished, this.vertices] = [this.vertices, []];
  }
}

const channel = (given: Arguments): number => given.number() * 255;

export const VERTEX_CALLS: Record<string, (batch: Batch, given: Arguments) => void> = {
  rlBegin(batch, given) {
    batch.size = CORNERS_IN[given.number()] ?? batch.size;
    batch.vertices = [];
  },
  rlColor4ub(batch, given) {
    batch.color = given.color();
  },
  rlColor3f(batch, given) {
    batch.color = rgba(channel(given), channel(given), channel(given), 255);
  },
  rlColor4f(batch, given) {
    batch.color = rgba(channel(given), channel(given), channel(given), channel(given));
  },
  rlTexCoord2f(batch, given) {
    batch.texCoord = given.point();
  },
  rlVertex2i: (batch, given) => batch.add([...given.point(), 0]),
  rlVertex2f: (batch, given) => batch.add([...given.point(), 0]),
  rlVertex3f: (batch, given) => batch.add(given.point3()),
};

export function drawVertices(easel: Easel, vertices: Vertex[]): void {
  const { pen, state } = easel;
  const texture = state.boundTexture > WHITE_TEXTURE ? bind(easel, state.boundTexture) : undefined;
  for (const { position, texCoord, color } of vertices) {
    pen.ink.color = color;
    if (texture) pen.to(...position, texCoord[0] * texture.width, rowIn(texture, texCoord[1] * texture.height));
    else pen.to(...position);
  }
  const triangles = TRIANGLES_IN[vertices.length];
  if (triangles) pen.fillTriangles(triangles);
  else pen.stroke();
}
