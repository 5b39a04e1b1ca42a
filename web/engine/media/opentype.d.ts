// Node takes the package's own name for a CommonJS file without named exports.
declare module "opentype.js/dist/opentype.mjs" {
  export * from "opentype.js";
}
