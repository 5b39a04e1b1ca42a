// What a program with a window adds to the debugger, as one file to load.
import css from "../styles/screen.css?inline";
import { addStyles } from "../styles/sheets.ts";

export { ComparedScreens } from "./compared.tsx";
export { Film } from "./film.tsx";
export { picturesFor } from "./run-pictures.ts";
export { Screen } from "./screen.tsx";
export { screenshotOf } from "./screenshot.ts";

addStyles(css);
