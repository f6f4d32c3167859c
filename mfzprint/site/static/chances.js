// Shows exact chances, such as "2/7", in the elements that name them in data-chance.
/* exported fraction, showChances */
"use strict";

const PERCENT = new Intl.NumberFormat(document.documentElement.lang, {
  style: "percent",
  maximumFractionDigits: 1,
});

function fraction(top, bottom) {
  let [divisor, rest] = [top, bottom];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return bottom === divisor ? `${top / divisor}` : `${top / divisor}/${bottom / divisor}`;
}

// A chance that is not given is shown as a dash.
function showChances(chances) {
  for (const place of document.querySelectorAll("[data-chance]")) {
    const exact = chances[place.dataset.chance];
    const [top, bottom = 1] = (exact ?? "0").split("/");
    place.querySelector(".exact").textContent = exact ?? "";
    place.querySelector(".percent").textContent = exact ? PERCENT.format(top / bottom) : "—";
    place.style.setProperty("--share", top / bottom);
  }
}
