// The editor: running by keyboard, keeping a draft, and going to an error.

const editor = document.querySelector("#query");

editor.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) editor.form.requestSubmit();
});

// A query that has not been run is not in the address, so the history entry keeps it for a reload.
editor.addEventListener("input", () => history.replaceState({ draft: editor.value }, ""));
editor.form.addEventListener("submit", () => history.replaceState(null, ""));
// After Back, the editor shows the query that these rows are from.
addEventListener("pageshow", () => (editor.value = history.state?.draft ?? editor.defaultValue));

const place = document.querySelector("#place");
if (place) {
  const select = () => {
    const before = editor.value.split("\n").slice(0, place.dataset.line - 1);
    const start = before.reduce((sum, line) => sum + line.length + 1, place.dataset.column - 1);
    editor.focus();
    editor.setSelectionRange(start, start + editor.value.slice(start).match(/^\w*/)[0].length);
  };
  place.addEventListener("click", select);
}
