// raylib's images, fonts, sounds and models, which the host decodes. The native build cannot run these.
import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";
import { optionsOf } from "../../support/programs.mjs";

const engine = await createEngine();
const MAIN = "tests/web/engine/media/main.c";
const { data } = optionsOf(MAIN);
const game = (body) => `#include <raylib.h>\n#include <rlgl.h>\nint main() { InitWindow(9, 9, "");\n${body};\n}`;
const run = (body, more = {}) => engine.trace(game(body), { data: { ...data, ...more } });

test("each kind of file loads as it does in raylib", () => {
  const trace = engine.trace(readFileSync(MAIN, "utf8"), optionsOf(MAIN));
  expect(trace.diagnostics).toEqual([]);
  expect(trace.output).toBe(readFileSync(MAIN.replace(/c$/, "out"), "utf8"));
});

test("a missing file gives what raylib gives, with a warning", () => {
  const { status, output, diagnostics } =
    run(`printf("%d %d %d %d", LoadTexture("a.png").id, LoadFont("b.png").baseSize,
    LoadModel("c.glb").meshCount, IsMusicValid(LoadMusicStream("d.ogg")))`);
  expect([status, output]).toEqual(["ok", "0 10 0 0"]);
  expect(diagnostics.map(({ code }) => code)).toEqual(Array(4).fill("missing-file"));
});

const LOADERS = {
  png: "LoadTexture",
  bmp: "LoadImage",
  gif: "LoadImage",
  jpg: "LoadImage",
  qoi: "LoadImage",
  mod: "LoadMusicStream",
  otf: "LoadFont",
  gltf: "LoadModel",
};

test.each(Object.keys(data).filter((name) => LOADERS[name.split(".")[1]]))(
  "%s, cut short, is refused by name",
  (name) => {
    for (const share of [0.1, 0.5]) {
      const cut = data[name].subarray(0, data[name].length * share);
      const { status, diagnostics } = run(`${LOADERS[name.split(".")[1]]}("${name}")`, { [name]: cut });
      expect([status, diagnostics]).toMatchObject(["aborted", [{ code: "invalid-argument", line: 4 }]]);
      expect(diagnostics[0].message).toContain(`${name} is damaged`);
    }
  },
);

test("a huge image is refused before it is decoded", () => {
  const huge = Buffer.from(data["assets/grey.png"]);
  huge.writeUInt32BE(30000, 16);
  huge.writeUInt32BE(20000, 20);
  expect(run('LoadTexture("huge.png")', { "huge.png": huge }).diagnostics).toMatchObject([
    { code: "size-limit", message: expect.stringContaining("huge.png has 30000 by 20000 pixels") },
  ]);
});

test.each([
  ['GetModelBoundingBox(LoadModel("assets/house.obj"))', "GetModelBoundingBox"],
  ["float x = GenMeshSphere(1, 8, 8).vertices[0]", "from the call on line 4"],
  ['float x = *LoadWaveSamples(LoadWave("assets/sound.qoa"))', "from the call on line 4"],
  ["GenImagePerlinNoise(8, 8, 0, 0, 1)", "GenImagePerlinNoise"],
  ["LoadImageFromTexture(LoadRenderTexture(8, 8).texture)", "LoadImageFromTexture"],
  ["unsigned id = rlLoadVertexArray()", "rlLoadVertexArray"],
])("%s stops the run when it is reached", (call, words) => {
  expect(run(`puts("before"); ${call}`)).toMatchObject({
    status: "aborted",
    output: "before\n",
    diagnostics: [{ code: "unsupported", message: expect.stringContaining(words) }],
  });
});

test("a texture gives back its pixels, with any changes", () => {
  const { output } = run(`Texture t = LoadTexture("assets/interlaced.png"); Color red = RED;
    UpdateTextureRec(t, {1, 0, 1, 1}, &red);
    Image now = LoadImageFromTexture(t), was = LoadImage("assets/interlaced.png");
    printf("%d %d", GetImageColor(now, 1, 0).r, ColorIsEqual(GetImageColor(now, 2, 3), GetImageColor(was, 2, 3)))`);
  expect(output).toBe("230 1");
});

test("an XM song has no length without a device, as in raylib", () => {
  const body = `Music m = LoadMusicStream("a.xm"); printf("%d %u %d", IsMusicValid(m), m.frameCount, m.ctxType)`;
  expect(run(body, { "a.xm": Buffer.from("Extended Module: ") })).toMatchObject({ output: "0 0 6", diagnostics: [] });
});

test("text in an image has the letters that the screen draws", () => {
  const { output } = run(`Image image = GenImageColor(8, 10, BLACK); ImageDrawText(&image, "L", 1, 0, 10, WHITE);
    for (int y = 6; y < 9; y++, puts("")) for (int x = 0; x < 8; x++) putchar(GetImageColor(image, x, y).r ? '#' : '.')`);
  expect(output).toBe(".#......\n.#####..\n........\n");
});

test("a game with a shader and a model goes on", () => {
  const { output, diagnostics } = run(`Shader s = LoadShaderFromMemory(0, "uniform float seconds;");
    Model m = LoadModel("assets/walker.gltf"); m.materials[1].shader = s;
    BeginDrawing(); DrawModel(m, {}, 1, RED); DrawMesh(m.meshes[0], m.materials[0], m.transform); EndDrawing();
    printf("%d %d %d", IsShaderValid(s), GetShaderLocation(s, "seconds") >= 0, GetShaderLocation(s, "second"))`);
  expect([output, diagnostics]).toEqual(["1 1 -1", []]);
});
