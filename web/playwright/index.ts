// `flecs-debugger/playwright`: checks for a page that embeds the debugger. docs/checking-scenarios.md shows their use.

import type { Locator, Page } from "@playwright/test";
import { lineDiff, linesOf, linesThrough } from "../cli/lines.ts";
import type { Project } from "../engine/project.ts";
import type { Build, Trace } from "../engine/trace.ts";
import { createEngine, type Engine } from "../library/node.ts";
import { lineOf } from "../trace/base/words.ts";
import { findMoment } from "../trace/navigation/moments.ts";
import { isWindow } from "../trace/record/outline.ts";
import { outputAt } from "../trace/record/output.ts";
import { lastStep } from "../trace/record/steps.ts";
import type { Answer, Question } from "../trace/why/answer.ts";
import { checkOptions, checkTableLabel } from "./names.ts";
import { type CallFilter, observerCallsOf, type Tables, tablesOf, valueIn } from "./readings.ts";

export type { Answer, CallFilter, Question, Tables };

/** What the helpers use of `<flecs-debugger>`. */
interface DebuggerElement extends HTMLElement {
  build: Build;
  step: number;
  readonly project: Project;
  open(program: string | Project): void;
  edit(program: Project): void;
  readonly trace: Trace | null;
  readonly diagnostics: Trace["diagnostics"];
  settled(): Promise<void>;
}

export interface Extent {
  /** Only up to the current step, instead of the whole run. */
  soFar?: boolean;
}

export interface OutputOptions extends Extent {
  /** Ignores what follows this line, such as the output of the world's teardown after `END`. */
  through?: string;
}

export interface FindOptions {
  /** Milliseconds to wait for the element to be defined. The default is 15,000. */
  timeout?: number;
}

/** The most that the engine records. */
const MAX_STEPS = 1_000_000;

let engine: Promise<Engine> | undefined;
function nodeEngine(): Promise<Engine> {
  engine ??= createEngine();
  return engine;
}

export class DebuggerHandle {
  readonly locator: Locator;

  constructor(locator: Locator) {
    this.locator = locator;
  }

  /** Waits until the element has nothing pending. */
  private async shown(): Promise<{ trace: Trace; step: number; diagnostics: Trace["diagnostics"] }> {
    // As text, since Playwright's own serialisation is slow on large objects.
    const json = await this.locator.evaluate(async (element: DebuggerElement) => {
      await element.settled();
      return JSON.stringify({ trace: element.trace, step: element.step, diagnostics: element.diagnostics });
    });
    return JSON.parse(json);
  }

