// What a run with frames adds under the timeline, as one file to load.
import css from "../styles/frames.css?inline";
import { addStyles } from "../styles/sheets.ts";

export { FrameBar } from "./frame-bar.tsx";
export { Plots } from "./plot.tsx";

addStyles(css);
