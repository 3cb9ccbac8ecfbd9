// Turns each clue's field into tiles to tap, and keeps the address in step with them.

const game = document.querySelector("#game");
const NAMES = { b: "grey", y: "yellow", g: "green" };
const NEXT = { b: "y", y: "g", g: "b" };

// The first change starts a new step of history, so that Back returns to the turn before.
let isChanged = false;
let shown = location.search;
function remember() {
  history[isChanged ? "replaceState" : "pushState"](null, "", `?${new URLSearchParams(new FormData(game))}`);
  [isChanged, shown] = [true, location.search];
}
addEventListener("popstate", () => location.search !== shown && location.reload());
game.addEventListener("submit", (event) => {
  event.preventDefault();
  remember();
  location.reload();
});

for (const turn of game.querySelectorAll(".turn")) {
  const [guess, clue] = turn.querySelectorAll("input");
  const tiles = [...clue.value].map((colour) => {
    const tile = Object.assign(document.createElement("button"), { type: "button", className: "tile" });
    tile.dataset.clue = colour;
    return tile;
  });
  const show = () => {
    const letters = [...guess.value.trim().normalize()];
    tiles.forEach((tile, at) => {
      tile.textContent = letters[at] ?? "";
      tile.ariaLabel = `${letters[at] ?? "empty"}, letter ${at + 1}: ${NAMES[tile.dataset.clue]}`;
    });
    clue.value = tiles.map((tile) => tile.dataset.clue).join("");
  };
  for (const tile of tiles) {
    tile.addEventListener("click", () => {
      tile.dataset.clue = NEXT[tile.dataset.clue];
      show();
      remember();
    });
  }
  guess.addEventListener("input", show);
  guess.addEventListener("change", remember);
  addEventListener("pageshow", show);
  const row = Object.assign(document.createElement("span"), { className: "tiles", dir: "auto" });
  row.append(...tiles);
  clue.type = "hidden";
  turn.append(row);
  show();
}
