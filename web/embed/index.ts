// Loading this module is all that a page needs: it defines <flecs-debugger>, and makes links in the prose drive it.
import { defineElements, FlecsDebuggerElement } from "./define.ts";
import type { FlecsDebuggerEventMap } from "./events.ts";

export type { FlecsDebuggerEventMap, FlecsDebuggerEvents } from "./events.ts";
export type { FlecsDebuggerProps } from "./props.ts";
export { FlecsDebuggerElement };

declare global {
  interface HTMLElementTagNameMap {
    "flecs-debugger": FlecsDebuggerElement;
  }
  // They bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends FlecsDebuggerEventMap {}
}

// A single-file build has no neighbours.
defineElements(
  import.meta.env.MODE === "standalone"
    ? undefined
    : new URL(/* @vite-ignore */ "playground.html", import.meta.url).href,
);
