import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";
import { loadGames } from "../../../web/site/generate/games.ts";

const engine = await createEngine();
const games = loadGames();

test.each(games)("$title replays its input as it does with raylib, with no warning", ({ project, expected }) => {
  const { output, diagnostics } = engine.trace(project.source, { ...project, frames: [1, 1], stopEndlessAfter: 700 });
  expect(diagnostics).toEqual([]);
  expect(output).toBe(expected);
});

test("lesson 15: the other parcels of Airlift keep a Velocity too, of nothing", async () => {
  const [{ project }] = games;
  const { entities } = await engine.why(project.source, { ask: "entities", query: "Parcel, Velocity" }, project);
  expect(entities.toSorted()).toEqual(["Parcel1", "Parcel2", "Parcel3", "Parcel4"]);
  const probe = 'world.each([](Velocity& v) { printf("%g,", v.x); }); CloseWindow();';
  const { output } = engine.trace(project.source.replace("CloseWindow();", probe), { ...project, maxSteps: 0 });
  // The first is the balloon's.
  expect(output.split("\n").at(-1)).toBe("0,0,1,0,0,");
});
