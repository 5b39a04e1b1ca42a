// Copies values into the module's memory, as the `Option` of engine/api.h.

/** A field that is `false` or `undefined` is left out. */
export type Plain = number | boolean | string | Uint8Array | readonly Plain[] | { [name: string]: Plain | undefined };

export interface Allocator {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
}

/** Where each member of an `Option` is. */
const AT = { name: 0, text: 4, items: 8, size: 12, number: 16 };
const OPTION_BYTES = 24;

/** All that one call is given, to be freed together. */
export class Arguments {
  /** A checkpoint replaces them with those of the run that took it. */
  addresses: number[] = [];

  constructor(private readonly module: Allocator) {}

  /** Terminates the copy, but does not count that in its size. */
  bytes(content: string | Uint8Array): [address: number, size: number] {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const address = this.allocate(bytes.length + 1);
    new Uint8Array(this.module.memory.buffer).set(bytes, address);
    return [address, bytes.length];
  }

  option(value: Plain): number {
    return this.options([["", value]]);
  }

  free(): void {
    for (const address of this.addresses) this.module.free(address);
  }

  private allocate(size: number): number {
    const address = this.module.malloc(size);
    this.addresses.push(address);
    new Uint8Array(this.module.memory.buffer).fill(0, address, address + size);
    return address;
  }

  private options(fields: [string, Plain | undefined][]): number {
    const start = this.allocate(fields.length * OPTION_BYTES);
    for (const [index, [name, value]] of fields.entries()) this.write(start + index * OPTION_BYTES, name, value);
    return start;
  }

  private write(address: number, name: string, value: Plain | undefined): void {
    // Any allocation may grow the memory, which ends all views of it.
    const view = (): DataView => new DataView(this.module.memory.buffer, address);
    const set = (offset: number, word: number): void => view().setUint32(offset, word, true);
    set(AT.name, this.bytes(name)[0]);
    if (typeof value === "number") {
      view().setFloat64(AT.number, value, true);
    } else if (typeof value === "string" || ArrayBuffer.isView(value)) {
      const [text, size] = this.bytes(value);
      set(AT.text, text);
      set(AT.size, size);
    } else if (typeof value === "object") {
      const fields = Object.entries(value).filter(([, item]) => item !== undefined && item !== false);
      set(AT.items, this.options(fields));
      set(AT.size, fields.length);
    }
  }
}
