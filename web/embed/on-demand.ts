// For a script tag on every page of a site: it loads the element once a page has one, however the reader got there.
const watcher = new MutationObserver(look);

function look(): void {
  if (!document.querySelector("flecs-debugger")) return;
  watcher.disconnect();
  // By its address, so that this file shares no chunk with the element.
  void import(/* @vite-ignore */ new URL(/* @vite-ignore */ "flecs-debugger.js", import.meta.url).href);
}

watcher.observe(document, { childList: true, subtree: true });
look();
