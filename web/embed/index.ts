// Importing this module is all that a page needs: it defines <flecs-debugger>, and makes links in the prose drive it.
import { FlecsDebuggerElement } from "./element.tsx";
import { followProseLinks } from "./prose-links.ts";

export type { FlecsDebuggerEvents } from "./announce.ts";
export { FlecsDebuggerElement };

declare global {
  interface HTMLElementTagNameMap {
    "flecs-debugger": FlecsDebuggerElement;
  }
}

if (!customElements.get("flecs-debugger")) {
  customElements.define("flecs-debugger", FlecsDebuggerElement);
  followProseLinks();
}
