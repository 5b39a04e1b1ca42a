// The notices of the libraries in a bundle go wherever the bundle goes.
import type { Plugin } from "vite";

export const LICENCES = { fileName: "LICENCES.md" };

export const LICENCE_POINTER = `/*! flecs-debugger. The notices of the libraries in it are in ${LICENCES.fileName}, beside this file. */`;

/** For a script that travels alone: moves the notices into a comment at its end. */
export const licencesInScript: Plugin = {
  name: "licences-in-script",
  generateBundle: {
    order: "post",
    handler(_options, bundle): void {
      const notices = bundle[LICENCES.fileName];
      if (notices?.type !== "asset") throw new Error("the build has listed no licences");
      for (const file of Object.values(bundle))
        if (file.type === "chunk") file.code += `\n/*!\n${String(notices.source).replaceAll("*/", "* /")}*/\n`;
      delete bundle[LICENCES.fileName];
    },
  },
};
