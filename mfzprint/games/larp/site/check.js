// The passport checker's page: takes a code from the address or the box, and shows the verdict.
/* global importKey, verify */
"use strict";

const checker = document.getElementById("checker");
const box = document.getElementById("code");
const place = document.getElementById("verdict");
const languages = [...document.querySelectorAll("a.language")];
let asked = 0; // a verdict that comes late must not replace that of a later code

function show({ reason, claims }) {
  const verdict = document.getElementById(reason).content.cloneNode(true);
  for (const field of verdict.querySelectorAll("[data-claim]")) {
    field.textContent = claims[field.dataset.claim];
  }
  const sample = verdict.querySelector("[data-day]");
  sample?.replaceWith(...claims.cards.map((count, index) => {
    const row = sample.cloneNode(true);
    row.querySelector("span").textContent = index + 1;
    row.querySelector("td").textContent = count;
    return row;
  }));
  for (const row of verdict.querySelectorAll("[data-stat]")) {
    const stat = claims.stats.find(({ tag }) => tag === row.dataset.stat);
    if (!stat) {
      row.remove();
      continue;
    }
    const values = stat.values.map((value) => value ?? "—");
    const text = new Set(values).size > 1 ? values.join(" / ") : values[0];
    row.querySelector("td").textContent = text;
  }
  if (!claims?.hasMore) verdict.querySelector("[data-more]")?.remove();
  place.replaceChildren(verdict);
}

function forget() {
  place.replaceChildren();
  for (const link of languages) {
    link.search = "chosen";
    link.hash = box.value.replace(/\s/g, "");
  }
  return ++asked;
}

async function check() {
  const turn = forget();
  const { key, event } = checker.dataset;
  // With no code yet, say at once if this browser could not check one.
  const verdict = box.value.trim() ? await verify(box.value, key, event) : await importKey(key);
  if (turn === asked && verdict.reason) {
    show(verdict);
    place.scrollIntoView({ block: "nearest" });
  }
}

function edited() {
  // Left in the address, the earlier code would come back with a reload, and not with a new scan.
  history.replaceState(null, "", location.pathname + location.search);
  forget();
}

function fromAddress() {
  try {
    box.value = decodeURIComponent(location.hash.slice(1));
  } catch {
    box.value = location.hash.slice(1);
  }
  check();
}

// Every passport links to one address, so it passes a reader on to the page in their own language.
function followLanguage() {
  if (!("entrance" in checker.dataset) || location.search || !location.hash) return;
  const known = [document.documentElement.lang, ...languages.map((link) => link.lang)];
  const wanted = navigator.languages.map((name) => name.slice(0, 2)).find((name) => known.includes(name));
  const link = languages.find((each) => each.lang === wanted);
  if (link) location.replace(link.href);
}

box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
box.addEventListener("input", edited);
// A whole code takes the place of the last one: run together, the two would read as a forgery.
box.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!/MFZ/i.test(text)) return;
  event.preventDefault();
  box.value = text;
  edited();
  check();
});
// Any fragment is taken for a code, so that no link can leave an earlier verdict standing.
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("main").focus();
});
window.addEventListener("hashchange", fromAddress);
fromAddress();
followLanguage();
