// Keeps the place of the live talk: the server's, overlaid with the changes that it has yet to hear.
// So no slide waits for the server. deck.js lists the events.
const REST = 300; // ms: a held key sends one press, and Safari limits changes of address
const one = (selector) => document.querySelector(selector);
const send = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

let deck;
let unheard = {};
let timer;
let sentDeal; // the text that was last sent from Our deal

const heard = () => JSON.parse(deck.dataset.place);
const place = () => ({ ...heard(), ...unheard });
const hasNews = () => deck?.isConnected && Object.keys(unheard).length > 0;

function withPlace(link) {
  const url = new URL(link);
  for (const [name, value] of Object.entries(place())) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

function tellServer() {
  const spelt = ([name, value]) => (value ? `${name}=${value}` : name);
  const press = () => hasNews() && { change: Object.entries(place()).map(spelt).join("&") };
  send("bridgeviz:press", press);
}

// For a reload before the server has answered. A frame's own address is not the one reloaded.
function writeAddress() {
  if (!hasNews() || window !== top) return;
  history.replaceState(history.state, "", withPlace(location.href));
}

function keepPlace() {
  if (!hasNews()) return;
  writeAddress();
  tellServer();
}

function show() {
  send("talk:show", place());
  if (!hasNews()) return;
  const link = withPlace(one(".share .link").textContent);
  one(".share .link").textContent = link;
  one(".share [data-copy]").dataset.copy = link;
  one(".share .qr")?.remove(); // only the server can draw the new one
  clearTimeout(timer);
  timer = setTimeout(keepPlace, REST);
}

// A server that has restarted gives an estimate, until it has counted the deal again.
function keepExactCount(slides) {
  const { edition, plays } = slides.dataset;
  try {
    const kept = sessionStorage;
    if (plays === "exact") Object.assign(kept, { edition, slides: slides.innerHTML });
    else if (kept.edition === edition) slides.innerHTML = kept.slides;
  } catch {} // a browser may refuse storage to a frame
}

// A deal that was pasted, and left there as the speaker went on, is read all the same.
function sendPastedDeal() {
  const box = one(".our-deal [open] textarea");
  if (!box?.value.trim() || box.value === sentDeal) return;
  tellServer(); // first, since a later change would wipe the form's complaint
  box.form.requestSubmit();
}

addEventListener("talk:change", ({ detail }) => {
  Object.assign(unheard, detail);
  show();
  sendPastedDeal();
});

addEventListener("bridgeviz:drawn", ({ detail: { press } }) => {
  if (one(".deck") !== deck) {
    [deck, unheard] = [one(".deck"), {}];
    if (deck) focus(); // in a frame, keys come only after this
  }
  if (!deck) return;
  for (const name in unheard) if (unheard[name] === heard()[name]) delete unheard[name];
  keepExactCount(one(".slides"));
  show();
  queueMicrotask(writeAddress); // after app.js, which writes the address of the press answered
  if (press.form && one(".our-deal .problem")) one(".our-deal").open = true;
});

addEventListener("submit", () => {
  sentDeal = one(".our-deal textarea")?.value;
});

// The server must know the place before the speaker leaves it, shares it, or saves its auction.
addEventListener("click", ({ target }) => target.closest(".deck .panel") && tellServer(), {
  capture: true,
});

addEventListener("popstate", ({ isTrusted }) => {
  if (isTrusted) unheard = {};
});
