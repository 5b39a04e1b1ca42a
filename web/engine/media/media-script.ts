// A script of its own, which the worker imports when a program first has a job for it.
import { mediaHost } from "./host.ts";

Object.assign(self, { mediaHost });
