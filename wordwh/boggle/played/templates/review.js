// After a round: the score, and every word of the board with its path and definition.

const definitions = new Map(Object.entries(plan.definitions));
const reviewedBoard = () => plan.boards[state.played[state.reviewed].board];

function showReview() {
  const round = state.played[state.reviewed];
  const { answers, found } = scored(round);
  const [points, available] = [pointsOf(found), pointsOf(answers)];
  element("progress").textContent = reviewedBoard().name;
  element("review-title").replaceChildren(counted(points, "point"), made("small", {}, ` of ${available}`));
  element("share").style.setProperty("--share", available && points / available);
  element("summary").replaceChildren(
    made("bdi", {}, round.player),
    ` found ${found.length} of ${counted(answers.length, "word")} in ${minutes(round.seconds)}.`,
  );
  drawBoard(element("review-board"), reviewedBoard().tiles);
  element("word-lists").querySelector("[aria-current]")?.onclick();
}

// Only on arriving, so that the chosen word and the open lists stay as they are.
function listWords() {
  const { found, missed, wrong } = scored(state.played[state.reviewed]);
  const hidden = [...missed, ...found].filter(({ word }) => reviewedBoard().drill_words.includes(word));
  const lengths = [...new Set(missed.map(({ word }) => lengthOf(word)))].sort((a, b) => b - a);
  const folded = (title, words) =>
    words.length ? [made("details", {}, heading("summary", title, words), chips(words))] : [];
  element("word-lists").replaceChildren(
    ...(hidden.length ? [heading("h2", "Hidden for you to learn", hidden), chips(hidden)] : []),
    ...folded("You found", found),
    ...folded("Did not count", wrong),
    heading("h2", "You missed", missed),
    made("p", { className: "small" }, missed.length ? "Choose a word to see its path." : "Every word was found!"),
    ...lengths.flatMap((length) => {
      const alike = missed.filter(({ word }) => lengthOf(word) === length);
      return [heading("h3", counted(length, "letter"), alike), chips(alike)];
    }),
  );
  element("caption").replaceChildren();
  const first = (selector) => element("word-lists").querySelector(selector);
  (first(".missed") ?? first("button"))?.onclick();
}

const heading = (tag, title, words) => made(tag, {}, `${title} `, made("small", {}, words.length));
const chips = (words) => made("ul", {}, ...words.map((word) => made("li", {}, chip(word))));

// A missed word has no verdict.
function chip(word) {
  const kind = word.verdict === COUNTS ? "counts" : "wrong";
  const button = made("button", { className: word.verdict ? kind : "missed", dir: "auto" }, word.word);
  button.classList.toggle("defined", definitions.has(word.word));
  button.onclick = () => {
    element("word-lists").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    showWord(word);
  };
  return button;
}

function showWord({ word, points, verdict, path }) {
  showPath(element("review-board"), reviewedBoard().tiles, path, true);
  const outcome = points ? `${counted(points, "point")}, ${verdict ? "found" : "missed"}` : verdict;
  element("caption").replaceChildren(
    made("b", { dir: "auto" }, word),
    made("small", {}, outcome),
    made("p", { dir: "auto" }, definitions.get(word) ?? ""),
  );
}
