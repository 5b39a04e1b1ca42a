// A script of its own, which the worker imports when a program first needs raylib.
import * as raylib from "./script.ts";

Object.assign(self, { raylib });
