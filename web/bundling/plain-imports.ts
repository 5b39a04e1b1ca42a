import type { Plugin } from "vite";

/** Vite wraps each `import()` in a helper that has nothing to preload here, and whose `import.meta.resolve` webpack warns of. */
export const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : undefined),
};
