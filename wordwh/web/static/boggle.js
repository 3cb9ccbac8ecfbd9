// Draws the chosen word's path without loading the page again.

const words = [...document.querySelectorAll("#words a")];
const tiles = [...document.querySelectorAll(".traced .board span")];
const caption = document.querySelector("#caption");

function draw() {
  const word = new URLSearchParams(location.search).get("word");
  const chosen = words.find((it) => it.textContent === word);
  const cells = chosen ? chosen.dataset.cells.split(" ").map(Number) : [];
  for (const link of words) link.ariaCurrent = link === chosen ? "true" : null;
  tiles.forEach((tile, cell) => {
    tile.classList.toggle("lit", cells.includes(cell));
    if (cells.includes(cell)) tile.dataset.step = cells.indexOf(cell) + 1;
    else delete tile.dataset.step;
  });
  const columns = document.querySelector(".traced svg").viewBox.baseVal.width;
  const centres = cells.map((cell) => `${(cell % columns) + 0.5},${Math.floor(cell / columns) + 0.5}`);
  document.querySelector(".traced polyline").setAttribute("points", centres.join(" "));
  if (!chosen) return caption.replaceChildren("Choose a word to see its path.");
  const link = Object.assign(document.createElement("a"), { href: `/word?${new URLSearchParams({ word })}`, textContent: word });
  caption.replaceChildren(link, ` ${chosen.dataset.path}`);
}

if (words.length) {
  document.querySelector("#words").addEventListener("click", (event) => {
    if (!words.includes(event.target) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", event.target.href);
    draw();
  });
  addEventListener("popstate", draw);
  draw();
}
