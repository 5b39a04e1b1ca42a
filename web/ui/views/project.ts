// What only a program of several files, or one that has been edited, needs. It loads on demand.
import css from "../styles/project.css?inline";
import { addStyles } from "../styles/sheets.ts";

export { FileTabs } from "./file-tabs.tsx";
export { FixButton, FurtherButton, StubButton, SwitchButton, Tally } from "./fixes.tsx";
export { Setting } from "./setting.tsx";
export { Undoable, WaysBack } from "./ways-back.tsx";

addStyles(css);
