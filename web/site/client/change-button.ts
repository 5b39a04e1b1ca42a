// The button that makes a lesson's closing change in its debugger, and takes it back.
import { applyChange } from "../change.ts";
import { create, find, findDebugger } from "./dom.ts";

const RUN = "Run this change";

export async function offerChange(figure: HTMLElement): Promise<void> {
  const element = await findDebugger(`#${figure.dataset.debugger}`);
  const button = create("button", { type: "button" }, RUN);
  const note = create("p", { role: "status" });
  let made: { before: string; after: string } | undefined;

  const forget = (): void => {
    made = undefined;
    button.textContent = RUN;
    note.textContent = "";
  };
  // Undoing after the reader's own edits would throw those away.
  element.addEventListener("flecs-edit", forget);

  button.addEventListener("click", async () => {
    await element.settled();
    if (made) {
      element.source = made.before;
      return forget();
    }
    const before = element.source;
    const after = applyChange(before, figure.dataset.diff ?? "");
    if (after === undefined) {
      note.textContent = "You have edited these lines. Reset the debugger first, or make the change by hand.";
      return;
    }
    made = { before, after };
    button.textContent = "Undo the change";
    note.textContent = "The debugger now shows the end of the changed program.";
    element.source = after;
    await element.goTo("end");
    element.scrollIntoView({ block: "nearest" });
  });
  find("figcaption", figure).append(button);
  figure.append(note);
}
