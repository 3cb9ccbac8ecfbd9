// A timed round of Boggle: its board, clock and words, all kept through a reload.
// The study's page and the page of `boards play` each add their own screens: see openPage.

const element = (id) => document.getElementById(id);
const plan = JSON.parse(element("plan").textContent);
const STORAGE_KEY = `wordwh-${plan.key}`;
const CLOCK_KEY = `${STORAGE_KEY}-clock`;
const ROUND_MS = plan.round_seconds * 1000;
// A double tap, or an Enter meant for a round's last word, must not act on the next screen.
const SETTLE_MS = 1000;
const TICK_MS = 200;
// With a longer gap between two ticks, the device was asleep.
const ASLEEP_MS = 2000;

let page = null;
// The page may be open in two windows. Only what the player does writes the state, so one window's
// ticks cannot overwrite what is being typed in the other. Either may advance the shared clock.
let state = {
  draft: "", // What is typed and not yet entered.
  playing: null, // The round in progress, with its words so far.
};
let clock = { elapsed: 0, tickedAt: null }; // tickedAt is null while the board is out of view.
let shownView = null;
let settling = null;

// A page gives:
//   newState             its own part of the state, before anything is played
//   screen()             the id of the section to show
//   show(name)           which fills that section
//   step()               a value that changes when the same section has become another screen
//   arrive(name)         called once for each new screen, if the page has it
//   take(word, seconds)  which may add an entry to state.playing.words, and returns a note or ""
//   showWords(note)      which lists the round's words so far
//   finished()           the changes to the state that record the round in progress
function openPage(own) {
  page = own;
  state = { ...state, ...page.newState };
  setInterval(tick, TICK_MS);
  // Writing at once shows a browser that keeps nothing before the player has anything to lose.
  change(stored(STORAGE_KEY));
}

// Keeping progress

function stored(key) {
  try {
    return element("unsaved").hidden ? JSON.parse(localStorage.getItem(key)) : null;
  } catch {
    return null;
  }
}

function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    element("unsaved").hidden = false;
  }
}

function catchUp() {
  state = { ...state, ...stored(STORAGE_KEY) };
  show();
}

function change(fields) {
  state = { ...state, ...fields };
  store(STORAGE_KEY, state);
  show();
}

function keepDraft(draft) {
  state.draft = draft;
  store(STORAGE_KEY, state);
  showDraft();
}

// What is on the screen

const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const draftBoxes = () => document.querySelectorAll("input[data-draft]");

function made(tag, properties, ...children) {
  const it = Object.assign(document.createElement(tag), properties);
  it.append(...children);
  return it;
}

function show() {
  const name = page.screen();
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== name;
  for (const board of document.querySelectorAll(".board")) board.replaceChildren();
  element("progress").textContent = element("clock").textContent = "";
  showDraft();
  page.show(name);
  if (name === "round" && !document.hidden) advanceClock();
  const view = `${name} ${page.step()}`;
  if (view !== shownView) arrive(name);
  shownView = view;
}

function showDraft() {
  for (const box of draftBoxes()) if (box.value !== state.draft) box.value = state.draft;
}

// The focus goes to the heading, so that Tab leads to the screen's main button.
function arrive(name) {
  scrollTo(0, 0);
  element(name).querySelector("h1[tabindex]")?.focus();
  page.arrive?.(name);
  const settle = (isSettling) => {
    for (const button of document.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", isSettling);
    }
  };
  const mustSettle = shownView !== null && !element(name).querySelector("[data-draft]");
  settle(mustSettle);
  clearTimeout(settling);
  if (mustSettle) settling = setTimeout(settle, SETTLE_MS, false);
}

function drawBoard(board, tiles) {
  board.style.setProperty("--columns", tiles[0].length);
  board.style.setProperty("--rows", tiles.length);
  const drawn = (tile) => {
    const span = made("span", {}, plan.spelling.faces[tile]);
    span.dataset.letters = tile === plan.spelling.blocked ? 0 : [...tile].length;
    return span;
  };
  board.replaceChildren(...tiles.flat().map(drawn));
}

