// A program with all that it needs to run: its files, language, macros, data and input.
import { isDataFile, type StoredFile, storedFile } from "./data.ts";
import { type DataFile, LANGUAGES, type Language } from "./trace.ts";

/** A value: a change makes a new one, and `sameProject` compares two. A new field goes here, in `trimmed` and in `readProject`. */
export interface Project {
  /** The main file's text. */
  readonly source: string;
  readonly language?: Language | undefined;
  /** The other files, by their paths from the main one. Their order is the order in which they are read. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  readonly includeFolders?: string[] | undefined;
  /** The main file's path in its project, such as `src/main.c`. */
  readonly main?: string | undefined;
  /** These five are as in `TraceOptions`. */
  readonly defines?: Readonly<Record<string, string>> | undefined;
  readonly fileDefines?: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined;
  readonly data?: Readonly<Record<string, StoredFile>> | undefined;
  readonly stubs?: string[] | undefined;
  readonly input?: string | undefined;
}

/** A project as a script may give it, with its data as bytes. */
export type GivenProject = Omit<Project, "data"> & { readonly data?: Readonly<Record<string, DataFile>> | undefined };

const C_FENCE = /^\s*```c\s*$/im;
const isText = (value: unknown): value is string => typeof value === "string";
const isFilled = (value: object | string | undefined): boolean =>
  !!value && (isText(value) || Object.keys(value).length > 0);
const isRecordOf = <Item>(record: Record<string, Item>, isSound: (item: Item) => boolean): boolean =>
  Object.prototype.toString.call(record) === "[object Object]" && Object.values(record).every(isSound);

/** Leaves out every field that changes nothing, and any that is not a project's. */
export function trimmed(project: Project): Project {
  const { source, language, files, includeFolders, main, defines, fileDefines, data, stubs, input } = project;
  const hasFiles = isFilled(files);
  return {
    source,
    ...(language && (language === "c" || C_FENCE.test(source)) && { language }),
    ...(hasFiles && { files }),
    ...(hasFiles && includeFolders?.length && { includeFolders }),
    ...((hasFiles || isFilled(data)) && main && { main }),
    ...Object.fromEntries(
      Object.entries({ defines, fileDefines, data, stubs, input }).filter(([, it]) => isFilled(it)),
    ),
  };
}

/** For texts, and for lists, records and bytes of any depth. Order counts. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object)) return false;
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, index) => byte === b[index]);
  const [ours, theirs] = [Object.entries(a), Object.entries(b)];
  return (
    ours.length === theirs.length &&
    ours.every(([key, value], index) => key === theirs[index]?.[0] && equal(value, theirs[index][1]))
  );
}

/** Whether two projects are one program. Fields that change nothing do not count. */
export const sameProject = (a: Project | undefined, b: Project | undefined): boolean =>
  a === b || (!!a && !!b && equal(trimmed(a), trimmed(b)));

/** Whether it has more than source files to it. */
export const hasSetting = ({ defines, fileDefines, data, stubs, input }: Project): boolean =>
  [defines, fileDefines, data, stubs, input].some(isFilled);

export const isLoneCpp = (project: Project): boolean => Object.keys(trimmed(project)).length === 1;

/** The project among the fields of a link, a draft or a script's argument, if they are sound. */
export function readProject(fields: unknown): Project | undefined {
  const given = (fields ?? {}) as GivenProject;
  const { source, language = "cpp", files = {}, includeFolders = [], main = "" } = given;
  const { defines = {}, fileDefines = {}, data = {}, stubs = [], input = "" } = given;
  const isSound =
    [source, main, input].every(isText) &&
    LANGUAGES.includes(language) &&
    [includeFolders, stubs].every((list) => Array.isArray(list) && list.every(isText)) &&
    [files, defines].every((texts) => isRecordOf(texts, isText)) &&
    isRecordOf(fileDefines, (texts) => isRecordOf(texts, isText)) &&
    isRecordOf(data, isDataFile);
  if (!isSound) return undefined;
  const stored = Object.entries(data).map(([path, file]) => [path, storedFile(file)]);
  return trimmed({ ...given, data: Object.fromEntries(stored) });
}

/** Here and below, no `file` means the main one. */
export const textOf = ({ source, files = {} }: Project, file?: string): string | undefined =>
  file === undefined ? source : Object.hasOwn(files, file) ? files[file] : undefined;

export const withText = (project: Project, file: string | undefined, text: string): Project =>
  file === undefined ? { ...project, source: text } : { ...project, files: { ...project.files, [file]: text } };

export const mainName = ({ main, language = "cpp" }: Project): string =>
  main?.replace(/.*\//, "") ?? `main.${language}`;

/** The language that a file's name or address calls for, if it is not the usual one. */
export const languageOfName = (name: string): Language | undefined => (/\.c$/.test(name) ? "c" : undefined);

/** The main file's name follows its language. */
export const withLanguage = (project: Project, language: Language): Project => ({
  ...project,
  language,
  main: project.main?.replace(/\.\w+$/, `.${language}`),
});
