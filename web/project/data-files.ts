// Which files go with a program as its data. A program may put a path together as it runs, so these are the files that
// its strings name, or start to name. No others are read, since data travels with every link and export.
import { type StoredFile, storedFile } from "../engine/data.ts";
import { listed } from "../trace/base/words.ts";
import {
  folderOf,
  foldersUpFrom,
  isHeader,
  isUnit,
  isWithin,
  joined,
  MAX_DATA_BYTES,
  MAX_DATA_FILES,
  startOf,
} from "./paths.ts";
import { anyWord, contentOf, tokensOf } from "./tokens.ts";

export interface DataSource {
  /** The files that may be read whose paths start so: those in the prefix's own folder, and all in a folder of that very name. */
  startingWith(prefix: string): Promise<string[]>;
  /** Undefined for a file that is larger than `most` bytes, does not exist or may not be read. */
  readBytes(path: string, most: number): Promise<Uint8Array | undefined>;
}

export interface Data {
  /** By their paths as the source has them. */
  files: Map<string, StoredFile>;
  /** The highest folders that their names pass through. */
  starts: string[];
  notes: string[];
}

const OPENS_FILES = /^(?:f(?:re)?open|i?fstream|filebuf|filesystem|FileExists|Load[A-Z]\w+)$/;
/** A shorter start of a name would fit files by chance. */
const SHORTEST_START = 3;
const MAX_PATH_LENGTH = 200;
/** A list of levels is small. A larger file is a level itself. */
const MAX_LIST_LENGTH = 2 ** 16;
const HEAD_LENGTH = 2 ** 11;

/** Without an audio device, raylib's `LoadSound` reads nothing. Sounds are large, so they go along only if one of these may. */
const READS_SOUNDS =
  /^(?:f(?:re)?open|i?fstream|filebuf|filesystem|FileExists|Load(?:Wave|MusicStream|FileData|DirectoryFiles(?:Ex)?))$/;
const isSound = (path: string): boolean => /\.(wav|ogg|mp3|qoa|flac|xm|mod)$/i.test(path);

/** What a string says of a path, between the placeholders of `printf` or `std::format`. One at the start is a folder. */
const startOfPath = (text: string): string =>
  text
    .replaceAll("\\\\", "/")
    .replace(/^(%s|\{\})\/?/, "")
    .replace(/[%{].*/, "");
const mayBePath = (start: string): boolean =>
  start.length < MAX_PATH_LENGTH && !/^\/|\\/.test(start) && start.replace(/^[./]+/, "").length >= SHORTEST_START;

/** The part of a text file that may name other files. A model or a font of any size names them at its start. */
function listOf(path: string, text: string): string {
  if (text.length < MAX_LIST_LENGTH) return text;
  return /\.(obj|fnt)$/i.test(path) ? text.slice(0, HEAD_LENGTH) : "";
}

async function filesNamed(start: string, folders: string[], source: DataSource, starts: string[]): Promise<string[]> {
  for (const folder of folders) {
    const prefix = joined(folder, start);
    const paths = (await source.startingWith(prefix)).filter((path) => !start.endsWith("/") || isWithin(prefix, path));
    // A hidden file, or a source file, counts only if it is named in full.
    const data = paths.filter((path) => !path.slice(prefix.length).includes("/.") && !isUnit(path) && !isHeader(path));
    if (!data.length && !paths.includes(prefix)) continue;
    starts.push(startOf(prefix, start));
    return paths.includes(prefix) ? [prefix] : data;
  }
  return [];
}

/** `named` are the files that the user has asked for. They come first, in case not all fit. */
export async function gatherData(
  texts: string[],
  main: string,
  named: string[],
  source: DataSource,
  shown: (path: string) => string,
): Promise<Data> {
  const folders = foldersUpFrom(folderOf(main));
  const tokens = texts.flatMap(tokensOf);
  const uses = (words: RegExp): boolean => tokens.some((token) => anyWord(token) && words.test(token.text));
  const strings = uses(OPENS_FILES) ? tokens.filter(({ kind }) => kind === "string").map(contentOf) : [];
  const [found, starts]: [string[], string[]] = [[], []];
  for (const start of new Set(strings.map(startOfPath).filter(mayBePath)))
    found.push(...(await filesNamed(start, folders, source, starts)));
  const sounds = uses(READS_SOUNDS) ? found.filter(isSound) : [];
  const wanted = new Set([...named, ...found.filter((path) => !isSound(path)), ...sounds]);

  const files = new Map<string, StoredFile>();
  const tooLarge: string[] = [];
  let room = MAX_DATA_BYTES;
  for (const path of wanted) {
    const bytes = files.size < MAX_DATA_FILES ? await source.readBytes(path, room) : undefined;
    if (!bytes) {
      tooLarge.push(path);
      continue;
    }
    const file = storedFile(bytes);
    files.set(path, file);
    room -= bytes.length;
    // A data file may name others.
    const names = typeof file === "string" ? listOf(path, file).match(/[\w./-]+\.[a-z]\w*/gi) : [];
    for (const name of new Set(names?.filter(mayBePath)))
      for (const other of await filesNamed(name, [folderOf(path), ...folders], source, starts))
        if (other.endsWith(joined(name).replaceAll("../", ""))) wanted.add(other);
  }
  const limit = `${MAX_DATA_FILES} files and ${MAX_DATA_BYTES / 2 ** 20} MB`;
  const notes = tooLarge.length
    ? [`The program cannot read ${listed(tooLarge.map(shown))}, since its data is limited to ${limit}`]
    : [];
  return { files, starts, notes };
}
