import type { Bookmark } from "../ui/state/vocabulary.ts";
import { type DraftKeys, hashOf } from "./draft-key.ts";
import { readItem, writeItem } from "./storage.ts";

const VERSION = 1;

/** What all tabs share: the latest edit, and those that other tabs made beside it. */
interface Edits {
  version: typeof VERSION;
  source: string;
  others: string[];
}

/** What one tab has open. */
interface Tab {
  source: string;
  /** The edit that Reset took away. */
  discarded: string;
  /** `of` names the source and engine that the bookmark holds for. */
  place: { of: string; bookmark: Bookmark };
}

const isText = (value: unknown): value is string => typeof value === "string";

/** A reader's edits to one program on one page, and their place in it, kept in the browser. */
export class Draft {
  private readonly key: string;
  private readonly original: string;
  private readonly tab: Partial<Tab>;
  source: string;

  constructor({ key, former }: DraftKeys, original: string) {
    this.key = key;
    this.original = original;
    const left = former && former !== key ? readItem<Edits>("localStorage", former).source : undefined;
    if (former && isText(left) && this.store([...this.edits(), left])) writeItem("localStorage", former);
    this.tab = readItem<Tab>("sessionStorage", key);
    this.source = isText(this.tab.source) ? this.tab.source : (this.edits()[0] ?? original);
  }

  get discarded(): string | undefined {
    return this.tab.discarded;
  }

  /** The oldest edit that is kept and not open here. */
  get other(): string | undefined {
    return this.edits().findLast((edit) => edit !== this.source);
  }

  /** Replaces this tab's edit, and no other tab's. False if storage refused. */
  save(source: string, discarded?: string): boolean {
    const replaced = source === this.other ? undefined : this.source;
    const saved = this.store([source, ...this.edits().filter((edit) => edit !== replaced)]);
    if (saved) this.source = source;
    this.keep({ source, discarded });
    return saved;
  }

  get bookmark(): Bookmark | undefined {
    const { place } = this.tab;
    return place?.of === this.runName() ? place.bookmark : undefined;
  }

  keepPlace(bookmark: Bookmark): void {
    this.keep({ place: { of: this.runName(), bookmark } });
  }

  private runName(): string {
    return `${import.meta.env.ENGINE_ID}:${hashOf(this.tab.source ?? this.source)}`;
  }

  private keep(fields: Partial<Tab>): void {
    writeItem("sessionStorage", this.key, Object.assign(this.tab, fields));
  }

  private edits(): string[] {
    const { source, others } = readItem<Edits>("localStorage", this.key);
    return [source, others].flat().filter(isText);
  }

  private store(edits: string[]): boolean {
    const [source, ...others] = [...new Set(edits)].filter((edit) => edit !== this.original);
    return writeItem("localStorage", this.key, source === undefined ? undefined : { version: VERSION, source, others });
  }
}
