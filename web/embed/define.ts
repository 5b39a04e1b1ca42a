import { ChangeElement } from "./change-element.ts";
import { FlecsDebuggerElement } from "./element.tsx";
import { followProseLinks } from "./prose-links.ts";

export { FlecsDebuggerElement };

/** `playground` is the page that "Open in playground" opens unless an element names another. */
export function defineElements(playground: string | undefined): void {
  if (customElements.get("flecs-debugger")) return;
  FlecsDebuggerElement.playground = playground;
  customElements.define("flecs-debugger", FlecsDebuggerElement);
  customElements.define("flecs-change", ChangeElement);
  followProseLinks();
}
