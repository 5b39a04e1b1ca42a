// How the playground speaks: a notice stays until it is dismissed, and a toast fades.
import { find } from "../page/dom.ts";

const TOAST_MILLISECONDS = 4000;
const noticeBox = find("#notice");
const toastBox = find("#toast");
let toastTimer: number | undefined;

export function notice(message: string): void {
  noticeBox.hidden = false;
  find("p", noticeBox).textContent = message;
}

/** With a `message`, only if that is the one on show. */
export function dismissNotice(message?: string): void {
  if (message === undefined || find("p", noticeBox).textContent === message) noticeBox.hidden = true;
}

export function toast(message: string): void {
  toastBox.textContent = message;
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => toastBox.replaceChildren(), TOAST_MILLISECONDS);
}

/** Where the clipboard is refused, shows the text for the reader to copy. */
export async function copy(text: Promise<string>, confirmation: string): Promise<void> {
  // The last confirmation must not seem to be this one's.
  toastBox.replaceChildren();
  try {
    // WebKit allows a write only during the click, so the text is handed over before it is ready.
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(confirmation);
  } catch {
    const field = find<HTMLTextAreaElement>("#copy textarea");
    field.value = await text;
    find<HTMLDialogElement>("#copy").showModal();
    field.select();
  }
}

find("button", noticeBox).onclick = (): void => dismissNotice();
