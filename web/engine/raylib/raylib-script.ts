// A script of its own, which the worker imports when a program first needs raylib.
import { raylibHost } from "./host.ts";

Object.assign(self, { raylibHost });
