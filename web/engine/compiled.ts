// Installs the small modules that the engine compiles from a program's hot code (engine/lang/run/compile).

export interface Linkable {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
}

export class CompiledCode {
  /** Those of the run in progress. Each run numbers its functions from 0, and so replaces those of the run before. */
  modules: WebAssembly.Module[] = [];
  private readonly firstIndex: number;

  constructor(private readonly engine: Linkable) {
    this.firstIndex = engine.__indirect_function_table.length;
  }

  /** Gives the function's index in the engine's table, which is a pointer to it in C, or 0 if it cannot be had. */
  install(address: number, size: number, number: number, mustSucceed: number): number {
    try {
      const module = new WebAssembly.Module(new Uint8Array(this.engine.memory.buffer, address, size));
      this.link(module, number);
      this.modules.splice(number, this.modules.length, module);
      return this.firstIndex + number;
    } catch (refusal) {
      // A host may be short of stack or of room for code, or limit what its main thread compiles. The evaluator goes on.
      if (mustSucceed) throw refusal;
      return 0;
    }
  }

  /** For a checkpoint, whose memory points at these. */
  reinstall(modules: WebAssembly.Module[]): void {
    for (const [number, module] of modules.entries()) this.link(module, number);
    this.modules = [...modules];
  }

  private link(module: WebAssembly.Module, number: number): void {
    const { memory, __indirect_function_table: table } = this.engine;
    const wanted = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
    const functions = Object.fromEntries(wanted.map(({ name }) => [name, table.get(Number(name))]));
    const { run } = new WebAssembly.Instance(module, { engine: { memory }, table: functions }).exports;
    const index = this.firstIndex + number;
    if (index >= table.length) table.grow(index + 1 - table.length);
    table.set(index, run);
  }
}
