// The playground as one file, which an author's bundler can copy as it would a picture.
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { playgroundCss } from "../bundling/settings.ts";
import { Html, html, scriptText } from "../page/html.ts";
import { playgroundDocument } from "../playground/markup.ts";
import { oneScript } from "./vite.standalone.config.ts";

const page: Plugin = {
  name: "page",
  generateBundle: {
    order: "post",
    handler(_options, bundle): void {
      const script = bundle["flecs-debugger.js"];
      if (script?.type !== "chunk") throw new Error("the playground's script is missing");
      delete bundle["flecs-debugger.js"];
      const head = html`<link rel="icon" href="data:,"><style>${new Html(playgroundCss())}</style>`;
      const source = playgroundDocument(head, html`<script>${new Html(scriptText(script.code))}</script>`);
      this.emitFile({ type: "asset", fileName: "playground-alone.html", source });
    },
  },
};

export default defineConfig(mergeConfig(oneScript("playground.ts", "embed"), { plugins: [page] }));
