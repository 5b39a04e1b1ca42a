import type { Session } from "./session.ts";
import type { Bookmark } from "./vocabulary.ts";

export const bookmarkOf = (session: Session): Bookmark => ({
  place: session.wanted ?? session.step.peek(),
  build: session.build.peek(),
  order: session.order.peek(),
  compare: session.compare.peek(),
  tab: session.tab.peek(),
  logOpen: session.logOpen.peek(),
  question: session.question.peek(),
  watch: session.watch.peek(),
});

/** Takes effect with the session's next update. */
export function returnTo(session: Session, bookmark: Bookmark): void {
  session.wanted = bookmark.place;
  session.build.value = bookmark.build;
  session.order.value = bookmark.order;
  session.compare.value = bookmark.compare;
  session.tab.value = bookmark.tab;
  session.logOpen.value = bookmark.logOpen;
  session.question.value = bookmark.question;
  session.watch.value = bookmark.watch;
}
