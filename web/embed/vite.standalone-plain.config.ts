// The debugger as one script for a program without raylib, which need not carry it.
import { defineConfig } from "vite";
import { oneScript } from "./vite.standalone.config.ts";

export default defineConfig(oneScript("index.ts", "standalone", false));
