import { lazy } from "../parts/lazy.tsx";

const more = (): Promise<typeof import("./more.ts")> => import("./more.ts");

export const StageQueues = lazy(async () => (await more()).StageQueues);
export const StageLanes = lazy(async () => (await more()).StageLanes, <div />);
export const WorkerTag = lazy(async () => (await more()).WorkerTag, <span />);
