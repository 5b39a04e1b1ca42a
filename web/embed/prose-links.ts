// `<a href="#id" data-flecs-moment="B's first OnRemove" data-flecs-build="compare">` moves the debugger with that id.
import type { Build } from "../engine/trace.ts";
import { showVersionAt } from "./changes.ts";
import type { FlecsDebuggerElement } from "./element.tsx";
import { bringIntoView, debuggerNamed } from "./find-debugger.ts";

interface ProseLink {
  link: HTMLElement;
  target: FlecsDebuggerElement;
}

function linkOf(event: Event): ProseLink | undefined {
  const link = (event.composedPath()[0] as Element).closest?.<HTMLElement>(
    "a[data-flecs-moment], a[data-flecs-build], a[data-flecs-view]",
  );
  const id = link?.getAttribute("href")?.match(/^#(.+)/)?.[1];
  const target = link && id && debuggerNamed(decodeURIComponent(id), link);
  return link && target ? { link, target } : undefined;
}

/** The debugger itself tells the reader of a run that fails, and of a moment that it cannot find. */
async function follow({ link, target }: ProseLink): Promise<void> {
  const { flecsMoment, flecsBuild, flecsView } = link.dataset;
  // Only a debugger that has started knows whether the reader has left an edit in it.
  if (!target.trace) await target.settled().catch(() => {});
  const asWritten = showVersionAt(target, link);
  const arrived = await target.goTo(flecsMoment, flecsBuild as Build | undefined, flecsView).then(
    () => true,
    () => false,
  );
  if (asWritten) return;
  const effect = arrived ? "so this may differ from the text" : "and the step that this link leads to is gone";
  const hasPlayed = target.project.input !== target.store.original.peek()?.input;
  const cause = hasPlayed ? "The game now has your own input" : "You have edited the program";
  target.remark(`${cause}, ${effect}.`, () => follow({ link, target }));
}

const isPlain = (event: KeyboardEvent): boolean =>
  !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey);

function stepFromLink(event: KeyboardEvent): void {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = direction && isPlain(event) && linkOf(event)?.target;
  if (!direction || !target) return;
  event.preventDefault();
  event.stopPropagation();
  target.step += direction;
}

export function followProseLinks(): void {
  /** The link from which the keyboard's focus went into a debugger. */
  let left: ProseLink | undefined;

  document.addEventListener("click", async (event) => {
    const followed = linkOf(event);
    if (!followed || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { target } = followed;
    bringIntoView(target);
    // After a click the focus stays in the text, where Space and Page Down go on scrolling the page.
    left = event.detail ? undefined : followed;
    await follow(followed);
    if (left === followed) target.focus({ preventScroll: true });
  });

  // On the way down, so that it comes before a site that turns its pages with the arrows.
  addEventListener("keydown", stepFromLink, { capture: true });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isPlain(event) && left?.target.matches(":focus-within")) left.link.focus();
  });
}
