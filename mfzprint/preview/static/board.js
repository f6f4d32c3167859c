// The tiles of one document. Only those in view are asked for, and they are changed in place.

import { $, arrange, make, reuser, write } from "./dom.js";
import { ask } from "./server.js";
import { label, newTile, show } from "./tile.js";

const BATCH = 24;
const CSS_PIXELS_PER_MM = 96 / 25.4;

const board = $("#board");
const inView = new Set();
// What the listed tiles are drawn with. `asked` holds those that need not be asked for again.
let round = null;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inView.add(target);
      else inView.delete(target);
    }
    paint();
  },
  { rootMargin: "150px 0px" },
);

// `how` has the look, side, zoom and signal to draw with, and the callbacks `heard` and `failed`.
export function list(listing, how) {
  const reuse = reuser(board);
  const prefix = `${listing.document} ${new Map(how.look).get("view")}`;
  const children = [];
  let group = "";
  for (const entry of listing.tiles) {
    if (entry.group !== group) {
      group = entry.group;
      children.push(reuse(`group ${group}`, () => make("h2")));
      write(children.at(-1), group);
    }
    const tile = reuse(`${prefix} ${entry.key}`, newTile);
    tile.dataset.id = entry.key;
    label(tile, entry);
    observer.observe(tile);
    children.push(tile);
  }
  const before = [...board.children];
  board.style.setProperty("--zoom", how.zoom / 100);
  board.dataset.side = how.side;
  arrange(board, children);
  for (const gone of before.filter((child) => !child.isConnected)) {
    observer.unobserve(gone);
    inView.delete(gone);
  }
  round = { ...how, asked: new Set(), painting: Promise.resolve() };
  return paint();
}

// Batches wait their turn, so tiles that were only scrolled past are never drawn.
function paint() {
  const current = round;
  current.painting = current.painting.then(() => paintInView(current)).catch(current.failed);
  return current.painting;
}

async function paintInView({ look, side, zoom, signal, asked, heard }) {
  const pixelsPerMm = (CSS_PIXELS_PER_MM * zoom) / 100;
  for (;;) {
    const tiles = [...inView].filter((tile) => !asked.has(tile)).slice(0, BATCH);
    if (!tiles.length) return;
    for (const tile of tiles) asked.add(tile);
    const keys = tiles.map((tile) => ["key", tile.dataset.id]);
    const answer = await ask("pictures", [...look, ...keys], signal);
    heard(answer.diagnostics);
    await Promise.all(
      tiles.map((tile, index) => show(tile, answer.tiles[index], side, pixelsPerMm, signal)),
    );
  }
}
