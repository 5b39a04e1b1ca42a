// The queue explorer: it writes a program for the reader's queue, and shows what each build prints.
import { BUILDS } from "../../engine/trace.ts";
import { create, find, findDebugger, whenNear } from "../../page/dom.ts";
import type { Bookmark } from "../../ui/state/vocabulary.ts";
import { type Command, eventsIn, FIRST_QUEUE, type Queue, queueProgram, valueAt } from "../queue-program.ts";
import { remember } from "./memory.ts";

const MAX_COMMANDS = 12;

export async function startExplorer(controls: HTMLElement): Promise<void> {
  const element = await findDebugger(`#${controls.dataset.debugger}`);
  const start = find<HTMLInputElement>("input", controls);
  const verdict = find(".explorer-verdict", controls);
  const adders = [...controls.querySelectorAll<HTMLButtonElement>("[data-command]")];
  const kept: Partial<Queue & { bookmark: Bookmark }> = remember("explorer", () => ({
    startsWithFoo: start.checked,
    commands,
    bookmark: element.bookmark,
  }));
  let commands: Command[] = kept.commands ?? FIRST_QUEUE.commands;
  start.checked = kept.startsWithFoo ?? FIRST_QUEUE.startsWithFoo;

  function chip(command: Command, index: number): HTMLElement {
    const label = command === "set" ? `set ${valueAt(commands, index)}` : command;
    const onclick = (): void => {
      change(commands.toSpliced(index, 1));
      const chips = controls.querySelectorAll<HTMLElement>("li button");
      (chips[Math.min(index, chips.length - 1)] ?? adders[0])?.focus();
    };
    const ariaLabel = `Take out command ${index + 1}, ${label}`;
    return create("li", {}, create("button", { type: "button", ariaLabel, onclick }, label));
  }

  function showQueue(): void {
    find("ol", controls).replaceChildren(...commands.map(chip));
    for (const adder of adders) adder.ariaDisabled = String(commands.length >= MAX_COMMANDS);
    element.source = queueProgram({ startsWithFoo: start.checked, commands }, element.language);
    element.step = commands.length > 0 ? "last enqueue" : 0;
  }

  async function showEvents(): Promise<void> {
    const { source } = element;
    try {
      const traces = await Promise.all(BUILDS.map((build) => element.traceFor(build)));
      if (source !== element.source) return;
      const fault = traces.find(({ status }) => status !== "ok");
      if (fault) throw new Error(fault.diagnostics[0]?.message);
      for (const { build, output } of traces) {
        const lines = eventsIn(output).map((line) =>
          create("samp", { className: line.startsWith("on_") ? "hook" : "" }, line),
        );
        find(`[data-build="${build}"]`, controls).replaceChildren(...lines);
      }
      const differ = new Set(traces.map(({ output }) => eventsIn(output).join())).size > 1;
      verdict.textContent = differ ? "The builds differ." : "The builds agree.";
      verdict.classList.toggle("differ", differ);
    } catch (error) {
      if (source === element.source) verdict.textContent = `The queue could not be run: ${(error as Error).message}`;
    }
  }

  function change(next: Command[]): void {
    commands = next.slice(0, MAX_COMMANDS);
    showQueue();
    showEvents();
  }

  for (const adder of adders) adder.onclick = (): void => change([...commands, adder.dataset.command as Command]);
  find("[data-empty]", controls).onclick = (): void => change([]);
  start.onchange = (): void => change(commands);
  verdict.textContent = "";
  showQueue();
  if (kept.bookmark) element.bookmark = kept.bookmark;
  whenNear(controls, showEvents);
}
