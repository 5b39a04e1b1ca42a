// Paints a pass, after painting whichever earlier passes it rests on and the shelf does not have.
import type { DrawCall } from "../engine/pictures.ts";
import { Performer } from "./calls/perform.ts";
import { applyUpdate, UPDATE_TEXTURE } from "./calls/textures.ts";
import { type History, type Pass, SCREEN } from "./history.ts";
import { Brush } from "./raster/brush.ts";
import { BLACK, blankSurface, copyOf, type Surface, WHITE } from "./raster/surface.ts";
import { type Content, type Omission, Shelf } from "./shelf.ts";

/** Long work lets the page have a turn this often. */
const SLICE_MS = 25;

/** Call it often in long work. */
export function breather(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    due = performance.now() + SLICE_MS;
    return new Promise((resolve) => setTimeout(resolve));
  };
}

/** A pass to paint, and those whose content it needs. */
interface Job {
  pass: Pass;
  base: Pass | undefined;
  /** By texture. A texture that is still as it was made has none. */
  sources: Map<number, Pass>;
}

const inputsOf = ({ base, sources }: Job): Pass[] => [...(base ? [base] : []), ...sources.values()];

/** A window shows every pixel as opaque, while a render texture keeps its alpha. */
const keptIn = ({ target }: Pass): number => (target === SCREEN ? BLACK : 0);

function emptyFor(pass: Pass): Surface {
  const surface = blankSurface(pass.size);
  if (!pass.isFresh) surface.pixels.fill(keptIn(pass));
  return surface;
}

function note(omissions: Omission[], omission: Omission): void {
  if (!omissions.some(({ kind, name }) => kind === omission.kind && name === omission.name)) omissions.push(omission);
}

export class Studio {
  /** While passes are being painted one on another, the frame that they have reached. */
  reached: number | undefined;
  private readonly history: History;
  private readonly shelf = new Shelf();
  private busy: Promise<unknown> = Promise.resolve();

  constructor(history: History) {
    this.history = history;
  }

  /** One at a time, so that each can use what the last has put on the shelf. */
  contentAfter(pass: Pass): Promise<Content> {
    const content = this.busy.then(async () => {
      await this.lookForBackdrop(pass);
      return this.paintUpTo(pass);
    });
    this.busy = content.catch(() => {}).then(() => (this.reached = undefined));
    return content;
  }

  /** What a texture holds as a pass starts. */
  async textureBefore(pass: Pass, id: number): Promise<Surface | undefined> {
    const source = await this.history.latest(id, pass.frame, pass.start);
    return source ? (await this.contentAfter(source)).surface : this.asMade(id);
  }

  private asMade(id: number): Surface | undefined {
    const texture = this.history.textures.get(id);
    return texture && (texture.image ?? blankSurface(texture));
  }

  private async jobFor(pass: Pass): Promise<Job> {
    const sources = new Map<number, Pass>();
    for (const id of pass.reads) {
      const source = await this.history.latest(id, pass.frame, pass.start);
      if (source) sources.set(id, source);
    }
    return { pass, base: await this.history.beneath(pass), sources };
  }

  /**
   * Many games never clear the screen, but cover it with a background. A pass that gives the same picture over black as
   * over white is as good as a clearing, and saves painting every frame before it.
   */
  private async lookForBackdrop(last: Pass): Promise<void> {
    const pass = (await this.history.passesOf(last.frame)).findLast(
      (each, index, all) =>
        each.target === last.target &&
        each.start <= last.start &&
        (each.isFresh || !all.slice(0, index).some(({ target }) => target === last.target)),
    );
    if (!pass || pass.isFresh || pass.hidesAll !== undefined || this.shelf.get(pass)) return;
    const job = await this.jobFor(pass);
    if (!job.base || this.shelf.get(job.base)) return;

    const sources = new Map<Pass, Content>();
    for (const source of job.sources.values()) sources.set(source, await this.paintUpTo(source));
    const [dark, light] = [emptyFor(pass), blankSurface(pass.size)];
    light.pixels.fill(WHITE);
    for (const surface of [dark, light]) await this.paint({ ...job, base: undefined }, surface, sources);
    // Depths would be left over from earlier frames too.
    pass.hidesAll = !dark.depths && dark.pixels.every((color, at) => color === light.pixels[at]);
  }

  /** The jobs that lead to a pass, in the order of the run. What they need from the shelf is put in `ready`. */
  private async plan(last: Pass, ready: Map<Pass, Content>): Promise<Job[]> {
    const breathe = breather();
    const jobs: Job[] = [];
    const needed = new Set([last]);
    for (const pass of needed) {
      const shelved = this.shelf.get(pass);
      if (shelved) ready.set(pass, shelved);
      else {
        const job = await this.jobFor(pass);
        jobs.push(job);
        for (const input of inputsOf(job)) needed.add(input);
        await breathe();
      }
    }
    return jobs.sort((a, b) => a.pass.frame - b.pass.frame || a.pass.start - b.pass.start);
  }

  private async paintUpTo(last: Pass): Promise<Content> {
    const ready = new Map<Pass, Content>();
    const jobs = await this.plan(last, ready);
    const lastUses = new Map(jobs.flatMap((job) => inputsOf(job).map((input): [Pass, Job] => [input, job])));
    /** Those that nothing else holds, so that their last user may paint straight on them. */
    const spare = new Set<Pass>();
    const breathe = breather();

    for (const job of jobs) {
      const { pass, base } = job;
      this.reached = pass.frame;
      const under = base
        ? ready.get(base)?.surface
        : pass.isFresh
          ? undefined
          : this.history.textures.get(pass.target)?.image;
      const isSpare = base && spare.has(base) && lastUses.get(base) === job && !job.sources.has(pass.target);
      const surface = !under ? emptyFor(pass) : isSpare ? under : copyOf(under);
      const content = await this.paint(job, surface, ready);
      ready.set(pass, content);

      // The next frame is likely to need what this one does.
      const isWanted = (lastUses.get(pass)?.pass ?? pass).frame === last.frame;
      if (isWanted) this.shelf.keep(pass, content);
      if (!this.shelf.keepIfMilestone(pass, content) && !isWanted) spare.add(pass);
      for (const input of inputsOf(job)) if (lastUses.get(input) === job) ready.delete(input);
      if (pass !== last) await breathe();
    }
    return ready.get(last) as Content;
  }

  private async paint(job: Job, surface: Surface, ready: ReadonlyMap<Pass, Content>): Promise<Content> {
    const { pass, base, sources } = job;
    const { textures } = this.history;
    const { calls } = await this.history.picture(pass.frame);
    const omissions: Omission[] = [];
    for (const input of inputsOf(job)) for (const each of ready.get(input)?.omissions ?? []) note(omissions, each);

    const images = new Map<number, Surface>();
    for (const id of pass.reads) {
      const source = sources.get(id);
      const image = source ? ready.get(source)?.surface : this.asMade(id);
      if (image) images.set(id, image);
    }

    const first = calls[pass.start] as DrawCall;
    if (first.name === UPDATE_TEXTURE) applyUpdate(surface, textures.get(pass.target), first);
    else {
      const performer = new Performer(new Brush(surface, images, keptIn(pass)), pass.state, textures);
      performer.omit = (kind): void => {
        const { index } = performer;
        note(omissions, { kind, name: (calls[index] as DrawCall).name, frame: pass.frame, index });
      };
      performer.perform(calls, pass);
    }
    return { surface, omissions, layers: base ? (ready.get(base) as Content).layers + 1 : 0 };
  }
}
