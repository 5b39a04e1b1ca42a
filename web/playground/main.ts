// The playground's toolbar, and what the page opens with. The element has been defined by now.
import { decodeLink, encodeLink } from "../editor/link.ts";
import type { FlecsDebuggerElement } from "../embed/element.tsx";
import { languageOfName } from "../engine/project.ts";
import { BUILDS } from "../engine/trace.ts";
import { sameApi } from "../engine/versions.ts";
import { create, find } from "../page/dom.ts";
import { fetchGame, GAME_FOLDER } from "../page/games.ts";
import { downloadOf } from "./download.ts";
import { Drafts } from "./drafts.ts";
import { showDrafts } from "./drafts-dialog.ts";
import { copy, notice } from "./messages.ts";
import { readPicked } from "./picked.ts";
import { writeReport } from "./report.ts";
import { STARTER } from "./starter.ts";
import { freshProgram, nameFor, Workspace } from "./workspace.ts";

const element = find<FlecsDebuggerElement>("flecs-debugger");
const drafts = new Drafts(() => localStorage);
const workspace = new Workspace(element, drafts);
const examples = find<HTMLSelectElement>("#examples");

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
  workspace.open(draft ?? freshProgram("playground.cpp", { source: STARTER }), { draft });
}

async function openLink(fragment: string): Promise<void> {
  const shared = await decodeLink(fragment);
  const name = nameFor(shared.files ? "shared" : "shared.cpp", shared);
  workspace.open({ ...freshProgram(name, shared), ...shared }, { fragment });
}

async function openAddress(): Promise<void> {
  if (workspace.restore()) return;
  const fragment = location.hash;
  const asked = new URLSearchParams(location.search).get("start");
  const example = [...examples.options].find(({ value }) => value === asked)?.value;
  try {
    if (fragment) await openLink(fragment);
    else if (example) await openExample(example);
    else openLatest();
  } catch (error) {
    if (!workspace.name) openLatest();
    throw error;
  }
}

async function openExample(name: string): Promise<void> {
  examples.value = "";
  if (name.startsWith(GAME_FOLDER)) {
    const game = await fetchGame(name);
    return workspace.open(freshProgram(nameFor(`${name.slice(GAME_FOLDER.length)}.cpp`, game), game));
  }
  if (name === "starter") return workspace.open(freshProgram("playground.cpp", { source: STARTER }));
  const language = languageOfName(name);
  const file = language ? name : `${name}.cpp`;
  const response = await fetch(`scenarios/${file}`).catch(() => undefined);
  if (!response?.ok) throw new Error(`The example could not be loaded (${response?.status ?? "no connection"}).`);
  workspace.open(freshProgram(file, { source: await response.text(), language }));
  await element.adoptBuild();
}

async function openPicked(picker: HTMLInputElement): Promise<void> {
  const picked = [...(picker.files ?? [])];
  picker.value = "";
  if (!picked.length) return;
  const { name, project, notes, build } = await readPicked(picked);
  workspace.open({ ...freshProgram(name, project), ...(build && { build }) });
  if (notes.length) notice(`${notes.join(". ")}.`);
  if (!build) await element.adoptBuild();
}

async function download(): Promise<void> {
  const file = await downloadOf(workspace.name, element.project);
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function currentLink(): Promise<string> {
  // The step belongs to the source only once the run of the last edit is shown. A cancelled run can still be shared.
  await element.settled().catch(() => undefined);
  return location.origin + location.pathname + (await encodeLink(workspace.shared));
}

async function report(): Promise<string> {
  const link = await currentLink().catch(() => undefined);
  const { project } = element;
  const builds = BUILDS.filter((build) => sameApi(build, element.build));
  return writeReport(project, await Promise.all(builds.map((build) => element.traceFor(build))), link);
}

examples.onchange = action(() => openExample(examples.value));
for (const [button, input] of Object.entries({ "#open": "#file", "#open-folder": "#folder" })) {
  const picker = find<HTMLInputElement>(input);
  picker.onchange = action(() => openPicked(picker));
  find(button).onclick = (): void => picker.click();
}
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
