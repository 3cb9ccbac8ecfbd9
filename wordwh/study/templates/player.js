const element = (id) => document.getElementById(id);
const plan = JSON.parse(element("plan").textContent);
const STORAGE_KEY = `wordwh-${plan.key}`;
const CLOCK_KEY = `${STORAGE_KEY}-clock`;
const ROUND_MS = plan.round_seconds * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;
// A club that meets weekly may start earlier in the day than it finished last time.
const EARLY_MS = DAY_MS / 2;
// A double tap, or an Enter meant for a round's last word, must not act on the next screen.
const SETTLE_MS = 1000;
const TICK_MS = 200;
// With a longer gap between two ticks, the device was asleep.
const ASLEEP_MS = 2000;
const FIRST_DELAYED = plan.rounds.findIndex((each) => each.sitting === "delayed");

const NEW_STATE = {
  card: null, // A place in cardOrder(), or null before the lesson.
  askAgain: [], // The cards that were revealed, by index.
  isRevealed: false,
  revealCount: null, // Null unless the lesson was seen from its start.
  taughtAt: null, // When a word of the lesson was last on the screen.
  draft: "", // What is typed and not yet entered.
  playing: null, // The round in progress, with its words so far.
  played: [], // Each finished round's words, or null for one that was played somewhere else.
  endings: [], // When each of those ended.
  lessons: [], // What taughtAt was for each of those.
  endedAt: null, // When the last round ended, if that is known.
  isSaved: false,
  resumed: false, // The second sitting has begun.
  beforeSkip: null, // The state to go back to, until the next round starts.
};
// The page may be open in two windows. Only what the player does writes the state, so one window's
// ticks cannot overwrite what is being typed in the other. Either may advance the shared clock.
let state = { ...NEW_STATE };
let clock = { elapsed: 0, tickedAt: null }; // tickedAt is null while the board is out of view.
let shownView = null;
let settling = null;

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

// What is on the screen

const nextRound = () => plan.rounds[state.played.length];
const opensAt = () => state.endedAt + plan.delay_days * DAY_MS;
const isOpen = () => state.endedAt === null || Date.now() >= opensAt() - EARLY_MS;
const hasResults = () => state.played.some(Boolean);
const mustSave = () => hasResults() && !state.isSaved;
const canResume = () => Boolean(nextRound()) && isOpen() && !mustSave();
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
// Each card to learn, each to recall, and again each that was revealed.
const cardOrder = () => [...plan.cards.keys(), ...plan.cards.keys(), ...state.askAgain];

function screen() {
  if (state.card === null) return "welcome";
  if (state.card < cardOrder().length) return "card";
  if (state.playing) return "round";
  if (!nextRound() || (nextRound().sitting === "delayed" && !state.resumed)) return "rest";
  return "ready";
}

function show() {
  const name = screen();
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== name;
  for (const board of document.querySelectorAll(".board")) board.replaceChildren();
  for (const input of [element("entry"), element("card-entry")]) {
    if (input.value !== state.draft) input.value = state.draft;
  }
  element("progress").textContent = element("clock").textContent = "";
  element("results").hidden = name === "round" || !hasResults();
  element("save").className = name === "rest" && !canResume() ? "" : "quiet";
  element("csv").value = resultsText(plan, state);
  showReturning(name);
  ({ card: showCard, ready: showReady, round: showRound, rest: showRest })[name]?.();
  const view = [name, state.played.length, name === "rest" && canResume()].join();
  if (view !== shownView) arrive(name);
  shownView = view;
}

// The focus goes to the heading, so that Tab leads to the screen's main button.
function arrive(name) {
  element(name).querySelector("h1[tabindex]")?.focus();
  element("elsewhere").open = name === "welcome";
  element("restore-note").hidden = true;
  const settle = (isSettling) => {
    for (const button of document.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", isSettling);
    }
  };
  const mustSettle = shownView !== null && name !== "card" && name !== "round";
  settle(mustSettle);
  clearTimeout(settling);
  if (mustSettle) settling = setTimeout(settle, SETTLE_MS, false);
}

function showReturning(name) {
  element("returning").hidden = name === "round" || !nextRound();
  element("undo").hidden = !state.beforeSkip;
  element("skip-sitting").hidden = state.played.length >= FIRST_DELAYED;
  element("skip-form").hidden = name === "rest" && !isOpen();
  const options = plan.rounds
    .map((round, index) => new Option(roundName(round), index))
    .slice(state.played.length + (name === "ready" || name === "rest" ? 1 : 0));
  element("skip-to").replaceChildren(new Option("Or carry on from…", ""), ...options);
}

const roundName = ({ sitting, round_number }) =>
  `${sitting === "delayed" ? "Second" : "First"} sitting, round ${round_number}`;

