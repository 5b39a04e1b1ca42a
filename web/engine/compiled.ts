// Installs the small modules that the engine compiles from a program's hot code (engine/lang/run/compile).

export interface Linkable {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
}

/** Gives the function's index in the engine's table, which is a pointer to it in C, or 0 if it cannot be had. */
export type Install = (address: number, size: number, number: number, mustSucceed: number) => number;

export function installer({ memory, __indirect_function_table: table }: Linkable): Install {
  // Each run numbers its functions from 0, and so replaces those of the run before.
  const firstIndex = table.length;

  return (address, size, number, mustSucceed) => {
    try {
      const module = new WebAssembly.Module(new Uint8Array(memory.buffer, address, size));
      const wanted = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
      const functions = Object.fromEntries(wanted.map(({ name }) => [name, table.get(Number(name))]));
      const { run } = new WebAssembly.Instance(module, { engine: { memory }, table: functions }).exports;
      const index = firstIndex + number;
      if (index >= table.length) table.grow(index + 1 - table.length);
      table.set(index, run);
      return index;
    } catch (refusal) {
      // A host may be short of stack or of room for code, or limit what its main thread compiles. The evaluator goes on.
      if (mustSucceed) throw refusal;
      return 0;
    }
  };
}
