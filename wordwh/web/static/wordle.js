// Turns each clue's field into tiles to tap.

import { form } from "./form.js";

const NAMES = { b: "grey", y: "yellow", g: "green" };
const NEXT = { b: "y", y: "g", g: "b" };
// In some lists a letter fills two squares, as ß may, or several signs fill one, as c'h does.
const SQUARES = JSON.parse(form.dataset.squares);
const LETTER = new RegExp([...Object.keys(SQUARES), "."].join("|"), "giu");

function squaresOf(text) {
  const letters = text.trim().normalize().replace(/['’]/g, "ʼ").match(LETTER) ?? [];
  return letters.flatMap((letter) => SQUARES[letter.toLowerCase()] ?? letter);
}

for (const turn of form.querySelectorAll(".turn")) {
  const [guess, clue] = turn.querySelectorAll("input");
  const tiles = [...clue.defaultValue].map(() => Object.assign(document.createElement("button"), { type: "button", className: "tile" }));
  const show = () => {
    const letters = squaresOf(guess.value);
    tiles.forEach((tile, at) => {
      tile.textContent = letters[at] ?? "";
      tile.dataset.clue = clue.value[at];
      tile.ariaLabel = `${letters[at] ?? "empty"}, letter ${at + 1}: ${NAMES[clue.value[at]]}`;
    });
  };
  tiles.forEach((tile, at) => {
    tile.addEventListener("click", () => {
      clue.value = [...clue.value].map((colour, place) => (place === at ? NEXT[colour] : colour)).join("");
      clue.dispatchEvent(new Event("input", { bubbles: true }));
    });
  });
  turn.addEventListener("input", show);
  addEventListener("pageshow", show);
  const row = Object.assign(document.createElement("span"), { className: "tiles", dir: "auto" });
  row.append(...tiles);
  clue.hidden = true;
  turn.append(row);
  show();
}

// On a phone, a few rows push the answer off the screen.
if (form.elements.guess && !form.elements.draft?.value) {
  [...document.querySelectorAll("#outcome, .note")].at(-1)?.scrollIntoView({ block: "nearest" });
}
