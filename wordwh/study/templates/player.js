// The study's screens around the rounds of round.js: the lesson, the two sittings, and coming back.

const DAY_MS = 24 * 60 * 60 * 1000;
// A club that meets weekly may start earlier in the day than it finished last time.
const EARLY_MS = DAY_MS / 2;
const FIRST_DELAYED = plan.rounds.findIndex((each) => each.sitting === "delayed");

const NEW_STATE = {
  card: null, // A place in cardOrder(), or null before the lesson.
  askAgain: [], // The cards that were revealed, by index.
  isRevealed: false,
  revealCount: null, // Null unless the lesson was seen from its start.
  taughtAt: null, // When a word of the lesson was last on the screen.
  played: [], // Each finished round's words, or null for one that was played somewhere else.
  endings: [], // When each of those ended.
  lessons: [], // What taughtAt was for each of those.
  endedAt: null, // When the last round ended, if that is known.
  isSaved: false,
  resumed: false, // The second sitting has begun.
  beforeSkip: null, // The state to go back to, until the next round starts.
};

// What is on the screen

const nextRound = () => plan.rounds[state.played.length];
const opensAt = () => state.endedAt + plan.delay_days * DAY_MS;
const isOpen = () => state.endedAt === null || Date.now() >= opensAt() - EARLY_MS;
const hasResults = () => state.played.some(Boolean);
const mustSave = () => hasResults() && !state.isSaved;
const canResume = () => Boolean(nextRound()) && isOpen() && !mustSave();
// Each card to learn, each to recall, and again each that was revealed.
const cardOrder = () => [...plan.cards.keys(), ...plan.cards.keys(), ...state.askAgain];

function screen() {
  if (state.card === null) return "welcome";
  if (state.card < cardOrder().length) return "card";
  if (state.playing) return "round";
  if (!nextRound() || (nextRound().sitting === "delayed" && !state.resumed)) return "rest";
  return "ready";
}

function showScreen(name) {
  element("results").hidden = name === "round" || !hasResults();
  element("save").className = name === "rest" && !canResume() ? "" : "quiet";
  element("csv").value = resultsText(plan, state);
  showReturning(name);
  ({ card: showCard, ready: showReady, round: showRound, rest: showRest })[name]?.();
}

function foldReturning(name) {
  element("elsewhere").open = name === "welcome";
  element("restore-note").hidden = true;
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
  drawBoard(element("card-board"), card.tiles);
  lightPath(element("card-board"), card.path, isShown);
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
}

function showFound(note) {
  element("found").replaceChildren(...state.playing.words.map(({ word }) => made("li", {}, word)).reverse());
  element("round-note").textContent = note;
  element("entry").focus();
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

const isSameWord = (one, other) => lettersOf(one) === lettersOf(other);

// Whether a word is on the board or in the dictionary is judged later: the page must not teach.
function take(word, seconds) {
  if (lengthOf(word) < plan.min_length) return `A word has at least ${plan.min_length} letters.`;
  if (state.playing.words.some((found) => isSameWord(found.word, word))) return `You have ${word} already.`;
  state.playing.words.push({ word, seconds });
  return "";
}

function finished() {
  const endings = Object.assign([...state.endings], { [state.played.length]: Date.now() });
  const lessons = Object.assign([...state.lessons], { [state.played.length]: state.taughtAt });
  const played = [...state.played, state.playing.words];
  return { played, endings, lessons, endedAt: Date.now(), isSaved: false };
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
  download(`${plan.study}-${plan.file_stem}-${state.played.length}-rounds.csv`, resultsText(plan, state));
  change({ isSaved: true });
}

element("begin").onclick = () => change({ card: 0, revealCount: 0, taughtAt: Date.now() });
element("card-form").onsubmit = submitCard;
element("reveal").onclick = reveal;
element("start").onclick = () => startRound({}, { beforeSkip: null });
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

openPage({
  newState: NEW_STATE,
  screen,
  show: showScreen,
  step: () => [state.played.length, screen() === "rest" && canResume()],
  arrive: foldReturning,
  take,
  showWords: showFound,
  finished,
});
