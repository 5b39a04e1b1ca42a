// A script of its own, which the worker imports when a game is first played.
import { serveGame } from "./live.ts";

Object.assign(self, { serveGame });
