import { FlecsDebuggerElement } from "./element.tsx";

/** By tag as well as id, since a docs site may have given a heading the same id. */
export function debuggerNamed(id: string, near: Element): FlecsDebuggerElement | undefined {
  const found = (near.getRootNode() as ParentNode).querySelector(`flecs-debugger#${CSS.escape(id)}`);
  return found instanceof FlecsDebuggerElement ? found : undefined;
}

/** The sentence, the step buttons and the first pane take about this much of a debugger's top. */
const HEAD_PIXELS = 540;

export function bringIntoView(target: HTMLElement): void {
  const { top, height } = target.getBoundingClientRect();
  // Beside the prose it is about to fit the window. Below it, or on a phone, only its head can.
  const needed = height <= innerHeight ? height : HEAD_PIXELS;
  if (top >= 0 && top + needed <= innerHeight) return;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  target.scrollIntoView({ behavior, block: height <= innerHeight ? "nearest" : "start" });
}

export function isInView(element: Element): boolean {
  // Measuring would lay out a part of the page that the browser has put off.
  if (!element.checkVisibility({ contentVisibilityAuto: true })) return false;
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > 0 && top < innerHeight;
}
