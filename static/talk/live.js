// The deck in the app. The place is the server's, overlaid with the changes that it has yet to hear.
{
  const DEFAULTS = {
    cut: "full",
    step: "1",
    reveal: "0",
    "bid-votes": "0",
    "play-votes": "0",
    calls: "",
  };
  const root = () => page.querySelector(".deck");
  const heard = () => Object.fromEntries(new URLSearchParams(root().dataset.place));
  const dealBox = () => page.querySelector(".our-deal textarea");
  const complaint = () => page.querySelector(".our-deal form [role=alert]");
  let [unheard, telling, told, showing, pasted, submitted] = [{}];

  function tell() {
    press(() => {
      if (!root() || !Object.keys(unheard).length) return null;
      if (complaint()?.closest(".panel").open) return null; // any press would wipe it
      told = { cut: heard().cut, ...unheard }; // a link may name a cut that lacks its step
      const change = Object.entries(told).map(([name, value]) =>
        value === DEFAULTS[name] ? name : `${name}=${value}`,
      );
      return (telling = { change: change.join("&") });
    });
  }

  // So that a reload keeps the place even if the server never heard of it. A frame's own address
  // is not the one that is reloaded.
  function writeAddress(place) {
    const query = new URLSearchParams(location.search);
    const before = String(query);
    for (const [name, value] of Object.entries(place))
      if (value === DEFAULTS[name]) query.delete(name);
      else query.set(name, value);
    if (window === top && String(query) !== before)
      history.replaceState(history.state, "", `?${query}`);
  }

  const deck = startDeck({
    changed: (changes) => Object.assign(unheard, changes),
    keep(place) {
      tell();
      writeAddress(place);
    },
    closed(panel) {
      const fold = panel.querySelector(":scope > [data-fold]")?.dataset.fold;
      if (fold) press(() => ({ fold, open: false }));
    },
    turning() {
      const box = dealBox();
      if (box?.value.trim() && box.value !== pasted) box.form.requestSubmit();
    },
  });

  addEventListener("bridgeviz:drawn", () => {
    if (root() && root() !== showing) window.focus(); // in a frame, keys come only after this
    showing = root();
    if (!showing) return void (unheard = {});
    if (telling && drawn.answers === telling.id)
      for (const name in told) if (unheard[name] === told[name]) delete unheard[name];
    deck.show({ ...heard(), ...unheard });
    // A deal that was refused is shown, even if the speaker has gone on.
    if (submitted && complaint()) [complaint().closest(".panel").open, submitted] = [true, false];
    if (Object.keys(unheard).length) deck.keep();
  });
  page.addEventListener("submit", ({ target }) => {
    if (target === dealBox()?.form) [pasted, submitted] = [dealBox().value, true];
  });
  // The server must know the place before the speaker leaves it, shares it or changes the cut.
  addEventListener(
    "click",
    ({ target }) => target.closest?.(".deck :is(a.go, [data-fold], [data-change])") && tell(),
    true,
  );
  addEventListener("popstate", ({ isTrusted }) => isTrusted && (unheard = {}));

  // The talk can go on without its server.
  new MutationObserver(() => root() && dismissConnectionError()).observe(document.body, {
    childList: true,
  });
}
