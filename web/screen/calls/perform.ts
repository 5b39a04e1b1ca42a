// Turns calls into shapes for a sink. Painting, clicking and outlining all go through here, so they cannot disagree.
import type { DrawCall } from "../../engine/pictures.ts";
import { blendBy, GL } from "../raster/blend.ts";
import type { Sink } from "../raster/corners.ts";
import { CULL, Pen } from "../raster/pen.ts";
import { overlap } from "../raster/surface.ts";
import { Arguments, NUMBERS_IN } from "./arguments.ts";
import type { Draw, Easel, OmissionKind, Texture } from "./easel.ts";
import { LINES } from "./lines.ts";
import { RECTANGLES } from "./rectangles.ts";
import { ROUNDS } from "./rounds.ts";
import { SPRITES } from "./sprites.ts";
import { CHANGES, matrixOf, type State, sizeOf } from "./state.ts";
import { TEXTS } from "./text.ts";
import { Batch, drawVertices, VERTEX_CALLS } from "./vertices.ts";

const model: Draw = (_pen, _given, easel) => easel.omit("model");
const MODELS = [
  "Model",
  "ModelEx",
  "ModelWires",
  "ModelWiresEx",
  "ModelPoints",
  "ModelPointsEx",
  "Mesh",
  "MeshInstanced",
];

/** The 3D ones join these when they are first needed. */
const draws = new Map<string, Draw>([
  ...Object.entries({ ...RECTANGLES, ...ROUNDS, ...LINES, ...SPRITES, ...TEXTS }),
  ...MODELS.map((name): [string, Draw] => [`Draw${name}`, model]),
  ["ClearBackground", (pen) => pen.clear()],
]);
const changes = new Map(Object.entries(CHANGES));
const vertexCalls = new Map(Object.entries(VERTEX_CALLS));

/** These leave no mark by themselves. */
const IDLE = new Set(["EndDrawing", "rlEnd", "rlNormal3f", "SetShapesTexture"]);
const UNBLENDED = blendBy([GL.ONE, GL.ZERO, GL.ADD]);

/** Whether a call may put something on what is being drawn into. One that is not known here may. */
export const isDrawing = ({ name, isUpload }: DrawCall): boolean =>
  draws.has(name) || !(changes.has(name) || IDLE.has(name) || isUpload);

export function stateAfter(state: State, call: DrawCall): State {
  const change = changes.get(call.name);
  return change ? { ...state, ...change(state, new Arguments(call)) } : state;
}

const at = (place: number, names: string[]): [string, number][] => names.map((name) => [name, place]);

/** Where a texture's id is among a call's numbers. */
const TEXTURE_AT = new Map([
  ...at(0, Object.keys(SPRITES)),
  ...at(NUMBERS_IN.font - NUMBERS_IN.texture, ["DrawTextEx", "DrawTextPro", "DrawTextCodepoint", "DrawTextCodepoints"]),
  ...at(NUMBERS_IN.camera, ["DrawBillboard", "DrawBillboardRec", "DrawBillboardPro"]),
]);

/** The id of the texture that a call draws from, or 0 for none or the default font. */
export function textureOf({ name, numbers }: DrawCall, state: State): number {
  const place = TEXTURE_AT.get(name);
  if (place !== undefined) return numbers[place] as number;
  return vertexCalls.has(name) ? state.boundTexture : 0;
}

/** Loads the code for 3D if these calls need it. */
export async function prepareFor(calls: readonly DrawCall[]): Promise<void> {
  if (draws.has("DrawCube") || calls.every(({ name }) => draws.has(name) || !name.startsWith("Draw"))) return;
  const { SOLIDS } = await import("./solids.ts");
  for (const [name, draw] of Object.entries(SOLIDS)) draws.set(name, draw);
}

export type Choice = (call: DrawCall, index: number) => boolean;

/** Goes through a frame's calls in order, from a known state. */
export class Performer implements Easel {
  readonly pen: Pen;
  state: State;
  /** That of the call in hand, within its frame. */
  index = 0;
  /** Hears of a call that cannot be drawn as the game draws it. */
  omit: (kind: OmissionKind) => void = () => {};

  private readonly textures: ReadonlyMap<number, Texture>;
  private readonly batch = new Batch();
  /** The state that the pen was last set up for. */
  private applied: State | undefined;
  private step = 0;

  constructor(sink: Sink, state: State, textures: ReadonlyMap<number, Texture>) {
    this.pen = new Pen(sink);
    this.state = state;
    this.textures = textures;
  }

  texture(id: number): Texture | undefined {
    const texture = this.textures.get(id);
    return this.step > (texture?.unloadedAt ?? Infinity) ? undefined : texture;
  }

  /** A call that is not shown still has its effect on those after it. */
  perform(calls: readonly DrawCall[], { start, end }: { start: number; end: number }, isShown?: Choice): void {
    for (this.index = start; this.index < end; this.index++) {
      const call = calls[this.index] as DrawCall;
      this.performOne(call, isShown?.(call, this.index) ?? true);
    }
  }

  private performOne(call: DrawCall, isShown: boolean): void {
    const draw = draws.get(call.name);
    if (draw) {
      if (!isShown) return;
      this.startCall(call);
      this.pen.ink.color = new Arguments(call).skip(call.numbers.length - NUMBERS_IN.color).color();
      draw(this.pen, new Arguments(call), this);
      this.batch.color = this.pen.ink.color;
      return;
    }

    const addToBatch = vertexCalls.get(call.name);
    if (addToBatch) {
      addToBatch(this.batch, new Arguments(call));
      const { finished } = this.batch;
      this.batch.finished = undefined;
      if (!finished || !isShown) return;
      this.startCall(call);
      drawVertices(this, finished);
    } else if (isDrawing(call)) this.omit("unknown");
    else this.state = stateAfter(this.state, call);
  }

  private startCall(call: DrawCall): void {
    const { pen, state } = this;
    const { ink } = pen;
    this.step = call.step;
    ink.texture = undefined;
    if (state.hasShader && call.name !== "ClearBackground") this.omit("shader");
    if (state === this.applied) return;

    this.applied = state;
    const { width, height } = sizeOf(state);
    const whole = { left: 0, top: 0, right: width, bottom: height };
    ink.clip = overlap(whole, state.scissor ?? whole);
    ink.blend = state.blends ? state.blend : UNBLENDED;
    ink.testsDepth = state.testsDepth;
    ink.writesDepth = state.writesDepth;
    ink.lineWidth = state.lineWidth;
    pen.matrix = matrixOf(state);
    pen.cull = state.culls ? state.culledFace : CULL.NONE;
    pen.isWireframe = state.isWireframe;
  }
}
