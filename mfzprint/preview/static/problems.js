// The status, and the panel of diagnostics that lies over the pictures.

import { $, make, write } from "./dom.js";
import { say } from "./words.js";

const MOST_SHOWN = 50;

// `early` are found on the way to the pictures in view. `late` were found only by the last whole
// check, and stay until the next one ends, so that they do not blink at every save.
let early = [];
let late = [];
let checking = true;
let heldBack = false;
let trouble = null;
let shown = "";
let hadErrors = false;

const identity = ({ path, code, message }) => `${path} ${code} ${message}`;

function beyond(diagnostics, known) {
  const identities = new Set(known.map(identity));
  return diagnostics.filter((diagnostic) => !identities.has(identity(diagnostic)));
}

export function started(listing) {
  heldBack = listing.is_held_back;
  checking = true;
  trouble = null;
  heard(listing.diagnostics);
}

export function heard(diagnostics) {
  if (checking) early = diagnostics;
  render();
}

export function checked(diagnostics) {
  late = beyond(diagnostics, early);
  early = beyond(diagnostics, late);
  checking = false;
  render();
}

// Something that is wrong with the preview itself, not with the project.
export function troubled(title, message) {
  trouble = { title, message };
  render();
}

function item({ severity, path, line, column, message, excerpt, remedy }) {
  const place = make("code", {}, `${path}:${line}:${column}`);
  return make(
    "li",
    { className: severity },
    make("p", { className: "where" }, make("b", {}, say(severity)), " ", place),
    make("p", { className: "message" }, message),
    excerpt && make("pre", { ariaHidden: "true" }, excerpt),
    remedy && make("p", {}, remedy),
  );
}

function items(diagnostics) {
  if (trouble) return [make("li", {}, trouble.message)];
  const count = diagnostics.length - MOST_SHOWN;
  const rest = count > 0 ? [make("li", {}, say("more-problems", { count }))] : [];
  return [...diagnostics.slice(0, MOST_SHOWN).map(item), ...rest];
}

function render() {
  const all = [...early, ...beyond(late, early)];
  const [errors, warnings] = ["error", "warning"].map((severity) =>
    all.filter((diagnostic) => diagnostic.severity === severity),
  );
  const counts = Object.entries({ errors, warnings })
    .filter(([, found]) => found.length)
    .map(([key, found]) => say(key, { count: found.length }));
  const summary = trouble?.title ?? counts.join(" · ");
  const failed = Boolean(trouble || errors.length);
  const level = failed ? "error" : warnings.length ? "warning" : "clean";

  const waits = checking && !trouble;
  $("#status").dataset.level = waits ? "checking" : level;
  write($("#status"), waits ? say("checking") : summary || say("clean"));
  $("#download").title = errors.length ? say("no-pdf") : "";
  $("#download").ariaDisabled = String(errors.length > 0);

  const panel = $("#problems");
  panel.hidden = !summary;
  panel.dataset.level = level;
  write(panel.querySelector("summary b"), summary);
  write(panel.querySelector("summary span"), heldBack && !trouble ? say("held-back") : "");
  const content = JSON.stringify([document.documentElement.lang, trouble, all]);
  if (content !== shown) {
    panel.querySelector("ol").replaceChildren(...items([...errors, ...warnings]));
    // A new error opens the panel. Warnings alone wait to be asked for.
    if (failed || hadErrors || !shown) panel.firstElementChild.open = failed;
  }
  shown = content;
  hadErrors = failed;
}
