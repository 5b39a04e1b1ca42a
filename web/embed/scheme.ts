const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const parentOf = (element: Element): Element | undefined =>
  element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;

/** Whether the nearest painted background is dark, if there is one. */
function backgroundIsDark(host: Element): boolean | undefined {
  for (let element = parentOf(host); element; element = parentOf(element)) {
    const colour = getComputedStyle(element).backgroundColor;
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    if (alpha < 0.5) continue;
    // Of the other notations, `color()` has channels up to 1, and the rest begin with their lightness.
    if (colour.startsWith("rgb")) return red + 2 * green + blue < 512;
    return colour.startsWith("color") ? green < 0.5 : red < (colour.startsWith("ok") ? 0.6 : 50);
  }
  return undefined;
}

/** The `theme` attribute decides; then the page's `color-scheme`; then its background; then the reader's preference. */
export function isDark(host: Element): boolean {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="color-scheme"]')?.content;
  for (const declared of [host.getAttribute("theme"), getComputedStyle(host).colorScheme, meta]) {
    const [light, dark] = [declared?.includes("light"), declared?.includes("dark")];
    if (light && dark) return backgroundIsDark(host) ?? prefersDark.matches;
    if (light || dark) return Boolean(dark);
  }
  return backgroundIsDark(host) ?? prefersDark.matches;
}

/** Theme switches set an attribute on the root or the body, and may fade. Returns a function that stops listening. */
export function onSchemeChange(listener: () => void): () => void {
  const control = new AbortController();
  const { signal } = control;
  const observer = new MutationObserver(listener);
  const tops: Element[] = [document.documentElement, document.body].filter(Boolean);
  for (const element of tops) observer.observe(element, { attributes: true });
  prefersDark.addEventListener("change", listener, { signal });
  addEventListener("load", listener, { signal });
  addEventListener("transitionend", ({ target }) => tops.includes(target as Element) && listener(), { signal });
  return () => {
    observer.disconnect();
    control.abort();
  };
}
