import type { Session } from "./session.ts";
import type { Bookmark } from "./vocabulary.ts";

export const bookmarkOf = (session: Session): Bookmark => ({
  place: session.program.place,
  build: session.program.build.peek(),
  order: session.program.order.peek(),
  compare: session.switcher.compare.peek(),
  tab: session.panels.tab.peek(),
  lead: session.panels.lead.peek(),
  logOpen: session.panels.logOpen.peek(),
  question: session.panels.question.peek(),
  watch: session.panels.watches.peek()[0],
  moreWatches: session.panels.watches.peek().slice(1),
});

/** Takes effect with the program's next request. */
export function returnTo(session: Session, bookmark: Bookmark): void {
  session.program.goal.value = bookmark.place;
  session.program.build.value = bookmark.build;
  session.program.order.value = bookmark.order;
  session.switcher.compare.value = bookmark.compare;
  session.panels.tab.value = bookmark.tab;
  session.panels.lead.value = bookmark.lead ?? "";
  session.panels.logOpen.value = bookmark.logOpen;
  session.panels.question.value = bookmark.question;
  session.panels.watches.value = bookmark.watch ? [bookmark.watch, ...(bookmark.moreWatches ?? [])] : [];
}
