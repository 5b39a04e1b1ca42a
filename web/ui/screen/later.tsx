import { lazy } from "../parts/lazy.tsx";

const more = (): Promise<typeof import("./more.ts")> => import("./more.ts");

export const Screen = lazy(async () => (await more()).Screen);
export const Film = lazy(async () => (await more()).Film, <div />);
