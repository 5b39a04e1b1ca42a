import { spawn } from "node:child_process";
import { unwatchFile, watchFile } from "node:fs";
import type { ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import type { Project } from "../engine/project.ts";
import { problemsOf } from "../engine/trace.ts";
import { report } from "./diagnostics.ts";
import { cannot, EXIT } from "./failure.ts";
import type { Options } from "./options.ts";
import { identityOf, pageFor, rehearse } from "./page.ts";
import { projectOf, readProgram } from "./program.ts";
import { folderHandler, type Handler, send, serve } from "./server.ts";
import { say } from "./terminal.ts";

/** From dist/lib, where this module ends up. */
const EMBED = "../embed/";
/** Files are polled, since change events miss editors that save by renaming, and shared folders. */
const POLL_MS = 150;
/** More than a program may have files, with their folders. */
const MAX_WATCHED = 2000;

/** What the page is told. A `problem` leaves the last source in view. */
type Update = { project: Project; program: string; problem?: undefined } | { problem: string };

const FOLLOW_SAVES = `
const element = document.querySelector("flecs-debugger");
const status = document.querySelector("[role=status]");
const updates = new EventSource("updates");
updates.onmessage = ({ data }) => {
  const { project, program, problem = "" } = JSON.parse(data);
  status.textContent = problem;
  if (project) element.update(project, program);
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

export async function open(paths: string[], options: Options): Promise<number> {
  let program = await readProgram(paths, options);
  report(program, problemsOf(await rehearse(program, options)));
  const current = (): Update => ({ project: projectOf(program), program: identityOf(program) });
  let update = current();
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
      program = await readProgram(paths, options);
      update = current();
      watch();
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
  let watching = new Set<string>();
  function watch(): void {
    const wanted = new Set(program.watched.slice(0, MAX_WATCHED));
    const added = [...wanted].filter((path) => !watching.has(path));
    for (const path of watching) if (!wanted.has(path)) unwatchFile(path);
    // A file that does not exist is reported once at the start, with no time of change.
    for (const path of added)
      watchFile(path, { interval: POLL_MS }, (now, before) => (now.mtimeMs || before.mtimeMs) && queueReload());
    watching = wanted;
    // A file may have been saved since it was first read.
    if (added.length) queueReload();
  }
  watch();
  const watched = watching.size > 0;

  say([`Debugging ${program.name} at ${url}`, `${watched ? "It reloads when you save. " : ""}Press Ctrl+C to stop.`]);
  if (options.browser && process.stdout.isTTY) startBrowser(url);
  return EXIT.ok;
}
