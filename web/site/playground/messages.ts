// How the playground speaks: a notice stays until it is dismissed, and a toast fades.
import { find } from "../client/dom.ts";

const TOAST_MILLISECONDS = 4000;
const noticeBox = find("#notice");
const toastBox = find("#toast");
let toastTimer: number | undefined;

export function notice(message: string): void {
  noticeBox.hidden = false;
  find("p", noticeBox).textContent = message;
}

export function dismissNotice(): void {
  noticeBox.hidden = true;
}

export function toast(message: string): void {
  toastBox.textContent = message;
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => toastBox.replaceChildren(), TOAST_MILLISECONDS);
}

/** Where the clipboard is refused, shows the text for the reader to copy. */
export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    const field = find<HTMLTextAreaElement>("#copy textarea");
    field.value = text;
    find<HTMLDialogElement>("#copy").showModal();
    field.select();
  }
}

find("button", noticeBox).onclick = dismissNotice;
