import "../style/index.css";
import { offerChange } from "./change-button.ts";
import { find } from "./dom.ts";
import { startExplorer } from "./explorer.ts";

const returnButton = find(".return");
let followed: HTMLElement | undefined;

// The element follows links to moments by itself. The page marks the last one, and offers the way back to it where
// the debugger is too far from the text for both to be in view.
document.addEventListener("click", ({ target }) => {
  const link = (target as Element).closest<HTMLElement>(".moment");
  if (!link) return;
  followed?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "step");
  watchFollowed.disconnect();
  watchFollowed.observe(link);
  followed = link;
  // Beside its prose, the debugger may be partly out of view at either end of the stage.
  const figure = link.closest(".stage")?.querySelector(".figure");
  if (figure && getComputedStyle(figure).position === "sticky") figure.scrollIntoView({ block: "nearest" });
});

const watchFollowed = new IntersectionObserver((entries) => {
  returnButton.hidden = entries.at(-1)?.isIntersecting ?? true;
});

returnButton.addEventListener("click", () => {
  watchFollowed.disconnect();
  returnButton.hidden = true;
  followed?.scrollIntoView({ block: "center" });
  followed?.focus({ preventScroll: true });
});

for (const figure of document.querySelectorAll<HTMLElement>(".change")) offerChange(figure);
for (const controls of document.querySelectorAll<HTMLElement>(".explorer")) startExplorer(controls);
