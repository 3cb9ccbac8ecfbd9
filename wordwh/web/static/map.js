// Names the dot under the pointer, or the one that the arrow keys have reached.

import { form, link } from "./form.js";

const map = document.querySelector("#map");
if (map) explore(JSON.parse(document.querySelector("#dots").textContent));

function explore({ dots, frames, baseline, list }) {
  const words = dots.map(([word, points, low, high, zipf]) => ({ word, points, low, high, zipf }));
  const [ring, caption] = ["#ring", "#named"].map((it) => document.querySelector(it));
  const field = form.elements.word;
  const isNarrow = matchMedia(map.querySelector("source").media);
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const REACH_PIXELS = 24;
  const run = form.elements.run.querySelector("[selected]").value;
  const advice = caption.textContent;
  let kept;
  let unmarked = advice;

  function markTyped() {
    const wanted = field.value.trim();
    kept = words.find((it) => it.word === wanted) ?? words.find((it) => it.word === wanted.toLowerCase());
    unmarked = wanted ? `“${wanted}” is not on this map.` : advice;
    show(kept);
    const address = new URL(location);
    address.searchParams.set("word", wanted);
    history.replaceState(history.state, "", address);
  }

  function placeDots() {
    const { box: [left, bottom, width, height], x, y } = isNarrow.matches ? frames[1] : frames[0];
    const size = map.getBoundingClientRect();
    for (const it of words) {
      it.x = size.width * (left + (width * Math.log(it.points / x[0])) / Math.log(x[1] / x[0]));
      it.y = size.height * (1 - bottom - (height * ((it.zipf ?? baseline) - y[0])) / (y[1] - y[0]));
    }
    show(kept);
  }

  // The word of least cost. A cost of Infinity rules a word out.
  function nearest(cost) {
    let [best, least] = [undefined, Infinity];
    for (const it of words) if (cost(it) < least) [best, least] = [it, cost(it)];
    return best;
  }

  function pointedAt(event) {
    const { left, top } = map.getBoundingClientRect();
    return nearest((it) => {
      const distance = Math.hypot(it.x + left - event.clientX, it.y + top - event.clientY);
      return distance < REACH_PIXELS ? distance : Infinity;
    });
  }

  function next(from, [right, down]) {
    return nearest((it) => {
      const [across, along] = [it.x - from.x, it.y - from.y];
      const ahead = across * right + along * down;
      return ahead > 0 ? ahead + 2 * Math.abs(across * down + along * right) : Infinity;
    });
  }

  function show(it) {
    ring.hidden = !it;
    if (!it) return caption.replaceChildren(unmarked);
    Object.assign(ring.style, { left: `${it.x}px`, top: `${it.y}px` });
    ring.classList.toggle("on-right", it.x > map.clientWidth / 2);
    ring.firstChild.textContent = it.word;
    const lookUp = link(`/word?${new URLSearchParams({ word: it.word, list })}`, it.word);
    const [points, low, high] = [it.points, it.low, it.high].map((value) => value.toPrecision(3));
    const score = it.zipf === null ? "no Zipf score" : `Zipf ${it.zipf}`;
    const twins = words.filter((other) => other !== it && other.points === it.points && other.zipf === it.zipf).map((other) => other.word);
    const more = twins.length > 3 ? ` and ${twins.length - 3} more` : "";
    const shared = twins.length ? ` The dot is also ${twins.slice(0, 3).join(", ")}${more}.` : "";
    caption.replaceChildren(lookUp, `: ${points} points a board (95% interval ${low} to ${high}), ${score}.${shared}`);
  }

  function keep(it) {
    if (!it) return;
    field.value = it.word;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  map.addEventListener("pointermove", (event) => show(pointedAt(event) ?? kept));
  map.addEventListener("pointerleave", () => show(kept));
  map.addEventListener("click", (event) => keep(pointedAt(event)));
  map.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && kept) caption.querySelector("a").click();
    if (!(event.key in DIRECTIONS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    keep(kept ? next(kept, DIRECTIONS[event.key]) : words[0]);
  });
  form.addEventListener("submit", (event) => {
    if (form.elements.run.value !== run) return;
    event.preventDefault(); // The same map need not be drawn again.
    ring.scrollIntoView({ block: "center" });
  });
  field.addEventListener("input", markTyped);
  placeDots();
  markTyped();
  new ResizeObserver(placeDots).observe(map);
}
