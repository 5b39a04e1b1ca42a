import "../style/lesson-page.css";
import { startExplorer } from "./explorer.ts";
import { followLanguage } from "./language.ts";
import { remember } from "./memory.ts";

followLanguage();

/** The link or button that last moved a debugger, and the button that leads back to it. */
let followed: { control: HTMLElement; back: HTMLElement } | undefined;

// The element follows links to moments by itself. The page marks the last one, and offers the way back to it where
// the debugger is too far from the text for both to be in view.
document.addEventListener("click", ({ target }) => {
  if (followed && target === followed.back) {
    followed.back.hidden = true;
    followed.control.scrollIntoView({ block: "center" });
    followed.control.focus({ preventScroll: true });
  }
  const control = (target as Element).closest<HTMLElement>(".moment, .change button");
  const back = control?.closest(".stage")?.querySelector<HTMLElement>(".return");
  if (!control || !back) return;
  if (followed) {
    followed.control.removeAttribute("aria-current");
    followed.back.hidden = true;
  }
  if (control.matches(".moment")) control.setAttribute("aria-current", "step");
  back.hidden = false;
  followed = { control, back };
});

const answers = [...document.querySelectorAll<HTMLDetailsElement>(".answer, .details")];
const { opened = [] } = remember("answers", () => ({ opened: answers.map(({ open }) => open) }));
for (const [index, answer] of answers.entries()) answer.open ||= opened[index] === true;

for (const controls of document.querySelectorAll<HTMLElement>(".explorer")) startExplorer(controls);
