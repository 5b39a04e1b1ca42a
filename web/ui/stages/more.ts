// What only a program with stages or workers shows, as one file to load.
import { addStyles } from "../styles/sheets.ts";
import css from "../styles/stages.css?inline";

export { StageLanes } from "./lanes.tsx";
export { StageQueues } from "./queues.tsx";
export { WorkerTag } from "./worker-tag.tsx";

addStyles(css);
