// A small HTTP server for this machine only. `open`, `npm start` and the tests all use it.
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

export type Handler = (path: string, response: ServerResponse, request: IncomingMessage) => Promise<void> | void;

export interface Server {
  /** Ends in a slash. */
  url: string;
  port: number;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
/** Any other name could be a stranger's, pointed at this machine. The port may differ, behind a tunnel. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
};

/** The type of `body` follows from `name`'s extension. */
export function send(response: ServerResponse, status: number, body: string | Uint8Array, name = ""): void {
  response.writeHead(status, {
    "Content-Type": TYPES[extname(name)] ?? TEXT,
    "Content-Length": Buffer.byteLength(body),
  });
  response.end(body);
}

/** Serves the files under `root`, and nothing that `..` or a link leads out to. A folder gives its index.html. */
export function folderHandler(root: string): Handler {
  return async (path, response) => {
    const wanted = join(root, path, path.endsWith("/") ? "index.html" : "");
    const [top, file] = await Promise.all([realpath(root), realpath(wanted)]).catch(() => []);
    if (!file?.startsWith(top + sep)) return send(response, 404, "Not found\n");
    if (!(await stat(file)).isDirectory()) return send(response, 200, await readFile(file), file);
    response.writeHead(302, { Location: `./${encodeURIComponent(path.split("/").at(-1) ?? "")}/` }).end();
  };
}

function pathOf(request: IncomingMessage): string | undefined {
  try {
    return request.url?.startsWith("/") ? decodeURIComponent(request.url.replace(/[?#].*/s, "")) : undefined;
  } catch {
    return undefined;
  }
}

/** Listens on loopback, on any free port if `port` is 0. */
export async function serve(handler: Handler, port = 0): Promise<Server> {
  const server = createServer(async (request, response) => {
    response.setHeader("Cache-Control", "no-cache").setHeader("X-Content-Type-Options", "nosniff");
    if (!OWN_HOST.test(request.headers.host ?? ""))
      return send(response, 403, "This server answers only to 127.0.0.1 and localhost.\n");
    if (request.method !== "GET" && request.method !== "HEAD")
      return send(response.setHeader("Allow", "GET, HEAD"), 405, "Only GET and HEAD are allowed.\n");
    const path = pathOf(request);
    if (path === undefined) return send(response, 400, "The address is malformed.\n");
    try {
      await handler(path, response, request);
    } catch {
      if (response.headersSent) response.destroy();
      else send(response, 500, "The file could not be read.\n");
    }
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, resolve));
  const actual = (server.address() as AddressInfo).port;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url: `http://${LOOPBACK}:${actual}/`, port: actual, close };
}
