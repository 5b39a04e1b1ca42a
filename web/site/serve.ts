// What `npm start` runs: serves dist/site on loopback, and prints the address.
import { fileURLToPath } from "node:url";
import { folderHandler, type Server, serve } from "../cli/server.ts";

const USUAL_PORT = 4780;
// This file is built into dist/lib.
const site = folderHandler(fileURLToPath(new URL("../site", import.meta.url)));

function start(port?: string): Promise<Server> {
  if (port) return serve(site, Number(port));
  // Drafts belong to an origin, so the same port finds them again. Any free one is better than failing.
  return serve(site, USUAL_PORT).catch(() => serve(site));
}

try {
  const { url } = await start(process.env.PORT);
  console.log(`The flecs debugger is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on PORT=${process.env.PORT}: ${(error as Error).message}`);
  process.exitCode = 1;
}
