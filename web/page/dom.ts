import type { FlecsDebuggerElement } from "../embed/element.tsx";

/** An element that the page's own markup is known to have. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Strings among the children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export async function findDebugger(selector: string): Promise<FlecsDebuggerElement> {
  await customElements.whenDefined("flecs-debugger");
  return find<FlecsDebuggerElement>(selector);
}

/** Calls back the first time that the element is near the viewport. */
export function whenNear(element: Element, callback: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      callback();
    },
    { rootMargin: "400px" },
  );
  observer.observe(element);
}
