// The rounds that this browser holds and the warehouse does not. See boggle/played/templates/play.js.

import { link } from "./form.js";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const left = document.querySelector("#left");

for (const key of Object.keys(localStorage).filter((it) => /^wordwh-\w+$/.test(it))) {
  const { address, player, playing, played, isSaved, openedAt } = JSON.parse(localStorage.getItem(key));
  const round = playing ?? (isSaved ? null : played[0]);
  if (round) {
    const line = left.appendChild(document.createElement("p"));
    const text = `${player}'s round of ${round.playedAt.slice(0, 16)} is not ${playing ? "finished" : "saved"}. `;
    line.append(text, link(address, playing ? "Carry on" : "Save it"));
    left.hidden = false;
  } else if (Date.now() - openedAt > KEPT_MS) {
    for (const each of [key, `${key}-clock`]) localStorage.removeItem(each);
  }
}
