import "../style/lesson-page.css";
import { find, whenNear } from "../../page/dom.ts";
import { followLanguage } from "./language.ts";
import { remember } from "./memory.ts";
import { keepReadingPlace } from "./reading-place.ts";

/** Time enough for a debugger to be painted. */
const FIRST_PAINT_MS = 300;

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

async function loadExplorer(explorer: HTMLElement): Promise<void> {
  // What is pressed while its code is on the way is pressed again afterwards.
  const pressed: (HTMLElement | null)[] = [];
  explorer.onclick = ({ target }): unknown => pressed.push((target as Element).closest<HTMLElement>("button, input"));
  await new Promise<void>((resolve) => whenNear(explorer.closest(".stage") as Element, resolve));
  await (await import("./explorer.ts")).startExplorer(explorer);
  explorer.onclick = null;
  for (const control of pressed) control?.click();
}

for (const explorer of document.querySelectorAll<HTMLElement>(".explorer"))
  loadExplorer(explorer).catch(() => {
    find(".explorer-verdict", explorer).textContent = "The explorer could not be loaded. Reload the page to try again.";
  });

// The styles put off the later stages until this class is there.
const layOutAll = (): void => document.body.classList.add("whole");
addEventListener("flecs-ready", () => setTimeout(layOutAll, FIRST_PAINT_MS), { once: true });
addEventListener("scroll", layOutAll, { once: true });
