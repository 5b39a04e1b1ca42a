// The outline of a model: its meshes, materials, bones and animations, counted as raylib counts them.
import { type Answer, bytesOf, damaged, hasMark, itemAt, type Job, joinedBytes, viewOf } from "./job.ts";

interface Animation {
  name?: string;
  channels: { sampler: number; target: { node?: number } }[];
  samplers: { input: number }[];
}

interface Primitive {
  mode?: number;
  material?: number;
  indices?: number;
  attributes: { POSITION?: number };
}

/** The parts of glTF 2.0 that are read. */
interface Gltf {
  nodes?: { mesh?: number }[];
  meshes?: { primitives: Primitive[] }[];
  materials?: unknown[];
  skins?: { joints: number[] }[];
  animations?: Animation[];
  accessors?: { count: number; max?: number[] }[];
}

const TRIANGLES = 4;
const POSES_A_SECOND = 60;
const NAME_BYTES = 32;

type Mesh = [material: number, vertices: number, triangles: number];

const outline = (meshes: Mesh[], materials: number, bones = 0, animations: Uint8Array[] = []): Answer => ({
  numbers: [meshes.length, materials, bones, animations.length],
  bytes: joinedBytes([bytesOf(Int32Array.from(meshes.flat())), ...animations]),
});

/** As the first fields of a ModelAnimation. */
function animationBytes(name: Uint8Array, bones: number, poses: number): Uint8Array {
  const label = new Uint8Array(NAME_BYTES);
  label.set(name.subarray(0, NAME_BYTES - 1));
  return joinedBytes([label, bytesOf(Int32Array.of(bones, poses))]);
}

/** It lasts until the last key of any bone. */
function gltfAnimation({ name = "", channels, samplers }: Animation, gltf: Gltf, bones: number[]): Uint8Array {
  const ends = channels
    .filter(({ target }) => bones.includes(target.node ?? -1))
    .map(({ sampler }) => Math.fround(gltf.accessors?.[itemAt(samplers, sampler).input]?.max?.[0] ?? 0));
  const poses = Math.trunc(Math.fround(Math.max(0, ...ends) * POSES_A_SECOND)) + 1;
  return animationBytes(new TextEncoder().encode(name), bones.length, poses);
}

function meshOf({ material = -1, attributes, indices }: Primitive, { accessors = [] }: Gltf): Mesh {
  const count = (accessor = attributes.POSITION): number => accessors[accessor ?? -1]?.count ?? 0;
  return [material + 1, count(), Math.floor(count(indices) / 3)];
}

/** Each use of a mesh counts, and material 0 is the default one. */
export const outlineGltf: Job = (file) => {
  const json = hasMark(file, "glTF") ? file.subarray(20, 20 + viewOf(file).getUint32(12, true)) : file;
  const gltf: Gltf = JSON.parse(new TextDecoder().decode(json));
  const { nodes = [], meshes = [], materials = [], skins = [], animations = [] } = gltf;
  const used = nodes.flatMap(({ mesh }) => (mesh === undefined ? [] : itemAt(meshes, mesh).primitives));
  const solid = used.filter(({ mode = TRIANGLES }) => mode === TRIANGLES);
  const bones = skins[0]?.joints ?? [];
  const moves = bones.length ? animations.map((animation) => gltfAnimation(animation, gltf, bones)) : [];
  return outline(
    solid.map((primitive) => meshOf(primitive, gltf)),
    materials.length + 1,
    bones.length,
    moves,
  );
};

/** Is given the .mtl file and then the .obj file. A mesh ends where the object, the group or the material changes. */
export const outlineObj: Job = (file) => {
  const [materials, meshes]: [string[], Mesh[]] = [[], []];
  let [material, startsMesh] = [-1, true];
  for (const line of new TextDecoder().decode(file).split("\n")) {
    const [word, name = ""] = line.trim().split(/\s+(.*)/);
    const next = word === "usemtl" ? materials.indexOf(name) : material;
    startsMesh ||= word === "o" || word === "g" || (next !== material && material >= 0);
    material = next;
    if (word === "newmtl") materials.push(name);
    if (word !== "f") continue;
    if (startsMesh) meshes.push([Math.max(material, 0), 0, 0]);
    startsMesh = false;
    const mesh = itemAt(meshes, meshes.length - 1);
    mesh[2] += name.split(/\s+/).length - 2;
    mesh[1] = 3 * mesh[2];
  }
  return outline(meshes, materials.length);
};

/** Each mesh has a material of its own. The header has the count and then the place of each list. */
export const outlineIqm: Job = (file) => {
  if (!hasMark(file, "INTERQUAKEMODEL")) throw damaged("it does not start as an IQM file does");
  const word = (at: number): number => viewOf(file).getUint32(at, true);
  const places = (header: number, size: number): number[] =>
    Array.from({ length: Math.min(word(header), file.length) }, (_, index) => word(header + 4) + index * size);
  const [texts, bones, posedBones] = [word(32), word(68), word(76)];
  const meshes = places(36, 24).map((at, index): Mesh => [index, word(at + 12), word(at + 20)]);
  const moves = places(84, 20).map((at) => animationBytes(file.subarray(texts + word(at)), posedBones, word(at + 8)));
  return outline(meshes, meshes.length, bones, moves);
};
