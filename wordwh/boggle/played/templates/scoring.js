// What the player is told of their words. The warehouse judges them again when they are loaded.

const COUNTS = "counts";
const REPEATED = "found already";

// A board's answers by their letters. Words with the same letters are one find.
const answerKeys = plan.boards.map(({ answers }) => {
  const key = new Map();
  for (const [word, points, path] of answers) {
    if (!key.has(lettersOf(word))) key.set(lettersOf(word), { word, points, path });
  }
  return key;
});

const pointsOf = (words) => words.reduce((sum, { points }) => sum + points, 0);

// Each entry with its verdict, its path if it has one, and the list's spelling if it counts.
function judged({ board, words }) {
  const seen = new Set();
  return words.map(({ word }) => {
    const letters = lettersOf(word);
    const answer = answerKeys[board].get(letters);
    const isRepeat = seen.has(letters);
    seen.add(letters);
    if (answer) return { ...answer, verdict: isRepeat ? REPEATED : COUNTS };
    const path = pathOf(plan.boards[board].tiles, letters);
    if (lengthOf(word) < plan.min_length) return { word, path, verdict: "too short" };
    return { word, path, verdict: path.length ? "not in the list" : "cannot be traced" };
  });
}

function scored(round) {
  const entries = judged(round);
  const answers = [...answerKeys[round.board].values()];
  const found = entries.filter(({ verdict }) => verdict === COUNTS);
  const wrong = entries.filter(({ verdict }) => verdict !== COUNTS && verdict !== REPEATED);
  return {
    answers,
    found,
    missed: answers.filter(({ word }) => !found.some((it) => it.word === word)),
    wrong: [...new Map(wrong.map((it) => [it.word, it])).values()],
  };
}
