// The editor: running by keyboard, and going to an error.

const editor = document.querySelector("#query");

editor.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) editor.form.requestSubmit();
});

document.querySelector("#place")?.addEventListener("click", ({ target: { dataset } }) => {
  const lines = editor.value.split("\n").slice(0, dataset.line);
  // The column counts characters, and a selection counts an emoji as two.
  const before = [...lines.pop()].slice(0, dataset.column - 1).join("");
  const start = [...lines, before].join("\n").length;
  editor.focus();
  editor.setSelectionRange(start, start + editor.value.slice(start).match(/^[\p{L}\p{N}_]*/u)[0].length);
});
