// Playing for fun and practice: the screens before and during a round.

const NEW_STATE = {
  player: plan.player ?? "", // Several people can take turns with one page.
  played: [], // Each finished round: its player, playedAt, board, words, and the seconds that it took.
  reviewed: null, // The place in `played` of the round whose answers are showing.
  isSaved: false,
  receipt: null, // What the site said when it stored the round, and the address of the player's page.
  // With these, the site's Play page finds a round that was left unsaved, and forgets old ones.
  address: plan.site && location.pathname + location.search,
  openedAt: Date.now(),
};

const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();
// The first board that this player has not played, or -1.
const nextBoard = () =>
  plan.boards.findIndex((_, at) => !state.played.some((it) => it.board === at && isSameName(it.player, state.player)));
const boardName = (at) => plan.boards[at].name;

function screen() {
  if (state.playing) return "round";
  return state.reviewed === null ? "ready" : "review";
}

function showScreen(name) {
  stroke = null;
  element("credits").hidden = name === "round";
  element("next").textContent = plan.site || nextBoard() >= 0 ? "Next board" : "Finish";
  ({ ready: showReady, round: showRound, review: showReview })[name]();
  showSaving(name);
}

function prepareScreen(name) {
  if (name === "review") listWords();
  element("rules").open = !state.played.length;
  element("early").open = false;
}

function showReady() {
  const at = nextBoard();
  const hiddenCount = plan.boards[at]?.drill_words.length;
  element("ready-title").textContent = at < 0 ? "Every board is played" : boardName(at);
  element("drill-note").hidden = !hiddenCount;
  element("drill-note").textContent =
    `This board hides ${counted(hiddenCount, "word")} that you should learn next. Drills are left out of the measure of progress.`;
  if (element("name").value !== state.player) element("name").value = state.player;
  element("start").hidden = element("rules").hidden = at < 0;
  element("history").hidden = !state.played.length;
  element("history").tBodies[0].replaceChildren(...state.played.map(historyRow));
}

function historyRow(round, at) {
  const { answers, found } = scored(round);
  const name = [boardName(round.board), made("small", { dir: "auto" }, round.player)];
  const cells = [
    made("button", { onclick: () => change({ reviewed: at }) }, ...name),
    `${found.length} of ${answers.length}`,
    `${pointsOf(found)} of ${pointsOf(answers)}`,
  ];
  return made("tr", {}, ...cells.map((cell) => made("td", {}, cell)));
}

// The site deals each board when it is asked for, once the last round is stored.
async function goOn() {
  if (!plan.site) return change({ reviewed: null });
  const wasSending = sending !== null;
  await sending;
  if (!(wasSending && failure)) location.assign(plan.site.next);
}

function start(event) {
  event.preventDefault();
  if (nextBoard() < 0) return;
  startRound({ player: state.player.trim(), playedAt: localTime(Date.now()), board: nextBoard() });
}

function showRound() {
  element("progress").textContent = boardName(state.playing.board);
  drawBoard(element("round-board"), tilesInPlay());
  showWords("");
  // On a phone the focus would open a keyboard over the board.
  if (matchMedia("(pointer: fine)").matches) element("entry").focus();
}

// Every entry is kept as it was made, so that the warehouse can give it a verdict.
function take(typed, seconds) {
  const word = [...typed].slice(0, plan.max_length).join("");
  state.playing.words.push({ word, seconds });
  const { verdict, points, path } = judged(state.playing).at(-1);
  const wash = verdict === COUNTS ? "var(--good-wash)" : "var(--wash)";
  const tiles = element("round-board").querySelectorAll("span");
  for (const cell of traced.length ? traced : path) tiles[cell].animate({ backgroundColor: [wash, wash, "var(--tile)"] }, 500);
  element("round-note").className = verdict === COUNTS ? "counts" : "";
  return verdict === COUNTS ? `${word} +${points}` : `${word}: ${verdict}`;
}

function showWords(note) {
  const { answers, found } = scored(state.playing);
  element("round-note").textContent = note;
  element("tally").replaceChildren(
    made("b", {}, counted(pointsOf(found), "point")),
    ` ${found.length} of ${counted(answers.length, "word")}`,
  );
  element("found").replaceChildren(...found.map(({ word }) => made("li", { dir: "auto" }, word)).reverse());
  followDraft();
}

function finished() {
  const seconds = Math.max(1, Math.ceil(Math.min(clock.elapsed, ROUND_MS) / 1000));
  return { played: [...state.played, { ...state.playing, seconds }], reviewed: state.played.length, isSaved: false };
}

// An iPhone's keyboard covers the page, and leaves CSS's heights as they were.
function measureView() {
  document.body.style.setProperty("--view-height", `${visualViewport.height * visualViewport.scale}px`);
}

element("name").oninput = ({ target }) => change({ player: target.value });
element("start-form").onsubmit = start;
element("finish").onclick = endRound;
element("discard").onclick = () => {
  change({ playing: null, draft: "" });
  goOn();
};
element("next").onclick = goOn;
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (state.playing && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey) element("entry").focus();
});
visualViewport.addEventListener("resize", measureView);
measureView();

openPage({
  newState: NEW_STATE,
  screen,
  show: showScreen,
  step: () => state.reviewed,
  arrive: prepareScreen,
  take,
  showWords,
  finished,
});
