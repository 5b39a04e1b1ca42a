import base from "./base.css?inline";
import column from "./column.css?inline";
import frame from "./frame.css?inline";
import panes from "./panes.css?inline";
import print from "./print.css?inline";
import timeline from "./timeline.css?inline";

// Constructed sheets need no 'unsafe-inline', and all debuggers on a page share them.
const main = new CSSStyleSheet();
const late = new CSSStyleSheet();
main.replaceSync(base + frame + column + panes + timeline + print);
let lateCss = "";

export const sheets: CSSStyleSheet[] = [main, late];

/** For the styles of a view that loads on demand. */
export function addStyles(css: string): void {
  lateCss += css;
  late.replaceSync(lateCss);
}
