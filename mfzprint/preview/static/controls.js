// Makes the headings and the switches say what is being shown.

import { $, arrange, make, reuser, write } from "./dom.js";
import { state } from "./state.js";
import { knows, say } from "./words.js";

export const sideShown = (listing) => (listing.has_backs ? state.side : "front");

function choose(name, value, enabled) {
  $(`#${name}`).disabled = !enabled;
  $(`#${name} [value=${value}]`).checked = true;
}

function sizeInWords(choice) {
  const size = choice.replace("in", "").replace("x", " × ");
  return say(choice.endsWith("in") ? "size-in-inches" : "size-in-mm", { size });
}

function showSwitch(name, value, choices) {
  const select = $(`#${name}`);
  const reuse = reuser(select);
  // A size of the project's own stays on offer once it has been seen.
  const offered = new Set([...choices, ...[...select.options].map((each) => each.value), value]);
  const options = [...offered].map((choice) => {
    const option = reuse(choice, () => make("option", { value: choice }));
    const key = `${name}-${choice}`;
    write(option, knows(key) ? say(key) : sizeInWords(choice));
    return option;
  });
  arrange(select, options);
  select.value = value;
}

export function showControls(listing, choices) {
  const { project, title, found, tiles } = listing;
  document.title = [title, project, "mfzprint"].filter(Boolean).join(" · ");
  write($("#project"), project || "mfzprint");
  write($("#title"), title || say("preview"));
  write($("#file"), listing.document && `${listing.document}.pdf`);
  for (const name in choices) showSwitch(name, listing.switches[name], choices[name]);
  choose("view", listing.has_pieces ? state.view : "sheets", listing.has_pieces && title);
  choose("side", sideShown(listing), listing.has_backs);
  $("[name=zoom]").value = state.zoom;
  $("[name=guides]").checked = Boolean(state.guides);
  $("#download").disabled = !listing.document;
  if (!$("#download").ariaBusy) write($("#download"), say("download"));

  const query = state.q.trim();
  write($("#found"), query ? say("found", { count: found }) : "");
  $("#empty").hidden = found > 0;
  write($("#empty"), query && title ? say("not-found", { query }) : say("nothing"));
  $("#more").hidden = found === tiles.length;
  write($("#more"), say("more", { count: found - tiles.length }));
}
