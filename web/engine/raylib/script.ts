// All the JavaScript that the engine needs only for raylib.
export { raylibHost } from "./host.ts";
export { serveGame } from "./live.ts";
