// The runner, for code that every debugger loads. A reader of recorded traces never fetches it.
type Runner = typeof import("./runner.ts");

const runner = (): Promise<Runner> =>
  import("./runner.ts").catch((error: Error) => {
    throw new Error(`The engine could not be loaded: ${error.message}`);
  });

export const engineLoaded: Runner["engineLoaded"] = async () => (await runner()).engineLoaded();
export const runTrace: Runner["runTrace"] = async (...request) => (await runner()).runTrace(...request);
