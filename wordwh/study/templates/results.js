// The results file: written after a sitting, and read back by a browser that has lost its progress.

const COLUMNS = [
  "study", "player", "sitting", "round", "board_number", "board", "word", "seconds",
  "ended_at_utc", "reveal_count", "taught_at_utc",
];

const utcText = (time) => time && new Date(time).toISOString().replace(/\.\d+/, "");
const boardText = (tiles) =>
  tiles.map((row) => row.map((tile) => ([...tile].length > 1 ? `[${tile}]` : tile)).join("")).join("/");

// A round that was played somewhere else gets no rows.
function resultsText(plan, { played, endings, lessons, revealCount }) {
  const rows = played.flatMap((words, index) => {
    if (!words) return [];
    const { sitting, round_number, board_number, tiles } = plan.rounds[index];
    const round = [plan.study, plan.player, sitting, round_number, board_number, boardText(tiles)];
    const recorded = [utcText(endings[index]), revealCount, utcText(lessons[index])];
    return orNoWords(words).map(({ word, seconds }) => [...round, word, seconds, ...recorded]);
  });
  return csvText([COLUMNS, ...rows]);
}

// Rows as objects. A spreadsheet may have saved the file again, with another separator.
function records(text) {
  const separator = text.match(/[,;\t]/)?.[0] ?? ",";
  const cells = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\r\n]*))(${separator}|[\r\n]+|$)`, "g");
  const rows = [[]];
  for (const [, inQuotes, plain, end] of text.matchAll(cells)) {
    rows.at(-1).push(inQuotes?.replaceAll('""', '"') ?? plain);
    if (end !== separator) rows.push([]);
  }
  const [header, ...body] = rows.filter((row) => row.some(Boolean));
  return body.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] ?? ""])));
}

// The reverse of resultsText. It throws a message for the player.
function readResults(plan, text) {
  const rows = records(text);
  if (!rows.length || !COLUMNS.slice(0, 8).every((name) => name in rows[0])) {
    throw new Error(`That is not a results file. Its name starts with ${plan.study}-${plan.file_stem}.`);
  }
  const results = { played: [], endings: [], lessons: [], revealCount: null };
  for (const row of rows) {
    const index = plan.rounds.findIndex(({ tiles }) => inert(boardText(tiles)) === row.board);
    if (![plan.player, inert(plan.player)].includes(row.player) || index < 0) {
      throw new Error(`That file is not from this page: it is ${row.player}'s, in ${row.study}.`);
    }
    const words = (results.played[index] ??= []);
    const seconds = row.seconds ? Number(row.seconds.replace(",", ".")) : null;
    if (row.word !== plan.no_words) words.push({ word: row.word, seconds });
    results.endings[index] = Date.parse(row.ended_at_utc) || null;
    results.lessons[index] = Date.parse(row.taught_at_utc) || null;
    if (row.reveal_count) results.revealCount = Number(row.reveal_count);
  }
  return results;
}
