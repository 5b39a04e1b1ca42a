// What raylib remembers from one call to the next, and the calls that change it.
import { mat4, type ReadonlyMat4 } from "gl-matrix";
import { type Blend, blendAdditive, blendAlpha, blendBy, blendMultiplied, type Formula, GL } from "../raster/blend.ts";
import { CULL } from "../raster/pen.ts";
import { type Sampling, WRAP } from "../raster/sample.ts";
import type { Box, Size } from "../raster/surface.ts";
import { type Arguments, type Handle, radians } from "./arguments.ts";

/** It is never changed in place, so a state can be kept to paint from later. */
export interface State {
  window: Size;
  /** The render texture that is drawn into, if it is not the screen. */
  target: Handle | undefined;
  /** Without one, a unit is a pixel. */
  projection: ReadonlyMat4 | undefined;
  /** The camera. */
  view: ReadonlyMat4;
  /** What `rlPushMatrix` has made, the newest last. */
  locals: readonly ReadonlyMat4[];
  pushedProjections: readonly (ReadonlyMat4 | undefined)[];
  editsProjection: boolean;
  near: number;
  far: number;
  testsDepth: boolean;
  writesDepth: boolean;
  culls: boolean;
  culledFace: number;
  isWireframe: boolean;
  lineWidth: number;
  scissor: Box | undefined;
  blends: boolean;
  blend: Blend;
  customBlend: Blend;
  separateBlend: Blend;
  hasShader: boolean;
  lineSpacing: number;
  /** For the textures whose filter or wrap has been set. */
  samplings: ReadonlyMap<number, Sampling>;
  /** What `rlSetTexture` has chosen. */
  boundTexture: number;
}

const IDENTITY = mat4.identity([]);
const RL_PROJECTION = 0x1701;
const RL_CULL_FACE_FRONT = 0;
const CAMERA_ORTHOGRAPHIC = 1;
const [FILTER_POINT, FILTER_TRILINEAR] = [0, 2];
/** raylib has room for no more. */
const MOST_PUSHES = 32;

export const FIRST_STATE: State = {
  window: { width: 0, height: 0 },
  target: undefined,
  projection: undefined,
  view: IDENTITY,
  locals: [],
  pushedProjections: [],
  editsProjection: false,
  near: 0.05,
  far: 4000,
  testsDepth: false,
  writesDepth: true,
  culls: true,
  culledFace: CULL.BACK,
  isWireframe: false,
  lineWidth: 1,
  scissor: undefined,
  blends: true,
  blend: blendAlpha,
  customBlend: blendAlpha,
  separateBlend: blendAlpha,
  hasShader: false,
  lineSpacing: 2,
  samplings: new Map(),
  boundTexture: 0,
};

export const sizeOf = (state: State): Size => state.target ?? state.window;

export const samplingOf = (state: State, id: number): Sampling =>
  state.samplings.get(id) ?? { id, isSmooth: false, wrap: WRAP.REPEAT };

function projectionOf(state: State): ReadonlyMat4 {
  const { width, height } = sizeOf(state);
  return state.projection ?? mat4.ortho([], 0, width, height, 0, 0, 1);
}

/** From the program's coordinates to pixels. */
export function matrixOf(state: State): ReadonlyMat4 {
  const { width, height } = sizeOf(state);
  const matrix = mat4.fromTranslation([], [width / 2, height / 2, 0]);
  mat4.scale(matrix, matrix, [width / 2, -height / 2, 1]);
  for (const factor of [projectionOf(state), state.view, state.locals.at(-1) ?? IDENTITY])
    mat4.multiply(matrix, matrix, factor);
  return matrix;
}

type Change = (state: State, given: Arguments) => Partial<State>;

/** Changes whichever matrix rlgl's calls work on just now. */
function edited(state: State, edit: (matrix: ReadonlyMat4) => ReadonlyMat4): Partial<State> {
  if (state.editsProjection) return { projection: edit(projectionOf(state)) };
  const local = state.locals.at(-1);
  return local ? { locals: state.locals.with(-1, edit(local)) } : { view: edit(state.view) };
}

const times =
  (factor: (given: Arguments) => ReadonlyMat4 | null): Change =>
  (state, given) =>
    edited(state, (matrix) => mat4.multiply([], matrix, factor(given) ?? IDENTITY));

const sides = (given: Arguments): [number, number, number, number, number, number] => [
  ...given.point3(),
  ...given.point3(),
];

function camera2D(given: Arguments): ReadonlyMat4 {
  const [offset, [x, y], rotation, zoom] = [given.point(), given.point(), given.number(), given.number()];
  const view = mat4.fromTranslation([], [...offset, 0]);
  mat4.rotateZ(view, view, radians(rotation));
  mat4.scale(view, view, [zoom, zoom, 1]);
  return mat4.translate(view, view, [-x, -y, 0]);
}

export const viewFrom = (camera: Arguments): ReadonlyMat4 =>
  mat4.lookAt([], camera.point3(), camera.point3(), camera.point3());

const beginMode3D: Change = (state, given) => {
  const view = viewFrom(given);
  const [fovy, kind] = given.point();
  const { width, height } = sizeOf(state);
  const right = (fovy * width) / height / 2;
  const projection =
    kind === CAMERA_ORTHOGRAPHIC
      ? mat4.ortho([], -right, right, -fovy / 2, fovy / 2, state.near, state.far)
      : mat4.perspective([], radians(fovy), width / height, state.near, state.far);
  return { ...pushProjection(state), projection, view, editsProjection: false, testsDepth: true };
};

