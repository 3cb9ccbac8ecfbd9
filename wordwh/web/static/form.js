// A page has one form. Its links follow what is typed in it, and a reload keeps that too.

export const form = document.querySelector("#ask");
const controls = () => [...(form?.elements ?? [])].filter((it) => it.name && it.type !== "submit");
const entries = () => (form ? [...new FormData(form)] : []);
const player = document.querySelector("[data-remembered]");
if (player && !player.value) player.defaultValue = localStorage.player ?? "";
player?.addEventListener("change", () => (localStorage.player = player.value));
const sent = JSON.stringify(entries());
export const isEdited = () => JSON.stringify(entries()) !== sent;

// The address, with the form's present values for the fields that the element does not set itself.
export function followed(address, { dataset }) {
  const url = new URL(address, location);
  const isTaken = (name) => dataset.takes?.split(" ").includes(name) ?? !dataset.sets.split(" ").includes(name);
  for (const { name } of controls()) if (isTaken(name)) url.searchParams.delete(name);
  for (const [name, value] of entries()) if (isTaken(name)) url.searchParams.append(name, value);
  if ("recalls" in dataset && sessionStorage.dictionary) url.searchParams.set("list", sessionStorage.dictionary);
  return url;
}

// A page can have thousands of links, so each is brought up to date just before it is used.
for (const type of ["pointerover", "focusin", "contextmenu", "auxclick", "click"]) {
  addEventListener(type, ({ target }) => {
    const link = target.closest?.("a[data-sets], a[data-takes]");
    if (link) link.href = followed(link.href, link);
  }, { capture: true });
}

export function link(href, textContent, dataset) {
  const made = Object.assign(document.createElement("a"), { href, textContent });
  Object.assign(made.dataset, dataset);
  return made;
}

// What has been typed and not sent is kept with the page's place in the history.
function keepDraft() {
  const draft = controls().map((it) => [it.name, it.type === "checkbox" ? it.checked : it.value]);
  history.replaceState({ draft }, "");
}

function restoreDraft() {
  const draft = [...(history.state?.draft ?? [])];
  for (const control of controls()) {
    const place = draft.findIndex(([name]) => name === control.name);
    if (place < 0 || control.type === "hidden") continue;
    const [[, value]] = draft.splice(place, 1);
    control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
}

if (form) {
  addEventListener("input", ({ target }) => {
    keepDraft();
    if (target.matches("[data-dictionary]")) sessionStorage.dictionary = target.value;
  });
  // After Back, the form shows what was asked for the answer that is under it.
  form.addEventListener("submit", () => history.replaceState(null, ""));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    form.reset();
    restoreDraft();
  });
  restoreDraft();
}
