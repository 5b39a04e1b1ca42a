// What raylib's natives import from their host. It is loaded only along with raylib's part of the library.
import type { PartHost } from "../parts.ts";

export const raylibHost: PartHost = () => ({});
