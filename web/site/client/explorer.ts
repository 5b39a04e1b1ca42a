// The queue explorer: it writes a program for the reader's queue, and shows what each build prints.
import type { Trace } from "../../engine/trace.ts";
import { create, find, findDebugger, whenNear } from "../../page/dom.ts";
import type { Bookmark } from "../../ui/state/vocabulary.ts";
import { batchCaption, inBatches } from "../batches.ts";
import {
  type Command,
  commandLabel,
  EXPLORED_BUILDS,
  eventsIn,
  FIRST_QUEUE,
  type Queue,
  queueProgram,
} from "../queue-program.ts";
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
    const label = commandLabel(command, index, commands);
    const onclick = (): void => {
      change(commands.toSpliced(index, 1));
      const chips = controls.querySelectorAll<HTMLElement>(".explorer-queue button");
      (chips[Math.min(index, chips.length - 1)] ?? adders[0])?.focus();
    };
    const ariaLabel = `Take out command ${index + 1}, ${label}`;
    return create("li", {}, create("button", { type: "button", ariaLabel, onclick }, label));
  }

  function showQueue(): void {
    find(".explorer-queue", controls).replaceChildren(...commands.map(chip));
    for (const adder of adders) adder.ariaDisabled = String(commands.length >= MAX_COMMANDS);
    element.source = queueProgram({ startsWithFoo: start.checked, commands }, element.language);
    element.step = commands.length > 0 ? "last enqueue" : 0;
  }

  function resultsOf(trace: Trace): HTMLElement[] {
    const groups = inBatches(trace, "E", commands.map(commandLabel));
    const boxes = groups.map((labels, index) =>
      create("li", {}, create("small", {}, batchCaption(groups, index)), ` ${labels.join(", ")}`),
    );
    const lines = eventsIn(trace.output).map((line) =>
      create("samp", { className: line.startsWith("on_") ? "hook" : "" }, line),
    );
    return [create("ol", { className: "batches", ariaLabel: `Batches under ${trace.build}` }, ...boxes), ...lines];
  }

  /** With no traces, it empties the table: an earlier queue's results must never stand under this one. */
  function show(traces: Trace[], text: string, differ = false): void {
    for (const cell of controls.querySelectorAll<HTMLElement>("[data-build]")) {
      const trace = traces.find(({ build }) => build === cell.dataset.build);
      cell.replaceChildren(...(trace ? resultsOf(trace) : []));
    }
    verdict.textContent = text;
    verdict.classList.toggle("differ", differ);
  }

  async function showEvents(): Promise<void> {
    const { source } = element;
    try {
      const traces = await Promise.all(EXPLORED_BUILDS.map((build) => element.traceFor(build)));
      if (source !== element.source) return;
      const fault = traces.find(({ status }) => status !== "ok");
      if (fault) throw new Error(fault.diagnostics[0]?.message);
      const differ = new Set(traces.map(({ output }) => eventsIn(output).join())).size > 1;
      show(traces, differ ? "The builds differ." : "The builds agree.", differ);
    } catch (error) {
      if (source !== element.source) return;
      show([], `The queue could not be run: ${(error as Error).message}`);
      // The debugger offers Retry.
      element.addEventListener("flecs-ready", showEvents, { once: true });
    }
  }

  function change(next: Command[]): void {
    commands = next.slice(0, MAX_COMMANDS);
    show([], "Running…");
    showQueue();
    showEvents();
  }

  for (const adder of adders) adder.onclick = (): void => change([...commands, adder.dataset.command as Command]);
  find("[data-empty]", controls).onclick = (): void => change([]);
  start.onchange = (): void => change(commands);
  showQueue();
  if (kept.bookmark) element.bookmark = kept.bookmark;
  whenNear(controls, showEvents);
}
