import { spawn } from "node:child_process";
import { watchFile } from "node:fs";
import { stat } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import { report } from "./diagnostics.ts";
import { cannot, EXIT } from "./failure.ts";
import { readProgram, STDIN } from "./input.ts";
import type { Options } from "./options.ts";
import { pageFor, rehearse } from "./page.ts";
import { folderHandler, type Handler, send, serve } from "./server.ts";
import { say } from "./terminal.ts";

/** From dist/lib, where this module ends up. */
const EMBED = "../embed/";
/** The file is polled, since change events miss editors that save by renaming, and shared folders. */
const POLL_MS = 150;

/** What the page is told. A `problem` leaves the last source in view. */
type Update = { source: string; problem?: undefined } | { problem: string };

// A reconnection repeats the source, which must not undo what the reader has typed in the page meanwhile.
const FOLLOW_SAVES = `
const element = document.querySelector("flecs-debugger");
const status = document.querySelector("[role=status]");
let saved = element.querySelector("pre").textContent;
const updates = new EventSource("updates");
updates.onmessage = ({ data }) => {
  const { source = saved, problem = "" } = JSON.parse(data);
  status.textContent = problem;
  if (source !== saved) element.source = saved = source;
};
updates.onerror = () => {
  status.textContent = "flecs-debugger open has stopped, so saves no longer show here.";
};
`;

function startBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = process.env.BROWSER || openers[process.platform] || "xdg-open";
  // The address has been printed, so a missing browser is no error.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}

export async function open(path: string, options: Options): Promise<number> {
  let program = await readProgram(path);
  report(program, (await rehearse(program, options)).diagnostics);
  let update: Update = { source: program.source };
  const listeners = new Set<ServerResponse>();
  const tell = (listener: ServerResponse): void => void listener.write(`data: ${JSON.stringify(update)}\n\n`);

  const embed = folderHandler(fileURLToPath(new URL(EMBED, import.meta.url)));
  const handler: Handler = (address, response, request) => {
    if (address === "/")
      return send(
        response,
        200,
        pageFor(program, options, { module: "flecs-debugger.js", script: FOLLOW_SAVES }),
        "index.html",
      );
    if (address !== "/updates") return embed(address, response, request);
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    if (request.method === "HEAD") return void response.end();
    listeners.add(response.on("close", () => listeners.delete(response)));
    tell(response);
  };
  const { url } = await serve(handler, options.port).catch(cannot(`listen on port ${options.port ?? 0}`));

  const reload = async (): Promise<void> => {
    try {
      program = await readProgram(path);
      update = { source: program.source };
    } catch (error) {
      update = { problem: `Showing the last version: ${(error as Error).message}.` };
    }
    listeners.forEach(tell);
  };
  // One after another, so that a slow read cannot overtake a later save.
  let reloading = Promise.resolve();
  const queueReload = (): void => {
    reloading = reloading.then(reload);
  };
  // Standard input and other pipes can be read only once.
  const watched = path !== STDIN && (await stat(path).catch(() => undefined))?.isFile() !== false;
  if (watched) {
    watchFile(path, { interval: POLL_MS }, queueReload);
    // The file may have been saved since it was first read.
    queueReload();
  }

  say([`Debugging ${program.name} at ${url}`, `${watched ? "It reloads when you save. " : ""}Press Ctrl+C to stop.`]);
  if (options.browser && process.stdout.isTTY) startBrowser(url);
  return EXIT.ok;
}
