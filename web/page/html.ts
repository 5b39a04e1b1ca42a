// Markup built with `html` escapes everything put into it, except other markup.
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | undefined | Content[];

function serialise(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(serialise).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(parts.map((part, index) => part + serialise(contents[index])).join(""));

/** Leaves out those that are undefined. */
export const attributes = (values: Record<string, string | undefined>): Content =>
  Object.entries(values).map(([name, value]) => value !== undefined && html` ${name}="${value}"`);

/** A script as it may stand between script tags, where HTML would change a CR or a NUL. */
export const scriptText = (code: string): string =>
  code
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "\\x00")
    .replace(/<(\/script|!--)/gi, "\\x3c$1");
