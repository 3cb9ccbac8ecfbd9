// A clock that moves only when a test says, and keeps its time through reloads.
(() => {
  const timers = new Map();
  let lastId = 0;
  let now = Number(window.name) || Date.parse("2030-01-01T19:00:00Z");
  const add = (repeats) => (action, delay, ...values) => {
    timers.set(++lastId, { due: now + delay, every: repeats && delay, run: () => action(...values) });
    return lastId;
  };
  Date.now = () => now;
  window.setTimeout = add(false);
  window.setInterval = add(true);
  window.clearTimeout = (id) => timers.delete(id);
  // No timer fires, as when the device is asleep.
  window.sleep = (ms) => (window.name = now += ms);
  window.wait = (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      if (!timer || timer.due > end) break;
      now = Math.max(now, timer.due);
      if (timer.every) timer.due = now + timer.every;
      else timers.delete(id);
      timer.run();
    }
    window.name = now = end;
  };
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    window.addEventListener(kind, (event) => faults.push(`${kind} ${event.message ?? event.reason}`));
  }
})();
