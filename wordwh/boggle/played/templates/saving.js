// Getting rounds into the warehouse: as a CSV for `ingest rounds` or, on the site, directly.

const COLUMNS = [
  "player", "played_at", "board", "edition", "list_name", "round_seconds", "is_drill", "word", "seconds",
];

let sending = null; // The request that is under way.
let failure = null; // Why the site did not save the round.

// As a clock on the wall shows it, such as 2030-01-31 19:05:07.
function localTime(time) {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

function rowsOf({ player, playedAt, board, words }) {
  const { text, drill_words } = plan.boards[board];
  const round = [player, playedAt, text, plan.edition, plan.list_name, plan.round_seconds, drill_words.length > 0];
  return orNoWords(words).map((entry) => [...round, entry.word, entry.seconds ?? ""]);
}

const resultsText = () => csvText([COLUMNS, ...state.played.flatMap(rowsOf)]);
const sendsToSite = () => Boolean(plan.site?.save);

function saveFile() {
  const stamp = state.played.at(-1).playedAt.replace(" ", "-").replaceAll(":", "");
  download(`boggle-${stamp}.csv`, resultsText());
  change({ isSaved: true });
}

// The site's page has one round. Sending it twice stores it once.
async function send() {
  const fields = rowsOf(state.played[0]).flatMap((row) => row.map((value, at) => [COLUMNS[at], value]));
  const request = { method: "POST", body: new URLSearchParams(fields), headers: { Accept: "application/json" } };
  const { notes, address, error } = await fetch(plan.site.save, request)
    .then((reply) => reply.json())
    .catch(() => ({ error: "the site did not answer. Is wordwh serve still running?" }));
  [sending, failure] = [null, error ?? null];
  if (notes) Object.assign(state, { receipt: { text: notes.join(" "), address }, isSaved: true });
  store(STORAGE_KEY, state);
  showSaving("review");
}

function showSaving(name) {
  if (name === "review" && sendsToSite() && !state.receipt && !sending && !failure) sending = send();
  element("results").hidden = name === "round" || !state.played.length || (sendsToSite() && !failure);
  element("save").className = name === "ready" && !state.isSaved && nextBoard() < 0 ? "" : "quiet";
  element("save").textContent = `Save ${counted(state.played.length, "round")} as a file${state.isSaved ? " again" : ""}`;
  element("csv").value = resultsText();
  element("save-now").hidden = element("results").hidden;
  element("retry").hidden = !failure;
  element("next").className = failure ? "quiet" : "";
  element("receipt").hidden = !plan.site;
  element("receipt").className = failure ? "warning" : "small";
  element("receipt").replaceChildren(receiptText());
  if (state.receipt) element("receipt").append(" ", made("a", { href: state.receipt.address }, "Your progress"));
}

function receiptText() {
  if (!sendsToSite()) return "This site only reads, so the round is not stored.";
  if (failure) return `Not saved: ${failure} This browser keeps the round.`;
  return state.receipt?.text ?? "Saving…";
}

element("save").onclick = element("save-now").onclick = saveFile;
element("csv").oncopy = () => setTimeout(change, 0, { isSaved: true });
element("retry").onclick = () => {
  failure = null;
  showSaving("review");
};
