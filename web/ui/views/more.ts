// The views that are not on screen at first, as one file to load.
import { addStyles } from "../styles/sheets.ts";
import css from "../styles/views.css?inline";

export { EntityIndex } from "./entity-index.tsx";
export { Hierarchy } from "./hierarchy.tsx";
export { Log } from "./log.tsx";
export { Sparse } from "./sparse.tsx";
export { Stack } from "./stack.tsx";

addStyles(css);
