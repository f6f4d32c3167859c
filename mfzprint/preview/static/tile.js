// One tile: its caption, and its pictures with their guides.

import { arrange, make, reuser, write } from "./dom.js";
import { say } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
const PIXEL_STEP = 16;

export function newTile() {
  const caption = ["name", "copies", "state"].map((className) => make("span", { className }));
  return make(
    "figure",
    { className: "tile" },
    make("div", { className: "pictures" }),
    make("figcaption", {}, ...caption),
  );
}

function measure(element, [width, height]) {
  element.style.setProperty("--width", width);
  element.style.setProperty("--height", height);
}

export function label(tile, { name, copies, size }) {
  measure(tile, size);
  write(tile.querySelector(".name"), name);
  write(tile.querySelector(".copies"), copies > 1 ? `× ${copies}` : "");
}

function newPicture() {
  const guides = document.createElementNS(SVG, "svg");
  guides.setAttribute("aria-hidden", "true");
  for (const role of ["safe", "fold", "cut"]) {
    guides.appendChild(document.createElementNS(SVG, "path")).classList.add(role);
  }
  return make("div", { className: "picture" }, make("img", { alt: "" }), guides);
}

// Drawing finer than a coarse screen smooths small print. Sheets cost more, so they get less.
function pixelsAcross(picture, pixelsPerMm) {
  const density = Math.max(devicePixelRatio, picture.size[0] < 120 ? 2 : 1.5);
  return Math.ceil((picture.size[0] * pixelsPerMm * density) / PIXEL_STEP) * PIXEL_STEP;
}

// The old image stays until the new one is decoded, and for good if its drawing is the same.
async function imageFor(frame, picture, pixelsPerMm, signal) {
  const source = `picture/${picture.digest}.png?width=${pixelsAcross(picture, pixelsPerMm)}`;
  if (frame.firstChild.getAttribute("src") === source) return frame.firstChild;
  const image = make("img", { src: source });
  const drop = () => image.removeAttribute("src");
  signal.addEventListener("abort", drop);
  await image.decode().finally(() => signal.removeEventListener("abort", drop));
  return image;
}

export async function show(tile, { state, pictures }, side, pixelsPerMm, signal) {
  const holder = tile.firstChild;
  const reuse = reuser(holder);
  const wanted = pictures.filter((picture) => side === "both" || picture.side === side);
  const frames = wanted.map((_, index) => reuse(String(index), newPicture));
  const images = await Promise.all(
    wanted.map((picture, index) => imageFor(frames[index], picture, pixelsPerMm, signal)),
  );
  signal.throwIfAborted();
  wanted.forEach((picture, index) => {
    const [frame, image] = [frames[index], images[index]];
    image.alt = picture.text || say(picture.side);
    if (image !== frame.firstChild) frame.firstChild.replaceWith(image);
    measure(frame, picture.size);
    frame.dataset.shape = picture.shape;
    frame.lastChild.setAttribute("viewBox", `0 0 ${picture.size.join(" ")}`);
    for (const path of frame.lastChild.children) {
      path.setAttribute("d", picture.guides[path.classList[0]]);
    }
  });
  arrange(holder, frames);
  tile.dataset.state = state;
  write(tile.querySelector(".state"), state === "good" ? "" : say(state));
}
