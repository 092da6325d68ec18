// Sends presses to the server, one at a time and in order, until each is answered.
import { root } from "./root.js";
import { sayDelay } from "./status.js";
import { addressNow, areSame, guardHistory } from "./streamlit.js";

const PATIENCE = 4000; // ms before the server is reminded of a press
const REST = 300; // ms before a passing address goes into the history
const OVERTAKING = 1000; // ms for which a stale screen may yet be followed by the right one
const LONGEST_READING = 20; // reminders, for a file
const MOST_ENTRIES = 30; // into the history in ten seconds: Safari throws at 100

const queue = []; // each `make` gives its press when its turn comes, or nothing
let send; // once the server has been heard from
let shown; // the last screen
let sent; // the entry that awaits its answer, with its `press`
let returningTo; // the address that Back or Forward asked for, until it is shown
let timer;
let entered = []; // when addresses went into the history
let isPassing = false; // the address on show has yet to go there
let isHeld = false; // a slider is being dragged

export function connect(sender) {
  send = sender;
  carryOn();
}

// Queues a press. Of those from one slider or list, only the latest is kept.
export function press(make, control) {
  if (control && queue.at(-1)?.control === control) queue.pop();
  queue.push({ make, control });
  carryOn();
}

// Asks for the page again, as it stands.
export const refresh = () => press(() => ({}), root);

export const isBusy = () => [sent, ...queue].some((entry) => entry && entry.control !== root);
export const isChanging = (control) =>
  (isHeld && control.type === "range") ||
  [sent, ...queue].some((entry) => entry?.control === control);

export function hold(isDown) {
  if (isHeld === isDown) return;
  isHeld = isDown;
  carryOn();
}

export function carryOn() {
  if (shown && send && !sent) {
    clearTimeout(timer);
    while (queue.length && !sent) start(queue.shift());
    if (!sent && isPassing && !isHeld) timer = setTimeout(refresh, REST);
    else if (!sent && shown.pause) timer = setTimeout(refresh, 1000 * shown.pause);
  }
  root.classList.toggle("busy", isBusy() || isPassing);
  sayDelay(delay());
}

function start({ make, control }) {
  const press = make();
  if (!press) return;
  entered = entered.filter((then) => Date.now() - then < 10_000);
  const isFlood = entered.length >= MOST_ENTRIES && control !== root;
  press.passing = !press.go && (isHeld || isFlood || control?.type === "range");
  if (!press.passing && control !== root) entered.push(Date.now());
  const lazy = [...root.querySelectorAll("[open] [data-lazy]")];
  press.inView = press.go ? [] : lazy.map((part) => part.dataset.lazy);
  press.at = returningTo ?? shown.address;
  press.id = Math.random();
  sent = { press, control, reminders: 0 };
  send(press);
  timer = setTimeout(remind, PATIENCE);
}

function remind() {
  sent.reminders += 1;
  send({ reminds: sent.press.id, at: sent.press.at, passing: sent.press.passing });
  timer = setTimeout(remind, PATIENCE);
  sayDelay(delay());
}

function delay() {
  if (!shown) return isBusy() ? "Getting ready. What you pressed is kept." : "";
  if (sent?.press.hasFile && sent.reminders < LONGEST_READING) return "Reading the file…";
  if (!sent?.reminders) return "";
  return `The server is not answering.${isBusy() ? " What you pressed is kept until it does." : ""}`;
}

// The press that a screen answers, or an empty one if none was waiting. Nothing, if it is stale.
export function answered(screen) {
  if (screen.run === shown?.run) return null;
  if (sent && screen.answers !== sent.press.id) {
    if (screen.asked === sent.press.id) send(sent.press); // it never arrived
    return null;
  }
  // A screen that was on its way when Back was pressed may come before Back's own, or after it.
  const wanted = returningTo ?? (screen.answers && shown?.address);
  if (!sent && wanted && !areSame(screen.address, wanted)) {
    clearTimeout(timer);
    timer = setTimeout(() => press(() => ({ go: wanted })), OVERTAKING);
    return null;
  }
  const cause = sent?.press ?? { passing: isPassing };
  shown = screen;
  sent = null;
  returningTo = null;
  isPassing = cause.passing;
  return cause;
}

addEventListener("popstate", ({ isTrusted }) => {
  if (!isTrusted) return;
  clearTimeout(timer);
  queue.length = 0;
  sent = null;
  isPassing = false;
  returningTo = addressNow();
});
guardHistory(() => returningTo);
// For the scripts that import nothing.
addEventListener("bridgeviz:press", ({ detail: make }) => press(make));
