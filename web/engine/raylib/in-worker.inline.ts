// in-worker.ts for a page that is one file.
import type { PartHost } from "../parts.ts";
import { raylibHost } from "./host.ts";

export const raylibHostFrom = (): PartHost => raylibHost;
