// What the reader has chosen. It is kept in the address, so that a reload or a bookmark keeps it.
// An empty switch follows the project.

const DEFAULTS = {
  document: "", view: "pieces", q: "", lang: "", look: "", paper: "", card: "", ink: "",
  side: "front", zoom: "100", guides: "",
};
const ASKED = ["document", "view", "q", "lang", "look", "paper", "card", "ink"];

export const state = { ...DEFAULTS };

export function readAddress() {
  const written = new URLSearchParams(location.search);
  for (const name in DEFAULTS) state[name] = written.get(name) ?? DEFAULTS[name];
  if (!["front", "back", "both"].includes(state.side)) state.side = DEFAULTS.side;
  if (!(state.zoom >= 50 && state.zoom <= 200)) state.zoom = DEFAULTS.zoom;
}

export function address(changes = {}) {
  const chosen = Object.entries({ ...state, ...changes });
  return `?${new URLSearchParams(chosen.filter(([name, value]) => value !== DEFAULTS[name]))}`;
}

// The part that the server needs, as it is now.
export const look = () => ASKED.map((name) => [name, state[name]]);
