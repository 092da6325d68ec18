// Turns the slides of deck.py, with no help from a server. A place is a step, a reveal, the votes
// and the calls from the floor, spelt as in an address. The host (live.js or saved.js) must `keep`
// it, and may listen for `changed`, `turning` and a panel being `closed`.
function startDeck(host) {
  const TURNS = {
    PageDown: 1,
    ArrowRight: 1,
    ArrowDown: 1,
    " ": 1,
    PageUp: -1,
    ArrowLeft: -1,
    ArrowUp: -1,
  };
  const one = (selector) => document.querySelector(`.deck ${selector}`);
  const all = (selector) => [...document.querySelectorAll(`.deck ${selector}`)];
  const refused = new Map(); // what was typed in a tally box, if it is no tally
  let kept = []; // when the place was lately kept
  let [place, staged, blank, resting] = [];

  const stepOf = (slide) => slide.parentNode.dataset.step;
  const revealOf = (slide) => String([...slide.parentNode.children].indexOf(slide));
  function current() {
    const step =
      all("[data-step]").find(({ dataset }) => dataset.step === place.step) ?? one("[data-step]");
    return step.children[+place.reveal] ?? step.children[0];
  }

  // The slide that a press leads to. It passes over those that would show the same auction.
  function beyond(by) {
    const [slides, here] = [all(".slides .slide"), current()];
    const auction = (slide) => floorCalls(slide, place.calls)?.join();
    let at = slides.indexOf(here) + by;
    while (slides[at] && auction(here) !== undefined && auction(slides[at]) === auction(here))
      at += by;
    return slides[at];
  }

  // Puts the votes and the calls into a copy of a slide.
  function fill(copy, slide) {
    for (const box of copy.querySelectorAll("[data-tally]")) {
      const name = box.dataset.tally;
      if (box !== document.activeElement)
        box.setAttribute("value", (box.value = refused.get(name) ?? (+place[name] || "")));
      box.setAttribute("aria-invalid", refused.has(name));
    }
    const votes = [...copy.querySelectorAll("[data-votes]")];
    for (const vote of votes) vote.textContent = +place[vote.dataset.votes] || 0;
    if (votes.length)
      votes[0].parentNode.hidden =
        refused.size > 0 || votes.every((vote) => vote.textContent === "0");
    drawFloor(copy, slide, place.calls);
    return copy;
  }

  function show(to) {
    place = to;
    const [stage, slide, steps] = [one(".stage"), current(), all("[data-step]")];
    const at = `${stepOf(slide)}.${revealOf(slide)}`;
    const wanted = `${at} ${stage.parentNode.dataset.edition}`;
    if (staged !== wanted || !stage.firstChild) {
      stage.replaceChildren(slide.cloneNode(true));
      stage.scrollTop = 0;
    }
    [staged, stage.dataset.at] = [wanted, at];
    fill(stage.firstChild, slide);
    stage.classList.toggle("blank", Boolean(blank));
    one("[data-own=place]").textContent =
      `Outline (${steps.indexOf(slide.parentNode) + 1}/${steps.length})`;
    presenter.update();
  }

  // At once, unless a key is being held: Safari refuses more than 100 changes of address in 10 s.
  function keep() {
    const now = () => {
      [resting, kept] = [null, [...kept, Date.now()]];
      if (one(".stage")) host.keep(place);
    };
    kept = kept.filter((then) => Date.now() - then < 10_000);
    if (kept.length < 20 && !resting) now();
    else resting ??= setTimeout(now, 400);
  }

  function change(changes) {
    host.changed?.(changes);
    show({ ...place, ...changes });
    keep();
  }

  const goTo = (slide) => slide && change({ step: stepOf(slide), reveal: revealOf(slide) });

  function closePanels(except) {
    for (const panel of all(".panel[open]").filter((panel) => !panel.contains(except))) {
      if (panel.contains(document.activeElement)) one(".stage").focus();
      panel.open = false;
      host.closed?.(panel);
    }
  }

  // After a question or a blank screen, one press comes back to the same place.
  function turn(by) {
    const away = blank || one(".questions[open]");
    blank = false;
    closePanels();
    host.turning?.();
    if (!away) goTo(beyond(by));
    show(place);
  }

  function tool(name) {
    if (name === "b" || name === ".") blank = !blank;
    else if (name === "n") presenter.open();
    else if (name === "f")
      (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.()
      )?.catch(() => {});
    else if (name === "home") goTo(one(".slides .slide"));
    else if (name === "end") goTo(all(".slides .slide").pop());
    else if (name === "print") setTimeout(print);
    else return false;
    closePanels();
    show(place);
    return true;
  }

  // Whether the key is one of the talk's.
  function key(name) {
    if (name === "Escape") {
      blank = false;
      closePanels();
      show(place);
    } else if (TURNS[name]) turn(TURNS[name]);
    else return tool(name.toLowerCase());
    return true;
  }

  function keyPressed(event) {
    const { target, key: name = "" } = event;
    if (!one(".stage") || event.ctrlKey || event.metaKey || event.altKey) return;
    const clicker = ["PageDown", "PageUp", "Escape"].includes(name);
    if (target.matches?.("[data-tally]")) {
      if (name === "Enter")
        (
          all(".stage [data-tally]").find((box) => box !== target && !box.value) ?? one(".stage")
        ).focus();
      if (!clicker && !name.startsWith("Arrow")) return;
    } else if (target.matches?.("input, textarea, select") && !clicker) return;
    else if (name === " " && target.matches?.("button, summary")) return;
    if (!key(name)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function clicked({ target }) {
    if (!one(".stage")) return;
    const {
      turn: by,
      jump,
      tool: name,
      call,
      edit,
    } = target.closest?.(".deck button")?.dataset ?? {};
    if (by || blank) turn(+by);
    else if (name) tool(name);
    else if (call || edit)
      change({ calls: tapped(current(), place.calls, call ?? edit), reveal: "0" });
    else if (jump) {
      closePanels();
      host.turning?.();
      goTo(one(`[data-step="${jump}"] .slide`));
    } else if (target.closest?.(".deck")) closePanels(target.closest(".tools") ? null : target);
  }

  function typed({ target }) {
    const { tally, most } = target.dataset;
    if (!tally) return;
    const text = target.value.trim();
    const sound = /^\d*$/.test(text) && +text <= +most;
    if (sound) refused.delete(tally);
    else refused.set(tally, target.value);
    change({ [tally]: String(sound ? +text : 0) });
  }

  const presenter = startPresenter(key, () => {
    if (!one(".stage")) return null;
    const [slide, next, steps] = [current(), beyond(1), all("[data-step]")];
    const [step, copy] = [
      slide.parentNode,
      (source) => fill(source.cloneNode(true), source).outerHTML,
    ];
    const before = steps.slice(0, steps.indexOf(step));
    const minutes = (some) => some.reduce((sum, { dataset }) => sum + +dataset.minutes, 0);
    return {
      now: copy(slide),
      next: next ? copy(next) : "",
      heading: `Step ${before.length + 1} of ${steps.length}${blank ? ": the screen is blank" : ""}`,
      notes: [...step.children].map(({ dataset }) => dataset.note),
      reveal: +revealOf(slide),
      plan: [minutes(before), minutes([...before, step]), minutes(steps)],
    };
  });

  addEventListener("keydown", keyPressed, true);
  addEventListener("click", clicked);
  addEventListener("input", typed);
  addEventListener("beforeprint", () =>
    all(".slides .slide:last-child").forEach((slide) => fill(slide, slide)),
  );
  return { show, keep };
}
