/** Takes away the indentation that all lines share, as a program has when it stands in indented markup. */
export function dedent(text: string): string {
  const [first = "", ...rest] = text.match(/^[ \t]*(?=\S)/gm) ?? [];
  let shared = first;
  for (const indent of rest) while (!indent.startsWith(shared)) shared = shared.slice(0, -1);
  return shared ? text.replace(new RegExp(`^(${shared}|[ \\t]+$)`, "gm"), "").replace(/\n[ \t]+$/, "\n") : text;
}
