// A webpack loader that runs after MDX's, and tells webpack of the programs that the remark plugin has read.
import { siteShelf } from "../recorder/shelf.ts";

interface LoaderContext {
  resourcePath: string;
  addDependency(file: string): void;
  cacheable(flag: boolean): void;
}

export default function watchPrograms(this: LoaderContext, code: string): string {
  const page = siteShelf.pages.get(this.resourcePath);
  for (const file of page?.programs ?? []) this.addDependency(file);
  // A page that came from the cache would leave no traces on the shelf.
  if (page?.hasDebuggers) this.cacheable(false);
  return code;
}
