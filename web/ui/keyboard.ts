import { actionFor } from "./state/actions.ts";
import type { Session } from "./state/session.ts";

/** Whether the focused control has a use of its own for a key. */
function keeps(target: HTMLElement, { key }: KeyboardEvent): boolean {
  if (target.closest(".editor, .file-name")) return true;
  if (target.matches("select, [type=text]")) return key !== "Escape";
  if (key === " ") return target.matches("button, input:not([type=range])");
  if (!/^(Arrow|Page)/.test(key)) return false;
  return target.matches("[type=radio]") || (target.matches(".scroll") && !/Left|Right/.test(key));
}

/** A list at its end would pass the key on to the host page, so its scrolling is done here. */
function scrollList(list: HTMLElement, { key }: KeyboardEvent): void {
  list.scrollTop += (key.endsWith("Up") ? -1 : 1) * (key.startsWith("Page") ? list.clientHeight * 0.9 : 40);
}

/**
 * To the host page every key comes from the element, never from a text field, so its shortcuts would take what the
 * reader types. It gets only the keys that nothing here has a use for.
 */
export function keepFromHost(event: KeyboardEvent): void {
  // AltGr, with which many keyboards type brackets, counts as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const leaves = isShortcut || event.key === "Escape" || event.key === "Tab";
  if (event.defaultPrevented || (!leaves && keeps(event.target as HTMLElement, event))) event.stopPropagation();
}

export function handleKey(session: Session, event: KeyboardEvent): void {
  act(session, event);
  keepFromHost(event);
}

function act(session: Session, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const kept = keeps(target, event);
  const action = kept
    ? target.matches(".scroll") && ((): void => scrollList(target, event))
    : actionFor(session, event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** After a click on the switcher or a tab, the arrow keys go back to stepping. */
export function releaseAfterClick({ target, currentTarget, detail }: MouseEvent): void {
  const root = currentTarget as HTMLElement;
  if (detail && (target as Element).closest(".switcher, [role=tab]"))
    setTimeout(() => root.focus({ preventScroll: true }));
}

/**
 * A step can remove the very row that has the focus. The next key would then scroll the host page,
 * so the focus goes to the row's list, or to the debugger. Returns a function that stops this.
 */
export function keepFocusInside(root: HTMLElement): () => void {
  let path: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath() as HTMLElement[];
  });
  root.addEventListener("focusout", () => {
    const left = path;
    // A reader who has gone elsewhere leaves the element behind; a removal does not.
    setTimeout(() => {
      if (path === left && left[0]?.isConnected) path = [];
    });
  });
  const observer = new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    path.find((each) => each.isConnected && each.tabIndex === 0)?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