  /** A check must not pass on the stale trace that stays in view while the source has an error. */
  private async running(): Promise<{ trace: Trace; step: number }> {
    const { trace, step, diagnostics } = await this.shown();
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error && (trace.status === "error" || trace.status === "ok")) {
      throw new Error(`The scenario does not run: ${lineOf(error)}: ${error.message}`);
    }
    return { trace, step };
  }

  private async assign(properties: { build?: Build; step?: number | string }): Promise<void> {
    await this.locator.evaluate(async (element: DebuggerElement, values) => {
      Object.assign(element, values);
      await element.settled();
    }, properties);
  }

  async trace(): Promise<Trace> {
    return (await this.shown()).trace;
  }

  async step(): Promise<number> {
    return (await this.shown()).step;
  }

  /** Has the debugger run another program: a text, or one with a language and further files. */
  async open(program: string | Project): Promise<void> {
    await this.locator.evaluate(async (element: DebuggerElement, given) => {
      element.open(given);
      await element.settled();
    }, program);
  }

  /** Has the game replay this text of raylib's automation events, in place of its own input. */
  async setInput(input: string): Promise<void> {
    await this.locator.evaluate(async (element: DebuggerElement, given) => {
      await element.settled();
      element.edit({ ...element.project, input: given });
      await element.settled();
    }, input);
  }

  /** The game's input, with whatever has been played in the page. */
  async input(): Promise<string> {
    return (await this.project()).input ?? "";
  }

  async setBuild(build: Build): Promise<void> {
    await this.assign({ build });
    const shown = (await this.trace()).build;
    if (shown !== build) throw new Error(`The debugger shows ${shown}, and would not change to "${build}".`);
  }

  /** Goes to a step, by number or by a moment such as `B's first OnRemove`, and returns its number. */
  async goTo(moment: string | number): Promise<number> {
    const { trace } = await this.running();
    const { step, error } = findMoment(trace, String(moment));
    // Of a long run this has only a window, so the element searches it.
    if (isWindow(trace) && (error || !/^\D*\d+$/.test(String(moment)))) return this.goToInLongRun(String(moment));
    if (step === undefined) throw new Error(error);
    await this.assign({ step });
    return step;
  }

  private async goToInLongRun(moment: string): Promise<number> {
    await this.assign({ step: moment });
    const notice = this.locator.locator('[data-test="notice"] > span');
    if (await notice.count()) throw new Error(await notice.innerText());
    return (await this.shown()).step;
  }

  /** Such as `B OnRemove(40)`, in order, without those of the world's teardown. */
  async observerCalls(options: CallFilter & Extent = {}): Promise<string[]> {
    checkOptions(options, ["entity", "observer", "event", "component", "soFar"]);
    const { trace: shown, step } = await this.running();
    const trace = isWindow(shown) ? await this.wholeRun(shown) : shown;
    if (trace.truncated && !(options.soFar && step <= lastStep(trace)))
      throw new Error(`The run has more than ${MAX_STEPS} steps, too many to list its observer calls.`);
    return observerCallsOf(trace, options.soFar ? step : lastStep(trace), options);
  }

  /** The page holds one window of a long run, and a claim about the run must not pass on that alone. */
  private async wholeRun({ build, observerOrder, stoppedAfterFrames }: Trace): Promise<Trace> {
    const project = await this.project();
    const options = { build, observerOrder, stopAfterFrames: stoppedAfterFrames, maxSteps: MAX_STEPS };
    return (await nodeEngine()).trace(project.source, { ...project, ...options });
  }

  private project(): Promise<Project> {
    return this.locator.evaluate((element: DebuggerElement) => element.project);
  }

  /** The tables that have rows at the current step: `{ "[Foo]": ["A", "C"] }`. */
  async tables(): Promise<Tables> {
    const { trace, step } = await this.running();
    return tablesOf(trace, step);
  }

  /** An entity's value for a component at the current step, such as `40` or `{x: 1, y: 2}`. */
  async value(entity: string, component: string): Promise<string | undefined> {
    const { trace, step } = await this.running();
    return valueIn(trace, step, entity, component);
  }

  async output({ soFar }: Extent = {}): Promise<string> {
    const { trace, step } = await this.running();
    return soFar ? outputAt(trace, step) : trace.output;
  }

  /** As `engine.why`, for the program and the build that the debugger shows. */
  async why(question: Question): Promise<Answer> {
    const { build, observerOrder } = (await this.running()).trace;
    const project = await this.project();
    return (await nodeEngine()).why(project.source, question, { ...project, build, observerOrder });
  }

  /** Expects the answer to hold or not, and its text to contain each of `mentions`. */
  async expectWhy(question: Question, holds: boolean, ...mentions: (string | RegExp)[]): Promise<void> {
    const { holds: actual, text } = await this.why(question);
    const missing = mentions.filter((part) =>
      typeof part === "string" ? !text.includes(part) : text.search(part) < 0,
    );
    if (actual === holds && !missing.length) return;
    const problem = actual === holds ? `does not mention ${missing.join(", ")}` : `is ${actual ? "yes" : "no"}`;
    throw new Error(`The answer to ${JSON.stringify(question)} ${problem}:\n\n${text}`);
  }

  private async expect(what: string, expected: string[], actual: string[]): Promise<void> {
    const diff = lineDiff(expected, actual);
    if (!diff.length) return;
    const { trace, step } = await this.shown();
    throw new Error([`${what} (${trace.build}, at step ${step}):`, "", ...diff].join("\n"));
  }

  async expectObserverCalls(expected: string[], options: CallFilter & Extent = {}): Promise<void> {
    await this.expect("The observer calls differ", expected, await this.observerCalls(options));
  }

  /** Every table that has rows must be listed, with its rows in order. A table listed with none must be empty. */
  async expectTables(expected: Tables): Promise<void> {
    const lines = (tables: Tables): string[] =>
      Object.entries(tables)
        .flatMap(([label, rows]) => (rows.length ? `${label} ${rows.join(", ")}` : []))
        .sort();
    const { trace } = await this.running();
    for (const [label, rows] of Object.entries(expected)) if (!rows.length) checkTableLabel(trace, label);
    await this.expect("The tables differ", lines(expected), lines(await this.tables()));
  }

  /** `undefined` expects the entity not to have the component. */
  async expectValue(entity: string, component: string, expected: string | number | undefined): Promise<void> {
    const lines = (value: string | number | undefined): string[] => [String(value ?? `(no ${component})`)];
    await this.expect(`${entity}'s ${component} differs`, lines(expected), lines(await this.value(entity, component)));
  }

  async expectOutput(expected: string | string[], options: OutputOptions = {}): Promise<void> {
    checkOptions(options, ["soFar", "through"]);
    const wanted = typeof expected === "string" ? linesOf(expected) : expected;
    const actual = linesOf(await this.output(options));
    await this.expect(
      "The output differs",
      linesThrough(wanted, options.through),
      linesThrough(actual, options.through),
    );
  }
}

/** Finds a debugger by its position on the page, a selector or a locator, and waits until it shows a trace. */
export async function findDebugger(
  page: Page,
  which: number | string | Locator = 0,
  { timeout = 15_000 }: FindOptions = {},
): Promise<DebuggerHandle> {
  const locator =
    typeof which === "number"
      ? page.locator("flecs-debugger").nth(which)
      : typeof which === "string"
        ? page.locator(which)
        : which;
  await locator.scrollIntoViewIfNeeded({ timeout }).catch(async (cause: unknown) => {
    // Until its script has run, an element with no children has no size, and cannot be scrolled to.
    if ((await locator.count()) !== 1)
      throw new Error(`Expected one debugger at ${locator}, but found ${await locator.count()}.`, { cause });
  });
  await locator.evaluate(async (element: DebuggerElement, limit) => {
    if (element.localName !== "flecs-debugger")
      throw new Error(`This is a <${element.localName}>, not a <flecs-debugger>.`);
    await new Promise((resolve, reject) => {
      customElements.whenDefined(element.localName).then(resolve);
      setTimeout(
        () => reject(new Error("<flecs-debugger> is never defined: does the page load flecs-debugger.js?")),
        limit,
      );
    });
    await element.settled();
  }, timeout);
  return new DebuggerHandle(locator);
}
