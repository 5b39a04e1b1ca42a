const VERSION = 1;

function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

/**
 * A reader's edits to one program on one page, kept in the browser.
 * A host may forbid storage, or have filled it; the edits then last as long as the page does.
 */
export class Draft {
  private readonly key: string;
  private readonly original: string;

  constructor(elementId: string, original: string) {
    this.key = `flecs-debugger:${location.pathname}#${elementId}:${hashOf(original)}`;
    this.original = original;
  }

  read(): string | undefined {
    try {
      const { source } = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      return typeof source === "string" ? source : undefined;
    } catch {
      return undefined;
    }
  }

  save(source: string): void {
    try {
      if (source === this.original) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ version: VERSION, source }));
    } catch {}
  }
}
