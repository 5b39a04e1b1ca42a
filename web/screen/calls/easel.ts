// What the code for one of raylib's functions is given to draw with.
import type { Pen } from "../raster/pen.ts";
import type { Size, Surface } from "../raster/surface.ts";
import type { Arguments, Rectangle } from "./arguments.ts";
import { type State, samplingOf } from "./state.ts";

export interface Glyph {
  /** In the font's texture. */
  source: Rectangle;
  offsetX: number;
  offsetY: number;
  advance: number;
}

export interface Texture extends Size {
  /** What it was made with. A render texture starts empty. */
  image?: Surface;
  /** By code point, if it is a font's. */
  glyphs?: ReadonlyMap<number, Glyph>;
  /** The step at which the program unloaded it. */
  unloadedAt?: number;
}

/** Why a call is missing from a picture, or for a shader, why it looks plainer than in the game. */
export type OmissionKind = "shader" | "model" | "texture" | "unknown";

export interface Easel {
  pen: Pen;
  state: State;
  /** The texture of that id, if the program has it just now. */
  texture(id: number): Texture | undefined;
  omit(kind: OmissionKind): void;
}

/** The pen already has the colour that the call ends with. */
export type Draw = (pen: Pen, given: Arguments, easel: Easel) => void;

/** Makes the pen draw with a texture until the call ends. Without such a texture, the call is reported as left out. */
export function bind(easel: Easel, id: number): Texture | undefined {
  const texture = easel.texture(id);
  if (texture) easel.pen.ink.texture = samplingOf(easel.state, id);
  // raylib draws nothing with id 0, which is what a failed load gives.
  else if (id) easel.omit("texture");
  return texture;
}

/** A surface starts with its top row, but a render texture's coordinates start at its bottom, as OpenGL's do. */
export const rowIn = (texture: Texture, v: number): number => (texture.image ? v : texture.height - v);
