// Copies of the module's memory, which share the pages that they have in common.

const PAGE_BYTES = 1 << 14;
const PAGE_WORDS = PAGE_BYTES / 4;
const WASM_PAGE_BYTES = 1 << 16;

interface Page {
  words: Int32Array;
  users: number;
}

export interface Copy {
  /** The lowest address that it has. */
  start: number;
  /** By their place in memory, so with holes before `start`. */
  pages: Page[];
}

function holds(memory: Int32Array, number: number, words: Int32Array): boolean {
  const start = number * PAGE_WORDS;
  for (let at = 0; at < PAGE_WORDS; at++) if (memory[start + at] !== words[at]) return false;
  return true;
}

export class Pages {
  /** What all the copies take together. */
  bytes = 0;

  /** `makeRoom` is called before each new page. If it returns false, nothing is kept. */
  copy(
    from: ArrayBuffer,
    start: number,
    end: number,
    like: Copy | undefined,
    makeRoom: () => boolean,
  ): Copy | undefined {
    const memory = new Int32Array(from);
    const copy: Copy = { start, pages: [] };
    for (let number = Math.floor(start / PAGE_BYTES); number * PAGE_BYTES < end; number++) {
      // The page before is the same in a large array that nothing has written yet.
      let page = [like?.pages[number], copy.pages[number - 1]].find(
        (each) => each && holds(memory, number, each.words),
      );
      if (!page?.users && !makeRoom()) return void this.release(copy);
      page ??= { words: memory.slice(number * PAGE_WORDS, (number + 1) * PAGE_WORDS), users: 0 };
      if (!page.users++) this.bytes += PAGE_BYTES;
      copy.pages[number] = page;
    }
    return copy;
  }

  release({ pages }: Copy): void {
    pages.forEach((page) => {
      if (!--page.users) this.bytes -= PAGE_BYTES;
    });
  }
}

export function writeBack({ start, pages }: Copy, to: WebAssembly.Memory): void {
  const lacking = pages.length * PAGE_BYTES - to.buffer.byteLength;
  if (lacking > 0) to.grow(Math.ceil(lacking / WASM_PAGE_BYTES));
  const memory = new Int32Array(to.buffer);
  pages.forEach(({ words }, number) => {
    const skipped = Math.max(start / 4 - number * PAGE_WORDS, 0);
    memory.set(words.subarray(skipped), number * PAGE_WORDS + skipped);
  });
}
