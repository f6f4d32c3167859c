// The LARP's calculator: the cards that join the target's deck, and the chance of drawing a miss.
/* global fraction, showChances */
"use strict";

const MOST_CARDS_DRAWN = 60;
const form = document.getElementById("draw");
const byId = (id) => document.getElementById(id);

function spread(counts) {
  const kinds = Object.entries(counts).flatMap(([kind, count]) => Array(count).fill(kind));
  const shown = kinds.length > MOST_CARDS_DRAWN ? [] : kinds;
  byId("spread").replaceChildren(...shown.map((kind) => byId(`card-${kind}`).content.cloneNode(true)));
}

function update() {
  // An empty deck has no skill card, so its owner is out before any card is drawn.
  const isWounded = byId("deck").valueAsNumber === 0;
  byId("wounded").hidden = !isWounded;
  byId("invalid").hidden = form.checkValidity();
  if (isWounded || !form.checkValidity()) {
    byId("miss-cards").textContent = byId("hit-cards").textContent = "—";
    showChances({});
    spread({});
    return;
  }
  const [dodge, accuracy, own] = ["dodge", "accuracy", "deck"].map((id) => byId(id).valueAsNumber);
  const miss = Math.max(1, dodge - accuracy);
  const hit = Math.max(0, accuracy - dodge);
  const all = own + miss + hit;
  byId("miss-cards").textContent = miss;
  byId("hit-cards").textContent = hit;
  showChances({ miss: fraction(miss, all), hit: fraction(all - miss, all) });
  spread({ own, miss, hit });
}

for (const button of form.querySelectorAll("[data-field]")) {
  button.addEventListener("click", () => {
    byId(button.dataset.field).stepUp(Number(button.value));
    update();
  });
}
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("pageshow", update); // a browser may have put earlier numbers back
update();
