// The page for hosts that allow only iframes. Its query holds the element's attributes, and its fragment a share link.
import { decodeLink, isLink } from "../editor/link.ts";
import { counterpartOf } from "../engine/builds.ts";
import { FlecsDebuggerElement } from "./index.ts";

/** A link must not be able to point "Open in playground" at a page of its own choosing, nor make up a run. */
const ATTRIBUTES = ["id", ...FlecsDebuggerElement.observedAttributes].filter(
  (name) => name !== "playground" && name !== "traces",
);

const element = document.createElement("flecs-debugger");
const query = new URLSearchParams(location.search);
element.textContent = "Loading the flecs debugger…";
element.toggleAttribute("eager");
element.toggleAttribute("keep-edits");
for (const [name, value] of query) if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
const theme = query.get("theme");
if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;

async function show(): Promise<void> {
  try {
    if (isLink(location.hash)) {
      const {
        build,
        step,
        compare,
        compareWith = counterpartOf(build),
        reverse,
        ...project
      } = await decodeLink(location.hash);
      element.open(project);
      Object.assign(element, {
        build,
        compare,
        compareWith,
        observerOrder: reverse ? "reverse" : "registration",
        step,
      });
    } else if (!query.has("src")) throw new Error("There is no program: add ?src=URL to this page's address.");
    document.body.replaceChildren(element);
  } catch (error) {
    const message = Object.assign(document.createElement("p"), {
      role: "alert",
      textContent: (error as Error).message,
    });
    document.body.replaceChildren(message);
  }
}

addEventListener("hashchange", show);
void show();
new ResizeObserver(() => {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  if (parent !== window) parent.postMessage({ type: "flecs-debugger:height", height }, "*");
}).observe(document.body);