const pushProjection = ({ pushedProjections, projection }: State): Partial<State> => ({
  pushedProjections: [...pushedProjections.slice(-MOST_PUSHES), projection],
});

const popProjection = ({ pushedProjections }: State): Partial<State> => ({
  projection: pushedProjections.at(-1),
  pushedProjections: pushedProjections.slice(0, -1),
});

const drawInto = (target: Handle | undefined): Partial<State> => ({
  target,
  projection: undefined,
  view: IDENTITY,
  editsProjection: false,
});

/** In the order of raylib's `BlendMode`, before the two that the program defines. */
const BLENDS = [
  blendAlpha,
  blendAdditive,
  blendMultiplied,
  blendBy([GL.ONE, GL.ONE, GL.ADD]),
  blendBy([GL.ONE, GL.ONE, GL.SUBTRACT]),
  blendBy([GL.ONE, GL.ONE_MINUS_SRC_ALPHA, GL.ADD]),
];

const setBlend: Change = (state, given) => ({
  blend: [...BLENDS, state.customBlend, state.separateBlend][given.number()] ?? state.blend,
});

function sampled(state: State, id: number, change: Partial<Sampling>): Partial<State> {
  const before = samplingOf(state, id);
  const after = { ...before, ...change };
  if (after.isSmooth === before.isSmooth && after.wrap === before.wrap) return {};
  return { samplings: new Map(state.samplings).set(id, after) };
}

/** rlgl's pair of calls that turn something on and off. */
const toggle = (name: string, field: keyof State): Record<string, Change> => ({
  [`rlEnable${name}`]: () => ({ [field]: true }),
  [`rlDisable${name}`]: () => ({ [field]: false }),
});

export const CHANGES: Record<string, Change> = {
  BeginDrawing: () => ({ view: IDENTITY }),
  BeginMode2D: (_, given) => ({ view: camera2D(given) }),
  EndMode2D: () => ({ view: IDENTITY }),
  BeginMode3D: beginMode3D,
  EndMode3D: (state) => ({ ...popProjection(state), view: IDENTITY, editsProjection: false, testsDepth: false }),
  BeginTextureMode: (_, given) => drawInto(given.number() ? given.texture() : undefined),
  EndTextureMode: () => drawInto(undefined),
  BeginScissorMode: (_, given) => {
    const { x, y, width, height } = given.rectangle();
    return { scissor: { left: x, top: y, right: x + width, bottom: y + height } };
  },
  EndScissorMode: () => ({ scissor: undefined }),
  BeginBlendMode: setBlend,
  EndBlendMode: () => ({ blend: blendAlpha }),
  BeginShaderMode: () => ({ hasShader: true }),
  EndShaderMode: () => ({ hasShader: false }),

  SetTextLineSpacing: (_, given) => ({ lineSpacing: given.number() }),
  SetTextureFilter: (state, given) => {
    const [{ id }, filter] = [given.texture(), given.number()];
    // The anisotropic filters leave the choice between sharp and smooth as it was.
    return filter > FILTER_TRILINEAR ? {} : sampled(state, id, { isSmooth: filter !== FILTER_POINT });
  },
  SetTextureWrap: (state, given) => sampled(state, given.texture().id, { wrap: given.number() }),

  rlMatrixMode: (_, given) => ({ editsProjection: given.number() === RL_PROJECTION }),
  rlPushMatrix: (state) =>
    state.editsProjection
      ? pushProjection(state)
      : { locals: [...state.locals.slice(-MOST_PUSHES), state.locals.at(-1) ?? IDENTITY] },
  rlPopMatrix: (state) => (state.editsProjection ? popProjection(state) : { locals: state.locals.slice(0, -1) }),
  rlLoadIdentity: (state) => edited(state, () => IDENTITY),
  rlTranslatef: times((given) => mat4.fromTranslation([], given.point3())),
  rlRotatef: times((given) => mat4.fromRotation([], radians(given.number()), given.point3())),
  rlScalef: times((given) => mat4.fromScaling([], given.point3())),
  rlMultMatrixf: times((given) => Array.from({ length: 16 }, () => given.number())),
  rlOrtho: times((given) => mat4.ortho([], ...sides(given))),
  rlFrustum: times((given) => mat4.frustum([], ...sides(given))),
  rlSetClipPlanes: (_, given) => ({ near: given.number(), far: given.number() }),

  rlSetTexture: (_, given) => ({ boundTexture: given.number() }),
  rlSetLineWidth: (_, given) => ({ lineWidth: given.number() }),
  rlSetCullFace: (_, given) => ({ culledFace: given.number() === RL_CULL_FACE_FRONT ? CULL.FRONT : CULL.BACK }),
  rlSetBlendMode: setBlend,
  rlSetBlendFactors: (_, given) => ({ customBlend: blendBy(given.point3()) }),
  rlSetBlendFactorsSeparate: (_, given) => {
    const [color, alpha] = [given.point(), given.point()];
    const formula = (factors: typeof color): Formula => [...factors, given.number()];
    return { separateBlend: blendBy(formula(color), formula(alpha)) };
  },
  ...toggle("DepthTest", "testsDepth"),
  ...toggle("DepthMask", "writesDepth"),
  ...toggle("BackfaceCulling", "culls"),
  ...toggle("WireMode", "isWireframe"),
  ...toggle("ColorBlend", "blends"),
};
