// The switch between a lesson's C++ and C pages. The reader's choice holds for every lesson that has both.
import { readItem, writeItem } from "../../embed/storage.ts";

const KEY = "flecs-debugger:course";

export function followLanguage(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".languages a")];
  for (const link of links)
    link.addEventListener("click", () => writeItem("localStorage", KEY, { language: link.dataset.language }));
  // The C page has an address of its own, which is followed as it stands. Going back must not bounce forward again.
  const [inCpp, inC] = links;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wantsC = readItem<{ language: string }>("localStorage", KEY).language === "c";
  if (wantsC && inC && inCpp?.ariaCurrent && arrival?.type !== "back_forward")
    location.replace(inC.href + location.hash);
}
