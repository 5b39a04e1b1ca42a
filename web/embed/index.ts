// Loading this module is all that a page needs: it defines <flecs-debugger>, and makes links in the prose drive it.
import { defineElements, FlecsDebuggerElement } from "./define.ts";

export type { FlecsDebuggerEvents } from "./events.ts";
export { FlecsDebuggerElement };

declare global {
  interface HTMLElementTagNameMap {
    "flecs-debugger": FlecsDebuggerElement;
  }
}

// A single-file build has no neighbours.
defineElements(
  import.meta.env.MODE === "standalone"
    ? undefined
    : new URL(/* @vite-ignore */ "playground.html", import.meta.url).href,
);
