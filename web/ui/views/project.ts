// What only a program of several files, or one that is being mended, needs. It loads on demand.
import css from "../styles/project.css?inline";
import { addStyles } from "../styles/sheets.ts";

export { FileTabs } from "./file-tabs.tsx";
export { FixButton, Tally, Undoable } from "./fixes.tsx";

addStyles(css);