// A path's cells count from 0, row by row.
function lightPath(board, path, isNumbered) {
  for (const [cell, tile] of board.querySelectorAll("span").entries()) {
    tile.classList.toggle("lit", path.includes(cell));
    if (isNumbered && path.includes(cell)) tile.dataset.step = path.indexOf(cell) + 1;
    else delete tile.dataset.step;
  }
}

// Words

const translated = (text, table) => [...text].map((sign) => table[sign] ?? sign).join("");
const lowered = (text) => translated(text.normalize("NFC"), plan.spelling.lower).toLowerCase().trim();
// What the list compares, which is the same for λόγος and ΛΟΓΟΣ.
const lettersOf = (text) =>
  plan.spelling.same.reduce((it, pair) => it.replaceAll(...pair), translated(lowered(text), plan.spelling.letters));
const lengthOf = (text) => [...lettersOf(text)].length;
const WORD = new RegExp(`\\p{L}(?:[${plan.spelling.inner_signs}]?[\\p{L}\\p{M}])*`, "gu");

function takeDraft() {
  const seconds = Math.round(Math.min(clock.elapsed, ROUND_MS) / 100) / 10;
  const notes = (lowered(element("entry").value).match(WORD) ?? []).map((word) => page.take(word, seconds));
  return notes.findLast(Boolean) ?? "";
}

function enterDraft() {
  tick();
  if (!state.playing) return;
  const note = takeDraft();
  keepDraft("");
  page.showWords(note);
}

// The clock runs only while the board is in view, so a reload or a phone call costs no time.

function advanceClock() {
  const { elapsed, tickedAt } = stored(CLOCK_KEY) ?? clock;
  const gap = tickedAt === null ? 0 : Math.max(0, Date.now() - tickedAt);
  clock = { elapsed: elapsed + (gap > ASLEEP_MS ? 0 : gap), tickedAt: document.hidden ? null : Date.now() };
  store(CLOCK_KEY, clock);
  const left = Math.max(0, ROUND_MS - clock.elapsed);
  element("clock").textContent = minutes(Math.ceil(left / 1000));
  element("clock").classList.toggle("ending", left <= 10_000);
}

function tick() {
  if (!state.playing || document.hidden) return;
  advanceClock();
  if (clock.elapsed >= ROUND_MS) endRound();
}

function startRound(round, changes = {}) {
  clock = { elapsed: 0, tickedAt: null };
  store(CLOCK_KEY, clock);
  change({ playing: { ...round, words: [] }, ...changes });
}

// A word that is left in the box counts.
function endRound() {
  takeDraft();
  change({ ...page.finished(), playing: null, draft: "" });
}

// Results

// A spreadsheet would run text that starts like a formula.
const inert = (value) => String(value ?? "").replace(/^(?='*[-=+@])/, "'");
const quoted = (text) => (/[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const csvText = (rows) => rows.map((row) => `${row.map(inert).map(quoted).join(",")}\n`).join("");
// A round with no finds gets a row that says so.
const orNoWords = (words) => (words.length ? words : [{ word: plan.no_words }]);

function download(name, text) {
  // The byte-order mark makes Excel read accents rightly.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  made("a", { href, download: name }).click();
}

element("round-form").onsubmit = (event) => {
  event.preventDefault();
  enterDraft();
};
// The box keeps the focus, or a phone's keyboard would close after each word.
element("add").onmousedown = (event) => event.preventDefault();
for (const box of draftBoxes()) box.addEventListener("input", () => keepDraft(box.value));
// Not `disabled`, which would take a button out of the order of Tab.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[aria-disabled=true]")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
document.addEventListener("visibilitychange", () => {
  if (document.hidden && state.playing) advanceClock();
  catchUp();
});
window.addEventListener("storage", ({ key }) => {
  if (key === STORAGE_KEY) catchUp();
});
