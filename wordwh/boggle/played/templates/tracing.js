// Spelling a word on the board, by sliding over its tiles or by tapping them.

// A slide takes a tile only this near its centre, in tiles, or a diagonal would clip its neighbours.
const REACH = 0.42;
// Only a board of a few repeated letters needs more.
const MOST_SEARCH_STEPS = 20_000;

let traced = []; // The cells that spell the draft, if any do.
let stroke = null; // The finger or mouse that is down.

const spelt = (tiles, path) => path.map((cell) => tiles.flat()[cell]).join("");
const placeOf = (tiles, cell) => [cell % tiles[0].length, Math.floor(cell / tiles[0].length)];

function canFollow(tiles, path, cell) {
  if (path.includes(cell) || tiles.flat()[cell] === plan.spelling.blocked) return false;
  if (!path.length) return true;
  const [[x, y], [lastX, lastY]] = [placeOf(tiles, cell), placeOf(tiles, path.at(-1))];
  return Math.abs(x - lastX) <= 1 && Math.abs(y - lastY) <= 1;
}

// The first path that spells these letters, or an empty one.
function pathOf(tiles, letters) {
  const faces = tiles.flat().map(lettersOf);
  let steps = 0;
  function extended(path, rest) {
    if (!rest) return path;
    if (++steps > MOST_SEARCH_STEPS) return null;
    for (const [cell, tile] of faces.entries()) {
      const fits = rest.startsWith(tile) && canFollow(tiles, path, cell);
      const whole = fits && extended([...path, cell], rest.slice(tile.length));
      if (whole) return whole;
    }
    return null;
  }
  return extended([], letters) ?? [];
}

// The tiles are lit, and a line joins them.
function showPath(board, tiles, path, isNumbered = false) {
  lightPath(board, path, isNumbered);
  const points = path.map((cell) => placeOf(tiles, cell).map((it) => it + 0.5)).join(" ");
  board.querySelector("svg")?.remove();
  board.insertAdjacentHTML(
    "beforeend",
    `<svg viewBox="0 0 ${tiles[0].length} ${tiles.length}" aria-hidden="true"><polyline points="${points}"/></svg>`,
  );
}

const tilesInPlay = () => plan.boards[state.playing.board].tiles;

// Typing lights a path too, which taps can carry on.
function followDraft() {
  const letters = lettersOf(state.draft);
  if (lettersOf(spelt(tilesInPlay(), traced)) !== letters) traced = pathOf(tilesInPlay(), letters);
  showPath(element("round-board"), tilesInPlay(), traced);
}

function trace(path) {
  traced = path;
  keepDraft(spelt(tilesInPlay(), path));
  followDraft();
  // Above the board, where no hand hides it.
  element("round-note").className = "tracing";
  element("round-note").textContent = path.map((cell) => plan.spelling.faces[tilesInPlay().flat()[cell]]).join("");
}

// Where the pointer is, in tiles from the board's corner.
function pointOf({ clientX, clientY }) {
  const box = element("round-board").getBoundingClientRect();
  const side = box.width / tilesInPlay()[0].length;
  return [(clientX - box.left) / side, (clientY - box.top) / side];
}

function cellNear([x, y], reach) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const tile = tilesInPlay()[row]?.[column];
  const isNear = Math.hypot(x - column - 0.5, y - row - 0.5) <= reach;
  return tile && tile !== plan.spelling.blocked && isNear ? row * tilesInPlay()[0].length + column : null;
}

function press(event) {
  const point = pointOf(event);
  const cell = cellNear(point, 1);
  if (cell === null || !event.isPrimary || event.button) return;
  stroke = { first: cell, point, hasSlid: false, entersWord: cell === traced.at(-1) };
  if (traced.includes(cell)) trace(traced.slice(0, traced.indexOf(cell) + 1));
  else trace(canFollow(tilesInPlay(), traced, cell) ? [...traced, cell] : [cell]);
}

function slide(event) {
  if (!stroke || !event.isPrimary) return;
  // A quick finger can cross a whole tile between two events.
  const [from, to] = [stroke.point, pointOf(event)];
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 0.1);
  for (let step = 1; step <= steps; step++) {
    const cell = cellNear(from.map((it, axis) => it + ((to[axis] - it) * step) / steps), REACH);
    if (cell !== null) slideOnto(cell);
  }
  stroke.point = to;
}

// A slide is a word of its own, whatever was tapped before it. Sliding back takes a tile off.
function slideOnto(cell) {
  const path = stroke.hasSlid ? traced : [stroke.first];
  if (cell === path.at(-2)) trace(path.slice(0, -1));
  else if (canFollow(tilesInPlay(), path, cell)) {
    stroke.hasSlid = stroke.entersWord = true;
    trace([...path, cell]);
  }
}

function lift(event) {
  if (!stroke || !event.isPrimary) return;
  const { entersWord } = stroke;
  stroke = null;
  if (!entersWord) return;
  if (traced.length > 1) enterDraft();
  else trace([]);
}

element("round-board").onpointerdown = press;
// The box keeps the focus, so that typing and tracing can be mixed.
element("round-board").onmousedown = element("round-board").oncontextmenu = (event) => event.preventDefault();
document.addEventListener("pointermove", slide);
document.addEventListener("pointerup", lift);
document.addEventListener("pointercancel", () => (stroke = null));
element("entry").addEventListener("input", () => state.playing && followDraft());
