// The games in the folder games, which the playground starts from and the home page shows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { languageOfName, type Project, trimmed } from "../../engine/project.ts";

export interface Game {
  /** Its folder's name. */
  name: string;
  /** From the comment on the main file's first line. */
  title: string;
  summary: string;
  /** The frame that the home page shows. */
  posterFrame: number;
  /** The main file. */
  file: string;
  project: Project;
  /** What it prints when its input is replayed. */
  expected: string;
}

export const INPUT_FILE = "input.rae";
const FOLDER = fileURLToPath(new URL("../../../games", import.meta.url));

const GAMES = [
  { name: "airlift", posterFrame: 270, summary: "Drop a parcel on every roof. But will it stay there?" },
  { name: "comets", posterFrame: 436, summary: "Shoot the comets before they hit you. It is written in C." },
  { name: "tower", posterFrame: 372, summary: "Stack the slabs as high as you can, in 3D, with one key." },
];

function loadGame(listed: (typeof GAMES)[number]): Game {
  const folder = join(FOLDER, listed.name);
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const names = readdirSync(folder).sort();
  const main = names.includes("main.c") ? "main.c" : "main.cpp";
  const headers = names.filter((name) => /\.h(pp)?$/.test(name));
  const project = trimmed({
    source: read(main),
    language: languageOfName(main),
    files: Object.fromEntries(headers.map((name) => [name, read(name)])),
    input: read(INPUT_FILE),
  });
  const title = /^\/\/ (.+)/.exec(project.source)?.[1];
  if (!title) throw new Error(`${listed.name}/${main} must start with "// Its title"`);
  return { ...listed, title, file: join(folder, main), project, expected: read("main.out") };
}

export const loadGames = (): Game[] => GAMES.map(loadGame);
