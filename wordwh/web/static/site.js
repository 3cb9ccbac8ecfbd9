// On every page: following work that is under way, and waiting for a busy warehouse.

const work = document.querySelector("#work");
const post = (path) => fetch(path, { method: "POST", body: new URLSearchParams(new FormData(work)), redirect: "manual" });
const asked = location.href;
let isStopping = false;
// The page never reloads itself once a form has been changed, since that would lose the change.
let isEdited = false;
addEventListener("input", () => (isEdited = true));
const link = (href, textContent) => Object.assign(document.createElement("a"), { href, textContent });

async function follow() {
  for (;;) {
    // The server holds each answer for a moment. A timer would be slowed in a background tab.
    const state = await (await post("/progress")).json();
    if (isStopping) return;
    if (state.is_done) return finish();
    work.querySelector("#work-text").textContent = state.text;
    work.querySelector("#work-time").textContent = `${state.seconds} s`;
    const bar = work.querySelector("progress");
    if (state.share === null) bar.removeAttribute("value");
    else bar.value = state.share;
  }
}

function finish() {
  const address = new URL(asked);
  if (!address.searchParams.has("download")) {
    if (isEdited || location.href !== asked) return work.replaceChildren("Finished. ", link(asked, "Show the result"));
    return location.reload();
  }
  // A download leaves this page in place, so it has to stop saying that it is working.
  address.searchParams.delete("download");
  history.replaceState(null, "", address);
  work.replaceChildren("Your download is ready. ", link(address, "Show the rows again"));
  location.assign(asked);
}

if (work) {
  follow().catch(() => work.replaceChildren("The site has stopped. Start it again with wordwh serve, and reload."));
  work.addEventListener("submit", async (event) => {
    event.preventDefault();
    isStopping = true;
    await post("/stop");
    location.replace(work.elements.back.value); // So that Back does not start the work again.
  });
  // Without this, work that finishes now would reload the page in place of the one just asked for.
  addEventListener("beforeunload", () => (isStopping = true));
}

if (document.querySelector("#busy")) setTimeout(() => isEdited || location.reload(), 2000);
