import { hasChange } from "../editor/change.ts";
import type { Build } from "../engine/trace.ts";
import { showVersionAt } from "./changes.ts";
import type { FlecsDebuggerElement } from "./element.tsx";
import { bringIntoView, debuggerNamed } from "./find-debugger.ts";

/** A lesson's `change` block, as flecs-debugger/markdown-it writes it. Its button makes the change, or takes it back. */
export class ChangeElement extends HTMLElement {
  #listening = new AbortController();

  connectedCallback(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // The second click of a double click would take the change back.
    const onClick = ({ target, detail }: MouseEvent): unknown =>
      detail < 2 && (target as Element).closest("button") && this.#toggle();
    this.addEventListener("click", onClick, { signal });
    for (const type of ["flecs-edit", "flecs-ready"])
      document.addEventListener(type, (event) => event.composedPath()[0] === this.#target && this.#show(), { signal });
  }

  disconnectedCallback(): void {
    this.#listening.abort();
  }

  get #target(): FlecsDebuggerElement | undefined {
    return debuggerNamed(this.dataset.debugger ?? "", this);
  }

  get #made(): boolean {
    const { source = "", original = "" } = this.#target ?? {};
    return source !== original && hasChange(source, this.dataset.diff ?? "");
  }

  #show(note = this.#made ? "The program in the debugger now has this change." : ""): void {
    (this.querySelector("button") as HTMLElement).textContent = this.#made ? "Undo the change" : "Run this change";
    (this.querySelector("[role=status]") as HTMLElement).textContent = note;
  }

  async #toggle(): Promise<void> {
    const target = this.#target;
    if (!target) return;
    const make = !this.#made;
    // The debugger itself tells the reader of a run that fails, and of a moment that their edits have taken away.
    await target.settled().catch(() => {});
    showVersionAt(target, this, make);
    if (this.#made !== make)
      return this.#show(
        "You have edited the lines that this change needs. Press Reset in the debugger first, or make the change by hand.",
      );
    if (!make) return;
    const build = this.dataset.build as Build | "compare" | undefined;
    const stops: Partial<Record<Build, string>> = JSON.parse(this.dataset.stops ?? "{}");
    const stop = stops[build && build !== "compare" ? build : target.build];
    bringIntoView(target);
    await target.goTo(stop, build, build === "compare" ? undefined : "output").catch(() => {});
  }
}
