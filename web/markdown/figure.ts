// A debugger in a page that is being built: its program is run, its moments are checked, and its traces are shipped.
import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { BUILDS, type Build, byAge, counterpartOf, DEFAULT_BUILD, isBuild } from "../engine/builds.ts";
import { decodeSource } from "../engine/decode.ts";
import { dedent } from "../engine/dedent.ts";
import { languageOfName, type Project } from "../engine/project.ts";
import type { Language, Trace } from "../engine/trace.ts";
import { betterBuild, ownRuns } from "../engine/versions.ts";
import { attributes, type Content, type Html, html } from "../page/html.ts";
import type { Recorder } from "../recorder/recorder.ts";
import type { Publish } from "../recorder/shelf.ts";
import type { Site } from "../trace/base/words.ts";
import { findMoment } from "../trace/navigation/moments.ts";
import { type Location, PageError } from "./location.ts";
import { checkChoice, checkValues, type Settings, wordsOf } from "./settings.ts";

/** What a site gives its figures. */
export interface Studio {
  recorder: Recorder;
  /** Without it, a page has no traces and runs the engine. */
  publish?: Publish | undefined;
  /** Goes before the number of a debugger that is given no id. */
  idPrefix?: string;
  /** A debugger gets an id only if a link needs one, since its reader's edits are kept under its id. */
  sparesIds?: boolean;
  /** Goes on the outermost tag of each figure and block, such as Vue's `v-pre`. */
  marks?: Settings;
  /** Hears of each file before it is read, and throws if the site may not show it. */
  admit?(file: string): void;
}

export interface Program {
  source: string;
  /** Where its first line is written. */
  start: Location;
  /** As its file's name or its fence says. */
  language?: Language | undefined;
  /** The further files that are written in the page. */
  files?: Record<string, string>;
}

export function readProgram(file: string, { admit }: Studio): Program {
  admit?.(file);
  try {
    return { source: decodeSource(readFileSync(file)), start: { file, line: 1 }, language: languageOfName(file) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`${relative("", file)} cannot be read (${code ?? message})`);
  }
}

function buildNamed(name: string): Build {
  checkChoice("build", name, BUILDS);
  return name as Build;
}

/** As the element will read it from the page. */
const tidied = (text: string): string => dedent(text.replace(/\r\n?/g, "\n"));

/** HTML drops a line end after `<pre>` but not after `<code>`, and the element drops one. */
const listing = (text: string, file?: string): Html =>
  html`<pre${attributes({ "data-file": file })}><code>${text.startsWith("\n") && "\n"}${text}</code></pre>`;

export class Figure {
  /** The program that the prose is about at this point: the original, with the changes shown so far. */
  source: string;
  /** The file that the program is written in. */
  readonly file: string;
  private readonly original: string;
  private readonly around: Omit<Project, "source">;
  private spareId = "";

  constructor(
    private readonly studio: Studio,
    { source, start, language: named, files: inline }: Program,
    readonly settings: Settings,
  ) {
    this.source = this.original = tidied(source);
    this.file = start.file;
    settings.language ??= named;
    checkValues(settings);
    const language = settings.language as Language | undefined;
    const pathOf = (file: string): string => resolve(dirname(start.file), file);
    const listed = (settings.files?.match(/\S+/g) ?? []).map((file) => file.replace(/^\.\//, ""));
    const texts = [
      ...Object.entries(inline ?? {}),
      ...listed.map((file) => [file, readProgram(pathOf(file), studio).source] as const),
    ];
    const files = Object.fromEntries(texts.map(([file, text]) => [file, tidied(text)]));
    this.around = { language, files, includeFolders: settings["include-folders"]?.match(/\S+/g) ?? [] };
    // A program that is written for another version of flecs opens on that version's build.
    const better = settings.build ? undefined : betterBuild(this.trace(this.firstBuild));
    if (better && this.offered.includes(better) && this.trace(better).status === "ok") settings.build = better;
    const refusal = this.refusal();
    if (refusal?.file) throw new PageError({ file: pathOf(refusal.file), line: refusal.line }, refusal.message);
    if (refusal) throw new PageError({ file: start.file, line: start.line + refusal.line - 1 }, refusal.message);
    if (settings.step !== undefined) this.stepAt(settings.step, this.firstBuild);
  }

  /** Gives a figure that has no id its number on the page. */
  offerId(number: number): void {
    this.spareId = `${this.studio.idPrefix ?? "flecs-debugger-"}${number}`;
    if (!this.studio.sparesIds) this.settings.id = this.spareId;
  }

  get id(): string {
    this.settings.id ??= this.spareId;
    return this.settings.id;
  }

  private get offered(): Build[] {
    const named = wordsOf(this.settings.builds).filter(isBuild);
    return named.length ? named : [...BUILDS];
  }

  /** The build that the debugger opens on. */
  private get firstBuild(): Build {
    const { offered, settings } = this;
    if (settings.build && settings.build !== "compare") return buildNamed(settings.build);
    return offered.includes(DEFAULT_BUILD) ? DEFAULT_BUILD : (offered[0] as Build);
  }

  /** The one that is named, the two that Compare opens on, or else those on offer that accept the program. */
  builds(name?: string): Build[] {
    if (name === undefined) {
      const runs = this.offered.sort(byAge).map((build) => this.trace(build));
      const areNamed = wordsOf(this.settings.builds).some(isBuild);
      return (areNamed ? runs.filter(({ status }) => status !== "error") : ownRuns(runs, this.firstBuild)).map(
        ({ build }) => build,
      );
    }
    if (name !== "compare") return [buildNamed(name)];
    const chosen = this.settings["compare-with"];
    return [
      this.firstBuild,
      chosen ? buildNamed(chosen) : counterpartOf(this.firstBuild, this.offered.sort(byAge)),
    ].sort(byAge);
  }

  trace(build: Build): Trace {
    const order = this.settings["observer-order"] === "reverse" ? "reverse" : "registration";
    return this.studio.recorder.trace({ ...this.around, source: this.source }, build, order);
  }

  refusal(): (Site & { message: string }) | undefined {
    const { status, diagnostics } = this.trace(this.firstBuild);
    const error = status === "error" ? diagnostics.find(({ severity }) => severity === "error") : undefined;
    return (
      error && { line: error.line, file: error.file, message: `${error.message}${error.hint ? `. ${error.hint}` : ""}` }
    );
  }

  stepAt(moment: string, build: Build): number {
    const { step, error } = findMoment(this.trace(build), moment);
    if (step === undefined) throw new Error(error);
    return step;
  }

  /** The address of the traces of the program as the page gives it. */
  publishTraces(): string | undefined {
    const { recorder, publish } = this.studio;
    const recording = publish && recorder.record({ ...this.around, source: this.original });
    return recording && publish(`${(this.settings.label ?? "program").replace(/\.\w+$/, "")}.json`, recording);
  }

  get marks(): Content {
    return attributes(this.studio.marks ?? {});
  }

  withoutEndTag(): Html {
    const all = attributes({ traces: this.publishTraces(), ...this.settings, files: undefined });
    const others = Object.entries(this.around.files ?? {}).map(([file, text]) => listing(text, file));
    return html`<flecs-debugger${this.marks}${all}>${listing(this.original)}${others}`;
  }

  toHtml(): Html {
    return html`${this.withoutEndTag()}</flecs-debugger>`;
  }
}
