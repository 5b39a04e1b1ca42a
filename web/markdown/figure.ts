// A debugger in a page that is being built: its program is run, its moments are checked, and its traces are shipped.
import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { Attached } from "../embed/attached.ts";
import { BUILDS, type Build, byAge, counterpartOf, DEFAULT_BUILD, isBuild } from "../engine/builds.ts";
import { storedFile } from "../engine/data.ts";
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
import { isWindow } from "../trace/record/outline.ts";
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

function readFile<Content>(file: string, { admit }: Studio, read: (bytes: Uint8Array) => Content): Content {
  admit?.(file);
  try {
    return read(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`${relative("", file)} cannot be read (${code ?? message})`);
  }
}

export const readProgram = (file: string, studio: Studio): Program => ({
  source: readFile(file, studio, decodeSource),
  start: { file, line: 1 },
  language: languageOfName(file),
});

const pathsIn = (list: string | undefined): string[] =>
  (list?.match(/\S+/g) ?? []).map((file) => file.replace(/^\.\//, ""));

/** The input and the data files that the settings name, by their paths from the main file's folder. */
function readAttached({ input, data, attached = "{}" }: Settings, folder: string, studio: Studio): Attached {
  const written: Attached = JSON.parse(attached);
  const files = pathsIn(data).map((path) => [path, readFile(resolve(folder, path), studio, storedFile)]);
  const all = { ...written.data, ...Object.fromEntries(files) };
  return {
    input: input ? readFile(resolve(folder, input), studio, decodeSource) : written.input,
    data: Object.keys(all).length ? all : undefined,
  };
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

const TOO_LONG = "This game is too long to search whole: past its first frames, name a frame or a line of output.";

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
    const texts = [
      ...Object.entries(inline ?? {}),
      ...pathsIn(settings.files).map((file) => [file, readProgram(pathOf(file), studio).source] as const),
    ];
    const files = Object.fromEntries(texts.map(([file, text]) => [file, tidied(text)]));
    const includeFolders = settings["include-folders"]?.match(/\S+/g) ?? [];
    this.around = { language, files, includeFolders, ...readAttached(settings, dirname(start.file), studio) };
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
    const trace = this.trace(build);
    const { step, error } = findMoment(trace, moment);
    if (step === undefined) throw new Error(isWindow(trace) ? `${error} ${TOO_LONG}` : error);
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
    const { input, data } = this.around;
    const attached = input || data ? JSON.stringify({ input, data }) : undefined;
    // The files that the settings name are now in the page.
    const written = { files: undefined, input: undefined, data: undefined, attached };
    const all = attributes({ traces: this.publishTraces(), ...this.settings, ...written });
    const others = Object.entries(this.around.files ?? {}).map(([file, text]) => listing(text, file));
    return html`<flecs-debugger${this.marks}${all}>${listing(this.original)}${others}`;
  }

  toHtml(): Html {
    return html`${this.withoutEndTag()}</flecs-debugger>`;
  }
}
