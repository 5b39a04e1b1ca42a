// The length of a song in the MOD format, which is found by following its rows.
import { damaged, itemAt, type Job } from "./job.ts";

const RATE = 48_000;
const ROWS = 64;
const [JUMP, BREAK, EXTENDED, PACE] = [0xb, 0xd, 0xe, 0xf];
const [REPEAT, DELAY] = [0x6, 0xe];
/** Repeats can be made to go on for ever. */
const MOST_ROWS = 1 << 18;

interface Song {
  channels: number;
  /** The patterns, in the order in which they are played. */
  order: Uint8Array;
  cells: Uint8Array;
}

/** The oldest files have no signature, and a shorter header. */
function readSong(file: Uint8Array): Song {
  const signature = String.fromCharCode(...file.subarray(1080, 1084));
  const channels = /^M[.!]K[.!]$/.test(signature) ? 4 : Number(/^(?:FLT(?=\d)|(?=\d+CH))(\d+)/.exec(signature)?.[1]);
  const [list, start] = channels ? [950, 1084] : [470, 600];
  const order = file.subarray(list + 2, list + 2 + Math.min(itemAt(file, list), 128));
  if (!order.length) throw damaged("it has no patterns");
  return { channels: channels || 4, order, cells: file.subarray(start) };
}

/** Gives the frames, as raylib counts them: two more for each row, and one for the last. */
export const measureMod: Job = (file) => {
  const { channels, order, cells } = readSong(file);
  const repeats = Array.from({ length: channels }, () => ({ from: 0, left: 0 }));
  let [ticks, beats, frames] = [6, 125, 1];
  for (let place = 0, row = 0, played = 0; played < MOST_ROWS; played++) {
    let [nextPlace, nextRow, delay] = [place, row + 1, 0];
    for (const [channel, repeat] of repeats.entries()) {
      const cell = 4 * ((itemAt(order, place) * ROWS + row) * channels + channel);
      const [effect, amount] = [itemAt(cells, cell + 2) & 15, itemAt(cells, cell + 3)];
      const [high, low] = [amount >> 4, amount & 15];
      if (effect === PACE && amount > 32) beats = amount;
      else if (effect === PACE) ticks = amount || ticks;
      else if (effect === JUMP) [nextPlace, nextRow] = [amount > place ? amount : order.length, 0];
      else if (effect === BREAK) [nextPlace, nextRow] = [nextPlace + 1, 10 * high + low];
      else if (effect === EXTENDED && high === DELAY) delay = low;
      else if (effect === EXTENDED && high === REPEAT) {
        if (low) repeat.left = repeat.left ? repeat.left - 1 : low;
        if (low && repeat.left) nextRow = repeat.from;
        else repeat.from = row;
      }
    }
    [place, row] = nextRow < ROWS ? [nextPlace, nextRow] : [nextPlace + 1, 0];
    if (place >= order.length) return { numbers: [frames] };
    frames += (1 + delay) * (ticks * Math.floor((2.5 * RATE) / beats) + 2);
  }
  throw damaged("it never ends");
};
