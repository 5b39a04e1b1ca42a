// The course's games, for the pages that offer them. The site's build writes each project as a JSON file.
import type { Project } from "../engine/project.ts";

/** An option whose value starts so names a game, and the rest of its value is the game's name. */
export const GAME_FOLDER = "games/";

export async function fetchGame(value: string): Promise<Project> {
  const response = await fetch(`${value}.json`).catch(() => undefined);
  if (!response?.ok) throw new Error(`The game could not be loaded (${response?.status ?? "no connection"}).`);
  return response.json();
}
