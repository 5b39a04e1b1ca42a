// The fenced blocks that only this course has.
import type { Build } from "../../engine/builds.ts";
import type { Block, Context, Fence } from "../../markdown/blocks.ts";
import { type Html, html } from "../../page/html.ts";
import { batchCaption, inBatches } from "../batches.ts";

function cpp({ figure }: Context, { body }: Fence): Html {
  const squeeze = (text: string): string => text.replace(/\s+/g, " ");
  if (!squeeze(figure.source).includes(squeeze(body))) throw new Error(`the scenario lacks "${body}"`);
  return html`<figure class="flecs listing"><pre><code>${body}</code></pre></figure>`;
}

const idBits = (): Html =>
  html`<ul class="id-bits" aria-label="The bits of an id, from high to low">
    <li><b>flags</b> 16 bits</li><li><b>version</b> 16 bits</li><li><b>index</b> 32 bits</li>
  </ul>`;

/** `B => remove, set 50`: the entity's commands, in the batches that each build makes of them. */
function batches({ figure }: Context, { body }: Fence): Html {
  const [name = "", queue = ""] = body.split(" => ");
  const row = (build: Build): Html => {
    const groups = inBatches(figure.trace(build), name, queue.split(", "));
    const box = (labels: string[], index: number): Html =>
      html`<li><small>${batchCaption(groups, index)}</small> ${labels.join(", ")}</li>`;
    return html`<dt>${build}</dt><dd><ol class="batches">${groups.map(box)}</ol></dd>`;
  };
  return html`<dl class="batches-by-build">${figure.builds().map(row)}</dl>`;
}

export const COURSE_BLOCKS: Record<string, Block> = { batches, cpp, "id-bits": idBits };
