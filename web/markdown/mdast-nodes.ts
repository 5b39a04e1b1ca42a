// Finished markup as nodes of remark's tree, in a form that both MDX and plain remark-rehype turn into those very tags.
import type { Data, Literal, Parent, RootContent } from "mdast";
import { type DefaultTreeAdapterTypes as Dom, parseFragment } from "parse5";
import type { Html } from "../page/html.ts";
import { attributesOf, isElement } from "./markup.ts";
import type { Settings } from "./settings.ts";

/** A tag in MDX. An attribute that is computed has a tree for its value, and a spread has no name. */
export interface JsxElement extends Parent {
  type: "mdxJsxFlowElement" | "mdxJsxTextElement";
  name: string | null;
  attributes: { type: string; name?: string; value?: unknown }[];
}

declare module "mdast" {
  interface RootContentMap {
    jsx: JsxElement;
    flecsTag: Parent & { type: "flecsTag" };
    flecsText: Literal & { type: "flecsText" };
  }
}

/** React knows these by other names, except on a custom element. */
const JSX_NAMES: Settings = { class: "className" };

export const jsxAttributes = (tag: string, values: Settings): JsxElement["attributes"] =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined
      ? []
      : { type: "mdxJsxAttribute", name: (!tag.includes("-") && JSX_NAMES[name]) || name, value },
  );

/**
 * MDX reads the name and the attributes, and `_mdxExplicitJsx` stops it from putting the site's own component in the
 * tag's place. Plain remark-rehype knows no such node, and goes by `hName` and `hProperties`.
 */
export function tagNode(
  type: JsxElement["type"],
  name: string,
  values: Settings,
  children: RootContent[],
): RootContent {
  const data: Data = { _mdxExplicitJsx: true, hName: name, hProperties: values };
  // In JSX a style must be an object, which MDX makes only from `hProperties`.
  if (values.style !== undefined) return { type: "flecsTag", children, data };
  return { type, name, attributes: jsxAttributes(name, values), children, data };
}

/** remark-rehype would strip the indentation from a `text` node, and Astro would curl its quotes. */
const verbatim = (value: string): RootContent => ({ type: "flecsText", value });

function nodesOf(parent: Dom.ParentNode): RootContent[] {
  return parent.childNodes.flatMap((node) => {
    if (!isElement(node)) return "value" in node ? verbatim(node.value) : [];
    // A site's highlighter would rebuild any `<pre><code>`, and lose the program's line ends.
    const name = node.tagName === "code" && parent.nodeName === "pre" ? "span" : node.tagName;
    return tagNode("mdxJsxFlowElement", name, attributesOf(node), nodesOf(node));
  });
}

/** `markup` is one element. */
export const nodeOf = (markup: Html): RootContent => nodesOf(parseFragment(markup.text))[0] as RootContent;
