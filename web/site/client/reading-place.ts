// After a reload or Back, the browser would scroll to the same pixel. On a narrow screen that is another paragraph,
// since the debuggers above it have not started and are not yet their full height. So the page keeps a paragraph.
import { remember } from "./memory.ts";

export function keepReadingPlace(): void {
  const blocks = [...document.querySelectorAll(".lesson-head, .prose > *, .pager")];
  const kept = remember("reading", () => {
    const index = blocks.findIndex((block) => block.getBoundingClientRect().bottom > 0);
    return { index, top: blocks[index]?.getBoundingClientRect().top };
  });
  // A jump within the page is still the browser's to undo.
  addEventListener("pagehide", () => {
    history.scrollRestoration = "manual";
  });
  addEventListener("pageshow", () => {
    history.scrollRestoration = "auto";
  });

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const block = blocks[kept.index ?? -1];
  if (block && arrival?.type !== "navigate") hold(block, kept.top ?? 0);
}

/** Keeps a block at one height in the window while the page around it grows, until the reader scrolls. */
function hold(block: Element, top: number): void {
  const { style } = document.documentElement;
  let scrolledTo: number | undefined;
  const growth = new ResizeObserver(() => {
    if (scrolledTo !== undefined && scrollY !== scrolledTo) return release();
    scrollBy({ top: block.getBoundingClientRect().top - top, behavior: "instant" });
    scrolledTo = scrollY;
  });
  function release(): void {
    growth.disconnect();
    style.overflowAnchor = "";
  }
  // Where the browser does the same for a block of its choice, its scrolling would pass for the reader's.
  style.overflowAnchor = "none";
  addEventListener("scroll", () => scrolledTo === undefined || scrollY === scrolledTo || release());
  growth.observe(document.body);
}
