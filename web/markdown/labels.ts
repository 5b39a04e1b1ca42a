import markdownIt from "markdown-it";
import { Html } from "../page/html.ts";

const md = markdownIt({ html: true });

/** Renders the Markdown in a block's labels, for sites that have no markdown-it of their own. */
export const inline = (markdown: string): Html => new Html(md.renderInline(markdown));
