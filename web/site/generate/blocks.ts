// The fenced blocks that only this course has.
import type { Block, Context, Fence } from "../../markdown/blocks.ts";
import { type Html, html } from "../../page/html.ts";

function cpp({ figure }: Context, { body }: Fence): Html {
  const squeeze = (text: string): string => text.replace(/\s+/g, " ");
  if (!squeeze(figure.source).includes(squeeze(body))) throw new Error(`the scenario lacks "${body}"`);
  return html`<figure class="flecs listing"><pre><code>${body}</code></pre></figure>`;
}

const idBits = (): Html =>
  html`<ul class="id-bits" aria-label="The bits of an id, from high to low">
    <li><b>flags</b> 16 bits</li><li><b>version</b> 16 bits</li><li><b>index</b> 32 bits</li>
  </ul>`;

export const COURSE_BLOCKS: Record<string, Block> = { cpp, "id-bits": idBits };
