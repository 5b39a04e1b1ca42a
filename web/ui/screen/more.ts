// All that a program with a window adds to the debugger, as one file to load.
export { picturesFor } from "./run-pictures.ts";
