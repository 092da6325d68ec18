// Keeps the reader's place across a redraw: how far they have scrolled, and what has the focus.
import { nameOf, root } from "./root.js";

const CONTROLS = "button:not([aria-disabled]), a[href], summary, input, select, textarea";
const scrolled = new Map(); // by address, for Back and Forward
let address;
let isReturning = false;
let spotlit; // the last value of `data-show`

function bringIntoView(element) {
  element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "nearest" });
}

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function focusOn(element) {
  if (!element.matches(CONTROLS)) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

const isShown = (element) =>
  element.getClientRects().length && !element.closest("details:not([open]) > :not(summary)");

// The control of the same name, or else the first in what is left of its surroundings.
function successor({ name, surroundings }) {
  for (const around of surroundings.filter((element) => element.isConnected)) {
    const controls = [...around.querySelectorAll(CONTROLS)].filter(isShown);
    if (controls.length) return controls.find((each) => nameOf(each) === name) ?? controls[0];
  }
  return null;
}

// Where the reader is, before a redraw.
export function notePlace() {
  if (address && !isReturning) scrolled.set(address, scrollY);
  const focused = root.querySelector(":focus-visible");
  const surroundings = [];
  for (let around = focused; root.contains(around); around = around.parentNode)
    surroundings.push(around);
  return {
    page: root.querySelector("main"),
    focused,
    name: focused && nameOf(focused),
    surroundings,
  };
}

// What the press has brought, if that is news: a complaint, or a part marked `data-show`.
function result(press) {
  const shown = root.querySelector("form [data-show]") ?? root.querySelector("[data-show]");
  const isNews = shown?.dataset.show !== spotlit || (press.form && !press.passing);
  spotlit = shown?.dataset.show;
  return isNews ? shown : null;
}

// Shows what a link from outside points to, unless the reader has moved on.
export function showFirstResult() {
  const shown = result({});
  if (shown && !scrollY) bringIntoView(shown);
}

// Puts the reader back after a redraw, or takes them to what is new.
export function keepPlace(before, screen, press) {
  const page = root.querySelector("main");
  const shown = result(press);
  const hasTurned = before.page && page !== before.page;
  if (isReturning) scrollTo(0, scrolled.get(screen.address) ?? 0);
  else if (hasTurned) scrollTo(0, 0);
  if (shown && !isReturning) bringIntoView(shown);
  if (before.focused && press.id)
    keepFocus(before, hasTurned ? (shown ?? page?.querySelector("h1")) : shown, hasTurned);
  address = screen.address;
  isReturning = false;
}

function keepFocus(before, news, hasTurned) {
  const isKept = before.focused.isConnected && isShown(before.focused) && !hasTurned;
  if (isKept && (!news || isInView(before.focused))) return;
  const target = news ?? successor(before);
  if (!target) return;
  focusOn(target);
  if (!isInView(target)) bringIntoView(target);
}

// A browser would restore the scroll before the page has come back. After a reload it can.
addEventListener("pagehide", () => {
  history.scrollRestoration = "auto";
});
addEventListener("bridgeviz:drawn", () => {
  if (address && history.scrollRestoration === "auto") history.scrollRestoration = "manual";
});
addEventListener("popstate", ({ isTrusted }) => {
  if (isTrusted && !isReturning) scrolled.set(address, scrollY);
  isReturning ||= isTrusted;
});
root.addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentNode;
  if (fold?.matches(".fold:not(.drop, [open])")) requestAnimationFrame(() => bringIntoView(fold));
});
