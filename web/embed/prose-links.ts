// `<a href="#id" data-flecs-moment="B's first OnRemove" data-flecs-build="pre-fix">` moves the debugger with that id.
import type { Build } from "../engine/trace.ts";
import { FlecsDebuggerElement } from "./element.tsx";

/** The sentence, the step buttons and the first pane take about this much of a debugger's top. */
const HEAD_PIXELS = 540;

interface ProseLink {
  link: HTMLElement;
  target: FlecsDebuggerElement;
}

function linkOf(event: Event): ProseLink | undefined {
  const link = (event.composedPath()[0] as Element).closest?.<HTMLElement>(
    "a[data-flecs-moment], a[data-flecs-build], a[data-flecs-view]",
  );
  const id = link?.getAttribute("href")?.match(/^#(.+)/)?.[1];
  const target = link && id && (link.getRootNode() as Document).getElementById(decodeURIComponent(id));
  return link && target instanceof FlecsDebuggerElement ? { link, target } : undefined;
}

function bringIntoView(target: HTMLElement): void {
  const { top, height } = target.getBoundingClientRect();
  if (top >= 0 && top + Math.min(height, HEAD_PIXELS) <= innerHeight) return;
  target.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth" });
}

export function followProseLinks(): void {
  /** The link from which the keyboard's focus went into a debugger. */
  let left: ProseLink | undefined;

  document.addEventListener("click", async (event) => {
    const followed = linkOf(event);
    if (!followed || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { link, target } = followed;
    bringIntoView(target);
    // After a click the focus stays in the text, where Space and Page Down go on scrolling the page.
    left = event.detail ? undefined : followed;
    const { flecsMoment, flecsBuild, flecsView } = link.dataset;
    // The debugger itself tells the reader about a moment that it cannot find.
    await target.goTo(flecsMoment, flecsBuild as Build | undefined, flecsView).catch(() => {});
    if (left === followed) target.focus({ preventScroll: true });
  });

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const target = linkOf(event)?.target;
    if (direction && target) {
      event.preventDefault();
      target.step += direction;
    } else if (event.key === "Escape" && left?.target.matches(":focus-within")) left.link.focus();
  });
}
