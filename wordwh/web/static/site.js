// On every page: following work that is under way, and waiting for a busy warehouse.

import { followed, isEdited, link } from "./form.js";

const asked = location.href;
const [work, busy] = ["#work", "#busy"].map((it) => document.querySelector(it));
const post = (path) => fetch(path, { method: "POST", body: new URLSearchParams(new FormData(work)), redirect: "manual" });
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
// Without this, work that ends now would reload the page in place of the one just asked for.
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
addEventListener("pageshow", ({ persisted }) => persisted && (work ?? busy) && location.reload());

async function followWork() {
  for (;;) {
    // The server holds each answer for a moment. A timer would be slowed in a background tab.
    const state = await (await post("/progress")).json();
    if (state.is_done) return;
    work.querySelector("#work-text").textContent = state.text;
    work.querySelector("#work-time").textContent = `${state.seconds} s`;
    const bar = work.querySelector("progress");
    if (state.share === null) bar.removeAttribute("value");
    else bar.value = state.share;
  }
}

async function waitUntilFree() {
  do await pause(1);
  while ((await fetch("/", { method: "HEAD", cache: "no-store" })).status === 503);
}

function finish(notice, news, newsOfDownload) {
  const page = new URL(asked);
  const isDownload = page.searchParams.has("download");
  page.searchParams.delete("download");
  page.hash = "";
  // A reload would interrupt someone who is typing.
  if (!isDownload && !isEdited()) return location.reload();
  // A download leaves this page in place, so it has to stop saying that it is waiting.
  const label = isDownload ? "Show the rows again" : "Show the result";
  notice.replaceChildren(isDownload ? newsOfDownload : news, " ", link(page, label, { sets: "" }));
  if (!isDownload) return;
  history.replaceState(history.state, "", page);
  location.assign(asked);
}

function watch(notice, wait, ...news) {
  wait().then(
    () => isLeaving || finish(notice, ...news),
    () => isLeaving || notice.replaceChildren("The site has stopped. Start it again with wordwh serve, and reload."),
  );
}

if (busy) watch(busy, waitUntilFree, "The warehouse is free again.", "The warehouse is free again, and your download has begun.");
if (work) {
  watch(work, followWork, "Finished.", "Your download is ready.");
  work.addEventListener("submit", async (event) => {
    event.preventDefault();
    isLeaving = true;
    await post("/stop");
    location.replace(followed(work.elements.back.value, work)); // So that Back does not start the work again.
  });
}

// On a phone these can be off the screen, and a reload does not go to the address's # by itself.
addEventListener("DOMContentLoaded", () => {
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ inline: "center" });
  document.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
});
