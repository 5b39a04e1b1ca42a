// The playground's toolbar, and what the page opens with. The element has been defined by now.
import { decodeLink, encodeLink, MAX_LINK_BYTES } from "../editor/link.ts";
import type { FlecsDebuggerElement } from "../embed/element.tsx";
import { decodeSource } from "../engine/decode.ts";
import { BUILDS } from "../engine/trace.ts";
import { create, find } from "../page/dom.ts";
import { Drafts } from "./drafts.ts";
import { showDrafts } from "./drafts-dialog.ts";
import { copy, notice } from "./messages.ts";
import { writeReport } from "./report.ts";
import { STARTER } from "./starter.ts";
import { freshProgram, Workspace } from "./workspace.ts";

const element = find<FlecsDebuggerElement>("flecs-debugger");
const drafts = new Drafts(() => localStorage);
const workspace = new Workspace(element, drafts);
const examples = find<HTMLSelectElement>("#examples");
const filePicker = find<HTMLInputElement>("#file");

/** Whatever goes wrong in an action is shown to the reader. */
const action = (run: () => unknown) => async (): Promise<void> => {
  try {
    await run();
  } catch (error) {
    notice((error as Error).message);
  }
};

function openLatest(): void {
  const [draft] = drafts.list();
  workspace.open(draft ?? freshProgram("playground.cpp", STARTER), { draft });
}

async function openAddress(): Promise<void> {
  if (workspace.restore()) return;
  const fragment = location.hash;
  if (!fragment) return openLatest();
  try {
    const shared = await decodeLink(fragment);
    workspace.open({ ...freshProgram("shared.cpp", shared.source), ...shared }, { fragment });
  } catch (error) {
    if (!workspace.name) openLatest();
    throw error;
  }
}

async function openExample(): Promise<void> {
  const name = examples.value;
  examples.value = "";
  if (name === "starter") return workspace.open(freshProgram("playground.cpp", STARTER));
  const response = await fetch(`scenarios/${name}.cpp`).catch(() => undefined);
  if (!response?.ok) throw new Error(`The example could not be loaded (${response?.status ?? "no connection"}).`);
  workspace.open(freshProgram(`${name}.cpp`, await response.text()));
}

async function openFile(): Promise<void> {
  const file = filePicker.files?.[0];
  filePicker.value = "";
  if (!file) return;
  if (file.size > MAX_LINK_BYTES) throw new Error(`${file.name} is too large to be a program for the debugger.`);
  const source = decodeSource(new Uint8Array(await file.arrayBuffer()));
  if (source.includes("\0")) throw new Error(`${file.name} is not a text file.`);
  workspace.open(freshProgram(file.name, source));
}

function download(): void {
  const href = URL.createObjectURL(new Blob([element.source], { type: "text/x-c++src" }));
  create("a", { href, download: `${workspace.name.replace(/\.\w+$/, "")}.cpp` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function currentLink(): Promise<string> {
  // The step belongs to the source only once the run of the last edit is shown. A cancelled run can still be shared.
  await element.settled().catch(() => undefined);
  return location.origin + location.pathname + (await encodeLink(workspace.shared));
}

async function report(): Promise<string> {
  const link = await currentLink().catch(() => undefined);
  const { source } = element;
  const runs = await Promise.all(BUILDS.map((build) => element.traceFor(build)));
  return writeReport(source, runs, link);
}

examples.onchange = action(openExample);
filePicker.onchange = action(openFile);
find("#open").onclick = (): void => filePicker.click();
find("#download").onclick = action(download);
find("#reset").onclick = action(() => workspace.reset());
find("#show-drafts").onclick = action(() => showDrafts(drafts, workspace));
find("#report").onclick = action(() => copy(report(), "Report copied, as Markdown."));
find("#share").onclick = action(() => copy(currentLink(), "Link copied. It holds the program itself."));
// A link pasted into this tab's address bar, or Back or Forward.
addEventListener("popstate", action(openAddress));
// What was typed while a link is being unpacked would be replaced by it.
element.inert = true;
void action(openAddress)().then(() => {
  element.inert = false;
});
