"use strict";
const list = document.querySelector("main");
const search = document.querySelector("input");
const tally = document.querySelector("output");
const filters = [...document.querySelectorAll(".filter button")];
const sorters = [...document.querySelectorAll(".head button")];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

// Without case and accents, so that `jose` finds José, and 한 is found however its letters are composed.
const plain = text => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

const entries = [...list.children].map(element => {
  const [name, why] = [".name", ".why"].map(part => element.querySelector(part).textContent);
  const { verdict, review, score, k } = element.dataset;
  const rank = filters.findIndex(button => button.value === verdict);
  return { element, name, why, verdict, review, rank, score: Number(score ?? -1), k: Number(k ?? -1) };
});
const chosen = { verdict: "", review: "" };
const kindOf = button => button.parentElement.dataset.filter;

function filter() {
  const words = plain(search.value).split(/\s+/);
  for (const { element, name, verdict, review } of entries) {
    const hasTheReview = !chosen.review || (review && ["any", review].includes(chosen.review));
    const hasTheName = words.every(word => plain(name).includes(word));
    element.hidden = !(["", verdict].includes(chosen.verdict) && hasTheReview && hasTheName);
  }
  for (const button of filters) {
    const isPressed = button.value ? chosen[kindOf(button)] === button.value : !chosen.verdict && !chosen.review;
    button.setAttribute("aria-pressed", isPressed);
  }
  tally.value = tally.dataset.text.replace("#", entries.filter(entry => !entry.element.hidden).length);
}

// A second press lets go, and the button with no value lets go of both.
function choose(button) {
  chosen[kindOf(button)] = chosen[kindOf(button)] === button.value ? "" : button.value;
  if (!button.value) chosen.review = "";
  filter();
}

// Ties keep the order of the sort before.
function sort(button) {
  const order = button.dataset.order === "1" ? -1 : 1;
  for (const other of sorters) delete other.dataset.order;
  button.dataset.order = order;
  const compare = (one, other) => (typeof one === "number" ? one - other : collator.compare(one, other));
  entries.sort((one, other) => order * compare(one[button.value], other[button.value]));
  list.append(...entries.map(entry => entry.element));
}

// Compilers and tracebacks name lines.
function numberLines(element) {
  for (const source of element.querySelectorAll(".source pre")) {
    source.dataset.lines = source.textContent.split("\n").map((_, index) => index + 1).join("\n");
  }
}

search.addEventListener("input", filter);
for (const button of filters) button.addEventListener("click", () => choose(button));
for (const button of sorters) button.addEventListener("click", () => sort(button));
for (const { element } of entries) element.addEventListener("toggle", () => numberLines(element));
document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
filter();
