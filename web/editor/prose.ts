/** A paragraph of a message or of help. What stands between backticks becomes code, and all of it stays text. */
export function paragraph(text: string): HTMLElement {
  const code = (textContent: string): HTMLElement => Object.assign(document.createElement("code"), { textContent });
  const element = document.createElement("p");
  element.append(...text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? code(part) : part)));
  return element;
}
