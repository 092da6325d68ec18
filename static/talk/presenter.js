// The presenter's window. It talks to the deck by messages, and calls in every second, so that the
// two find each other again after the talk is reloaded.
function startPresenter(key, view) {
  const origin = location.protocol === "file:" ? "*" : location.origin; // a file has none
  let other;

  function update() {
    if (other && !other.closed) other.postMessage(view(), origin);
  }

  function open() {
    if (other && !other.closed) return other.focus();
    const styles = [...document.querySelectorAll("style")].filter((style) =>
      style.textContent.includes(".presenter"),
    );
    const page = `<!doctype html><html class="saved" lang="en"><meta charset="utf-8"><title>Notes for the talk</title>
      ${styles.map((style) => style.outerHTML).join("")}
      <body class="bridgeviz"><main class="presenter">
        <header><h1></h1><p><b class="clock"></b> <span class="pace"></span></p>
          <p><button data-clock="pause">Pause</button> <button data-clock="reset">Reset</button></p></header>
        <section><h2>On the screen</h2><div class="preview now" inert></div>
          <p><button data-key="PageUp">← Back</button> <button data-key="PageDown">Next →</button>
          <button data-key="b">Blank the screen</button></p></section>
        <section><h2>After the next press</h2><div class="preview next" inert></div><ol></ol></section>
      </main><script>(${runPresenter})(${JSON.stringify(origin)})</script>`;
    other = window.open(
      URL.createObjectURL(new Blob([page], { type: "text/html" })),
      "",
      "width=1100,height=720",
    );
    if (!other)
      alert("The browser blocked the notes' window. Allow pop-ups for this page, and try again.");
  }

  addEventListener("message", ({ source, data, origin: from }) => {
    if (!data?.presenter || source?.opener !== window || ![from, "*"].includes(origin)) return;
    other = source;
    if (data.key && view()) key(data.key);
    update();
  });
  return { open, update };
}

// This runs in the other window, so it can use nothing from outside itself.
function runPresenter(origin) {
  const one = (selector) => document.querySelector(selector);
  const tell = (key) => opener?.postMessage({ presenter: true, key }, origin);
  const time = (seconds) =>
    `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  let [shown, plan, used, since] = ["", null, 0, Date.now()]; // `since` is null while paused

  const seconds = () => used + (since ? (Date.now() - since) / 1000 : 0);
  function tick() {
    if (!plan) return;
    const [from, to, whole] = plan.map((minutes) => 60 * minutes);
    const now = Math.floor(seconds());
    const pace =
      now > to ? `${time(now - to)} behind` : now < from ? `${time(from - now)} ahead` : "On time";
    one(".clock").textContent = `${time(now)} of ${time(whole)}`;
    one(".pace").textContent =
      opener && !opener.closed
        ? `${pace}. This step ends at ${time(to)}.`
        : "The talk has been closed.";
    one(".pace").classList.toggle("red", now > to);
    one("[data-clock=pause]").textContent = since ? "Pause" : "Go on";
  }

  addEventListener("message", ({ source, data, origin: from }) => {
    if (
      source !== opener ||
      ![from, "*"].includes(origin) ||
      !data?.notes ||
      shown === JSON.stringify(data)
    )
      return;
    [shown, plan] = [JSON.stringify(data), data.plan];
    one(".now").innerHTML = data.now;
    one(".next").innerHTML = data.next || "<p>That is the end.</p>";
    one("h1").textContent = data.heading;
    const note = (textContent, at) =>
      Object.assign(document.createElement("li"), {
        textContent,
        className: at === data.reveal ? "due" : "",
      });
    one(".presenter > section > ol").replaceChildren(...data.notes.map(note));
    tick();
  });
  addEventListener("keydown", (event) => {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !/^(Page|Arrow|Escape|Home|End|[ bB.]$)/.test(event.key)
    )
      return;
    event.preventDefault();
    tell(event.key);
  });
  addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.key) tell(dataset.key);
    if (dataset.clock === "pause") [used, since] = [seconds(), since ? null : Date.now()];
    if (dataset.clock === "reset") [used, since] = [0, Date.now()];
    tick();
  });
  setInterval(() => (tell(), tick()), 1000);
  tell();
}
