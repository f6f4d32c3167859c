// The list of documents, game by game.

import { $, arrange, make, reuser, write } from "./dom.js";
import { address, state } from "./state.js";
import { knows, say } from "./words.js";

let documents = [];
let revealed = null;

const newGame = () => make("div", {}, make("h2"), make("ul"));
const newEntry = () => make("li", {}, make("a", {}, make("span"), " ", make("small")));
const gameOf = ({ name }) => name.split("/")[0];

function fill(entry, { name, title, count }) {
  const link = entry.firstChild;
  link.href = address({ document: name });
  link.ariaCurrent = name === state.document ? "page" : null;
  link.classList.toggle("none", count === 0);
  write(link.firstChild, title);
  write(link.lastChild, String(count ?? ""));
  return entry;
}

// On a narrow screen the list is one line that scrolls sideways.
function revealCurrent() {
  const [outline, link] = [$("#outline"), $("#outline [aria-current]")];
  if (!link || link === revealed) return;
  revealed = link;
  outline.scrollLeft = link.offsetLeft - (outline.clientWidth - link.offsetWidth) / 2;
}

export function showOutline(listed = documents) {
  documents = listed;
  const reuseGame = reuser($("#outline"));
  const games = [...new Set(documents.map(gameOf))].map((game) => {
    const section = reuseGame(game, newGame);
    const [heading, entries] = section.children;
    const reuse = reuser(entries);
    const own = documents.filter((each) => gameOf(each) === game);
    write(heading, knows(`game-${game}`) ? say(`game-${game}`) : game);
    arrange(entries, own.map((each) => fill(reuse(each.name, newEntry), each)));
    return section;
  });
  arrange($("#outline"), games);
  revealCurrent();
}
