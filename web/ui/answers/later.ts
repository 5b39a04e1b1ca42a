// The answers whose code waits until one is asked for.
import { lazy } from "../parts/lazy.tsx";

const more = (): Promise<typeof import("./more.ts")> => import("./more.ts");
const drawn = (): Promise<typeof import("../screen/drawn.tsx")> => import("../screen/drawn.tsx");

export const Census = lazy(async () => (await more()).Census);
export const DeletionChain = lazy(async () => (await more()).DeletionChain);
export const EntitySystems = lazy(async () => (await more()).EntitySystems);
export const Fields = lazy(async () => (await more()).Fields);
export const Origin = lazy(async () => (await more()).Origin);
export const Pipeline = lazy(async () => (await more()).Pipeline);
export const PipelineReason = lazy(async () => (await more()).PipelineReason);
export const QuerySearch = lazy(async () => (await more()).QuerySearch);
export const Reads = lazy(async () => (await more()).Reads);
export const ValueSearch = lazy(async () => (await more()).ValueSearch);
export const Systems = lazy(async () => (await more()).Systems);
export const Drawn = lazy(async () => (await drawn()).Drawn);
export const WhereDrawn = lazy(async () => (await drawn()).WhereDrawn);
export const Find = lazy(async () => (await import("../frames/find.tsx")).Find);
export const FrameSummary = lazy(async () => (await import("../frames/summary.tsx")).FrameSummary);
