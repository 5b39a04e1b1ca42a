import "../style/lesson-page.css";
import { startExplorer } from "./explorer.ts";
import { followLanguage } from "./language.ts";
import { remember } from "./memory.ts";
import { keepReadingPlace } from "./reading-place.ts";

followLanguage();
keepReadingPlace();

/** The links and buttons that move a debugger. */
const controls = [...document.querySelectorAll<HTMLElement>(".moment, .change button")];
/** The one that last did, and the button that leads back to it. */
let followed: { control: HTMLElement; back: HTMLElement } | undefined;

// The element follows links to moments by itself. The page marks the last one, and offers the way back to it where
// the debugger is too far from the text for both to be in view.
function mark(control: HTMLElement | undefined, offersBack: boolean): void {
  const back = control?.closest(".stage")?.querySelector<HTMLElement>(".return");
  if (!control || !back) return;
  if (followed) {
    followed.control.removeAttribute("aria-current");
    followed.back.hidden = true;
  }
  if (control.matches(".moment")) control.setAttribute("aria-current", "step");
  back.hidden = !offersBack;
  followed = { control, back };
}

document.addEventListener("click", ({ target }) => {
  if (followed && target === followed.back) {
    followed.back.hidden = true;
    followed.control.scrollIntoView({ block: "center" });
    followed.control.focus({ preventScroll: true });
  }
  const control = controls.find((each) => each.contains(target as Node));
  mark(control, true);
});

const last = remember("link", () => ({
  index: followed && controls.indexOf(followed.control),
  offersBack: followed?.back.hidden === false,
}));
mark(controls[last.index ?? -1], last.offersBack === true);

const answers = [...document.querySelectorAll<HTMLDetailsElement>(".answer, .details")];
const { opened = [] } = remember("answers", () => ({ opened: answers.map(({ open }) => open) }));
for (const [index, answer] of answers.entries()) answer.open ||= opened[index] === true;

for (const explorer of document.querySelectorAll<HTMLElement>(".explorer")) startExplorer(explorer);
