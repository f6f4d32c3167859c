// The tabletop calculator. The page holds the odds of every case, worked out by the rules model.
/* global showChances */
"use strict";

const form = document.getElementById("attack");
const { names, results, cases } = JSON.parse(form.dataset.odds);

function update() {
  // The choices are the digits of the case's number, each in its own base.
  let number = 0;
  for (const group of form.querySelectorAll("[role=radiogroup]")) {
    const choices = [...group.querySelectorAll("input")];
    number = number * choices.length + choices.findIndex((choice) => choice.checked);
  }
  const result = results[cases[number]];
  showChances(Object.fromEntries(names.map((name, index) => [name, result[index]])));
}

form.addEventListener("change", update);
form.addEventListener("reset", () => setTimeout(update)); // the event comes before the reset
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("pageshow", update); // a browser may have put earlier choices back
update();
