// Ties the page together: every save and every choice leads to one refresh, which ends the last.

import { list } from "./board.js";
import { showControls, sideShown } from "./controls.js";
import { $, make, write } from "./dom.js";
import { showOutline } from "./outline.js";
import * as problems from "./problems.js";
import { Refusal, ask, follow, get } from "./server.js";
import { address, look, readAddress, state } from "./state.js";
import { say, speak } from "./words.js";

const TILES_AT_ONCE = 200;
const TYPING_MS = 150;

const start = await ask("start");
let most = TILES_AT_ONCE;
let refreshing = new AbortController();
let typing;

function complain(failure) {
  const explained = failure instanceof Refusal && failure.status < 500;
  problems.troubled(say("error"), explained ? failure.message : say("failed"));
  if (!explained) console.error(failure);
}

async function refresh({ toTop = false } = {}) {
  refreshing.abort();
  const { signal } = (refreshing = new AbortController());
  const failed = (failure) => signal.aborted || complain(failure);
  try {
    const listing = await ask("tiles", [...look(), ["most", most]], signal);
    state.document = listing.document || state.document;
    history.replaceState(null, "", address());
    speak(listing.switches.lang, start.words);
    showControls(listing, start.choices);
    showOutline();
    problems.started(listing);
    if (toTop) scrollTo(0, 0);
    const how = { look: look(), side: sideShown(listing), zoom: state.zoom };
    // Pictures in view come first, then what the other documents hold, then the whole check.
    await list(listing, { ...how, signal, heard: problems.heard, failed });
    showOutline((await ask("outline", how.look, signal)).documents);
    problems.checked((await ask("check", how.look, signal)).diagnostics);
  } catch (failure) {
    failed(failure);
  }
}

function change(changes) {
  Object.assign(state, changes);
  const toTop = ["document", "view", "q"].some((name) => name in changes);
  if (toTop) most = TILES_AT_ONCE;
  refresh({ toTop });
}

function showMore() {
  most += TILES_AT_ONCE;
  refresh();
}

async function download({ currentTarget: button }) {
  if (button.ariaDisabled === "true") $("#problems details").open = true;
  if (button.ariaDisabled === "true" || button.ariaBusy) return;
  const name = `${state.document.replace("/", "-")}.pdf`;
  button.ariaBusy = "true";
  write(button, say("preparing"));
  try {
    const href = URL.createObjectURL(await (await get("pdf", look())).blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (failure) {
    if (failure.status === 409) refresh(); // it met an error that the page has not heard of yet
    else complain(failure);
  }
  button.ariaBusy = null;
  write(button, say("download"));
}

function followAddress() {
  readAddress();
  $("[name=q]").value = state.q;
}

document.addEventListener("input", ({ target: { name, value, checked } }) => {
  if (name === "q") {
    clearTimeout(typing);
    typing = setTimeout(() => change({ q: value }), TYPING_MS);
  } else if (name === "guides") {
    state.guides = checked ? value : ""; // the style sheet does the rest
    history.replaceState(null, "", address());
    showOutline();
  } else {
    change({ [name]: value });
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.name === "q") return;
  event.preventDefault();
  $("[name=q]").focus();
});
$("#outline").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  change({ document: link.parentElement.dataset.key });
});
addEventListener("popstate", () => {
  followAddress();
  refresh();
});
$("#download").addEventListener("click", download);
$("#more").addEventListener("click", showMore);
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && showMore(), {
  rootMargin: "600px 0px",
}).observe($("#more"));

followAddress();
speak(start.language, start.words);
follow(refresh, () => {
  refreshing.abort();
  problems.troubled(say("offline"), say("offline-help"));
});