function drawBoard(board, tiles, path = [], isNumbered = false) {
  board.style.setProperty("--columns", tiles[0].length);
  board.style.setProperty("--rows", tiles.length);
  for (const [cell, letters] of tiles.flat().entries()) {
    const tile = board.appendChild(document.createElement("span"));
    tile.textContent = plan.spelling.faces[letters];
    tile.classList.toggle("lit", path.includes(cell));
    if (isNumbered && path.includes(cell)) tile.dataset.step = path.indexOf(cell) + 1;
  }
}

const currentCard = () => plan.cards[cardOrder()[state.card]];

function showCard() {
  const card = currentCard();
  const isRecall = state.card >= plan.cards.length;
  const isShown = state.isRevealed || !isRecall;
  element("progress").textContent = isRecall
    ? `1st sitting, recall ${state.card - plan.cards.length + 1} of ${plan.cards.length + state.askAgain.length}`
    : `1st sitting, learn ${state.card + 1} of ${plan.cards.length}`;
  element("card-title").textContent = isShown ? card.word : "Which word is this?";
  element("card-note").textContent = isShown
    ? `Worth ${counted(card.points, "point")}. Follow its path, then type it.${isRecall ? " It will be asked again." : ""}`
    : "The coloured tiles spell one of your words.";
  element("reveal").hidden = isShown;
  drawBoard(element("card-board"), card.tiles, card.path, isShown);
  element("card-entry").focus();
}

const roundsInSitting = () => plan.rounds.filter((each) => each.sitting === nextRound().sitting).length;

function showReady() {
  element("ready-title").textContent = `${roundName(nextRound())} of ${roundsInSitting()}`;
  element("progress").textContent = `Board ${nextRound().board_number}`;
}

function showRound() {
  const { sitting, round_number } = nextRound();
  element("progress").textContent =
    `${sitting === "delayed" ? "2nd" : "1st"} sitting, round ${round_number}/${roundsInSitting()}`;
  drawBoard(element("round-board"), nextRound().tiles);
  showFound("");
  if (!document.hidden) advanceClock();
  element("entry").focus();
}

function showClock() {
  element("clock").textContent = minutes(Math.ceil(Math.max(0, ROUND_MS - clock.elapsed) / 1000));
}

function showFound(note) {
  const item = ({ word }) => Object.assign(document.createElement("li"), { textContent: word });
  element("found").replaceChildren(...state.playing.words.map(item).reverse());
  element("round-note").textContent = note;
}

function showRest() {
  const day = new Date(opensAt()).toLocaleDateString("en-GB", { dateStyle: "full" });
  const later = isOpen()
    ? "The second sitting is open: begin when the organiser says."
    : `Open this page again on ${day}, and do not practise your words until then.`;
  element("rest-title").textContent = nextRound() ? "First sitting done" : "All done. Thank you!";
  const sending = mustSave()
    ? "Save your results, send the file to the organiser, and keep a copy."
    : "Send the file that you saved to the organiser, if you have not yet.";
  element("rest-note").textContent = `${hasResults() ? sending : ""} ${nextRound() ? later : ""}`;
  element("resume").hidden = !canResume();
}

// Playing

const translated = (text, table) => [...text].map((sign) => table[sign] ?? sign).join("");
const lowered = (text) => translated(text.normalize("NFC"), plan.spelling.lower).toLowerCase().trim();
// Whether the list takes two texts for the same letters, as it may λόγος and ΛΟΓΟΣ.
const lettersOf = (text) => translated(lowered(text), plan.spelling.letters);
const isSameWord = (one, other) => lettersOf(one) === lettersOf(other);
const WORD = new RegExp(`\\p{L}(?:[${plan.spelling.inner_signs}]?[\\p{L}\\p{M}])*`, "gu");

// The clock runs only while the board is in view, so a reload or a phone call costs no time.
function advanceClock() {
  const { elapsed, tickedAt } = stored(CLOCK_KEY) ?? clock;
  const gap = tickedAt === null ? 0 : Math.max(0, Date.now() - tickedAt);
  clock = { elapsed: elapsed + (gap > ASLEEP_MS ? 0 : gap), tickedAt: document.hidden ? null : Date.now() };
  store(CLOCK_KEY, clock);
  showClock();
}

function tick() {
  if (!state.playing || document.hidden) return;
  advanceClock();
  if (clock.elapsed >= ROUND_MS) endRound();
}

function startRound() {
  clock = { elapsed: 0, tickedAt: null };
  store(CLOCK_KEY, clock);
  change({ playing: { words: [] }, beforeSkip: null });
}

