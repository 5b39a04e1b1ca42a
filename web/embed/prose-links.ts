import type { Build } from "../engine/trace.ts";
import { FlecsDebuggerElement } from "./element.tsx";

/** The sentence and the step buttons take about this much of a debugger's top. */
const HEAD_PIXELS = 260;

/** `<a href="#id" data-flecs-moment="B's first OnRemove" data-flecs-build="pre-fix">` moves the debugger with that id. */
export function followProseLinks(): void {
  document.addEventListener("click", (event) => {
    const link = (event.composedPath()[0] as Element).closest?.<HTMLElement>(
      "a[data-flecs-moment], a[data-flecs-build], a[data-flecs-view]",
    );
    const id = link?.getAttribute("href")?.match(/^#(.+)/)?.[1];
    const target = link && id && (link.getRootNode() as Document).getElementById(decodeURIComponent(id));
    if (!link || !(target instanceof FlecsDebuggerElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();

    const { top } = target.getBoundingClientRect();
    if (top < 0 || top > innerHeight - HEAD_PIXELS) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      target.scrollIntoView({ behavior: still ? "auto" : "smooth" });
    }
    const { flecsMoment, flecsBuild, flecsView } = link.dataset;
    // The debugger itself tells the reader about a moment that it cannot find.
    target.goTo(flecsMoment, flecsBuild as Build | undefined, flecsView).catch(() => {});
  });
}
