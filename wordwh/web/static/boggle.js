// Draws the chosen word's path without loading the page again.

import { form, isEdited, link } from "./form.js";

// The board's field has several lines, so that a long or a pasted board shows whole.
const field = form.elements.board;
const fit = () => {
  field.style.height = "";
  field.style.height = `${field.scrollHeight + 2}px`;
};
field.addEventListener("input", fit);
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit(form.querySelector("button"));
});
fit();

const words = [...document.querySelectorAll("#answers a")];
const tiles = [...document.querySelectorAll(".traced .board span")];
const caption = document.querySelector("#caption");

function draw() {
  const word = new URLSearchParams(location.search).get("word");
  const chosen = words.find((it) => it.textContent === word);
  const cells = chosen ? chosen.dataset.cells.split(" ").map(Number) : [];
  for (const it of words) it.ariaCurrent = it.textContent === word ? "true" : null;
  tiles.forEach((tile, cell) => {
    tile.classList.toggle("lit", cells.includes(cell));
    if (cells.includes(cell)) tile.dataset.step = cells.indexOf(cell) + 1;
    else delete tile.dataset.step;
  });
  const columns = document.querySelector(".traced svg").viewBox.baseVal.width;
  const centres = cells.map((cell) => `${(cell % columns) + 0.5},${Math.floor(cell / columns) + 0.5}`);
  document.querySelector(".traced polyline").setAttribute("points", centres.join(" "));
  if (!chosen) return caption.replaceChildren("Choose a word to see its path.");
  const lookUp = link(`/word?${new URLSearchParams({ word })}`, word, { takes: "list" });
  caption.replaceChildren(lookUp, ` ${chosen.dataset.path}`);
}

if (words.length) {
  document.querySelector("#answers").addEventListener("click", (event) => {
    if (!words.includes(event.target) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (isEdited()) return; // Another board, list or edition has to be solved first.
    event.preventDefault();
    history.pushState(null, "", event.target.href);
    draw();
  });
  addEventListener("popstate", draw);
  draw();
}
