// The scenario picker. The choice is kept in the address, so that it can be reloaded and sent.
import "../style/home-page.css";
import { isBuild } from "../../engine/builds.ts";
import { find, findDebugger } from "../../page/dom.ts";

const picker = find<HTMLSelectElement>("#scenario");
const lessonLink = find<HTMLAnchorElement>("#scenario-lesson");
const element = await findDebugger("#debugger");

function linkToLesson(): void {
  lessonLink.href = picker.selectedOptions[0]?.dataset.lesson ?? "#lessons";
}

function showChoice(): void {
  element.setAttribute("label", picker.selectedOptions[0]?.text ?? "");
  element.setAttribute("traces", picker.selectedOptions[0]?.dataset.traces ?? "");
  element.setAttribute("src", `scenarios/${picker.value}.cpp`);
  const builds = picker.selectedOptions[0]?.dataset.builds?.split(" ").filter(isBuild) ?? [];
  if (!builds.includes(element.build)) element.build = builds.at(-1) ?? element.build;
  element.step = 0;
  linkToLesson();
}

picker.addEventListener("change", () => {
  history.replaceState(null, "", `?scenario=${picker.value}`);
  showChoice();
});

const requested = [...picker.options].find(
  ({ value }) => value === new URLSearchParams(location.search).get("scenario"),
);
if (requested) requested.selected = true;
if (picker.selectedOptions[0]?.defaultSelected) linkToLesson();
else showChoice();
