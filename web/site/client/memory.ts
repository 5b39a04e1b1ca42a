// What a lesson's own controls are set to, kept for this tab over a reload and a visit elsewhere.
import { readItem, writeItem } from "../../embed/storage.ts";

/** Gives what was kept under the name, and keeps what `read` gives whenever the page is left. */
export function remember<State extends object>(name: string, read: () => State): Partial<State> {
  const key = `flecs-debugger:lesson:${location.pathname}#${name}`;
  for (const type of ["pagehide", "visibilitychange"])
    addEventListener(type, () => writeItem("sessionStorage", key, read()));
  return readItem<State>("sessionStorage", key);
}