function endRound() {
  addWords(element("entry").value, ROUND_MS);
  const endings = Object.assign([...state.endings], { [state.played.length]: Date.now() });
  const lessons = Object.assign([...state.lessons], { [state.played.length]: state.taughtAt });
  const played = [...state.played, state.playing.words];
  change({ played, endings, lessons, endedAt: Date.now(), playing: null, draft: "", isSaved: false });
}

// Whether a word is on the board or in the dictionary is judged later: the page must not teach.
function addWords(text, elapsed) {
  let note = "";
  for (const word of lowered(text).match(WORD) ?? []) {
    if ([...word].length < plan.min_length) note = `A word has at least ${plan.min_length} letters.`;
    else if (state.playing.words.some((found) => isSameWord(found.word, word))) note = `You have ${word} already.`;
    else state.playing.words.push({ word, seconds: Math.round(elapsed / 100) / 10 });
  }
  return note;
}

function submitWord(event) {
  event.preventDefault();
  tick();
  if (!state.playing) return;
  showFound(addWords(element("entry").value, clock.elapsed));
  state.draft = element("entry").value = "";
  store(STORAGE_KEY, state);
  element("entry").focus();
}

function submitCard(event) {
  event.preventDefault();
  if (!element("card-entry").value.trim()) return;
  if (!isSameWord(element("card-entry").value, currentCard().word)) {
    element("card-note").textContent = "Not quite. Try again.";
    element("card-entry").select();
    return;
  }
  change({ card: state.card + 1, taughtAt: Date.now(), isRevealed: false, draft: "" });
}

function reveal() {
  const askAgain = [...state.askAgain, cardOrder()[state.card]];
  const revealCount = state.revealCount === null ? null : state.revealCount + 1;
  change({ isRevealed: true, taughtAt: Date.now(), askAgain, revealCount });
}

// Coming back without this browser's progress, and without being taught a second time.

// Go on to the round at this index. What was played in this browser always stays.
function carryOn(index, known = NEW_STATE) {
  const length = Math.max(index, state.played.length);
  const source = (at) => (state.played[at] ? state : known);
  const played = Array.from({ length }, (_, at) => source(at).played[at] ?? null);
  const endings = Array.from({ length }, (_, at) => source(at).endings[at] ?? null);
  const lessons = Array.from({ length }, (_, at) => source(at).lessons[at] ?? null);
  const isTaughtHere = state.card >= cardOrder().length;
  change({
    beforeSkip: state.beforeSkip ?? state,
    card: cardOrder().length,
    revealCount: known.revealCount ?? (isTaughtHere ? state.revealCount : null),
    draft: "",
    played,
    endings,
    lessons,
    taughtAt: state.taughtAt ?? lessons.findLast(Boolean) ?? null,
    endedAt: length > state.played.length ? endings.at(-1) ?? null : state.endedAt,
    isSaved: !mustSave(),
    resumed: state.resumed || length > FIRST_DELAYED,
  });
}

async function restore({ target }) {
  try {
    const results = readResults(plan, await target.files[0].text());
    carryOn(results.played.length, results);
  } catch (error) {
    Object.assign(element("restore-note"), { textContent: error.message, hidden: false });
  }
  target.value = "";
}

// Results

function save() {
  const link = document.createElement("a");
  // The byte-order mark makes Excel read accents rightly.
  link.href = URL.createObjectURL(new Blob(["\ufeff", resultsText(plan, state)], { type: "text/csv" }));
  link.download = `${plan.study}-${plan.file_stem}-${state.played.length}-rounds.csv`;
  link.click();
  change({ isSaved: true });
}

element("begin").onclick = () => change({ card: 0, revealCount: 0, taughtAt: Date.now() });
element("card-form").onsubmit = submitCard;
element("reveal").onclick = reveal;
element("start").onclick = startRound;
element("round-form").onsubmit = submitWord;
element("resume").onclick = () => change({ resumed: true });
element("save").onclick = save;
element("csv").oncopy = () => setTimeout(change, 0, { isSaved: true });
element("skip-sitting").onclick = () => carryOn(FIRST_DELAYED);
element("skip-form").onsubmit = (event) => {
  event.preventDefault();
  carryOn(Number(element("skip-to").value));
};
element("restore").onclick = () => element("saved-file").click();
element("saved-file").onchange = restore;
element("undo").onclick = () => change(state.beforeSkip);
element("entry").oninput = element("card-entry").oninput = ({ target }) => {
  state.draft = target.value;
  store(STORAGE_KEY, state);
};
// Not `disabled`, which would take a button out of the order of Tab.
document.addEventListener("click", (event) => {
  if (event.target.getAttribute("aria-disabled") !== "true") return;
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
setInterval(tick, TICK_MS);
// Writing at once shows a browser that keeps nothing before the player has anything to lose.
change(stored(STORAGE_KEY));
