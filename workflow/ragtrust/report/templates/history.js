// Views have addresses, such as `#items?task=privacy&metric=score&of=all&model=a`. The address decides what is open.
// An entry's state has its depth: how many steps back the report's own page lies.

const PREFIX = "#items?";
// Browsers keep 50 entries, and Close must be able to go back past all of a view's.
const DEEPEST = 30;
let depth = 0;
// Going back takes a moment, in which a second step would overshoot.
let isLeaving = false;
let waiting;

const addressOf = (asked) => `${PREFIX}${asked}`;

function askedNow() {
  const asked = location.hash.startsWith(PREFIX) && new URLSearchParams(location.hash.slice(PREFIX.length));
  return asked && load(asked.get("task")) ? asked : null;
}

// A change is a value, a list of them, or null for none.
function changed(asked, changes) {
  const made = new URLSearchParams(asked);
  for (const [name, values] of Object.entries(changes)) {
    made.delete(name);
    for (const value of [values ?? []].flat()) made.append(name, value);
  }
  return made;
}

function link(asked, ...children) {
  return Object.assign(element("a", "", ...children), { href: addressOf(asked) });
}

function go(asked) {
  if (isLeaving) waiting = asked;
  else {
    if (depth < DEEPEST || asked.has("label")) history.pushState({ depth: depth + 1 }, "", addressOf(asked));
    else amend(asked);
    follow();
  }
}

function amend(asked) {
  history.replaceState({ depth }, "", addressOf(asked));
}

function leave() {
  if (isLeaving || !depth) return;
  isLeaving = true;
  byId("browser").close();
  history.go(-depth);
}

function follow() {
  const asked = askedNow();
  const before = byId("browser").open && view.asked;
  // An address that was typed has no state yet.
  depth = asked ? history.state?.depth ?? depth + 1 : 0;
  isLeaving = false;
  if (asked) {
    amend(asked);
    show(asked);
    if (!before || before.get("item") !== asked.get("item")) byId("browser").scrollTop = 0;
  } else {
    byId("browser").close();
    unfoldTarget();
  }
  if (asked?.has("label") && canBeLabelled(view)) startLabelling(view);
  else byId("labels").close();
  const next = waiting;
  waiting = null;
  if (next) go(next);
}

function unfoldTarget(target = byId(location.hash.slice(1))) {
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.querySelector(":scope > details:first-child")?.setAttribute("open", "");
}

document.addEventListener("DOMContentLoaded", () => {
  // Who arrives at a view gets the report under it, so that Back leads there.
  const asked = askedNow();
  if (asked && !history.state?.depth) {
    history.replaceState(null, "", location.href.split("#")[0]);
    go(asked);
  } else follow();
  addEventListener("popstate", follow);
  document.addEventListener("click", (event) => {
    const hash = event.target.closest("a[href^='#']")?.hash;
    if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!hash.startsWith(PREFIX)) return unfoldTarget(byId(hash.slice(1)));
    event.preventDefault();
    go(new URLSearchParams(hash.slice(PREFIX.length)));
  });
  // Escape closes a dialog by itself, and the address follows.
  byId("browser").addEventListener("cancel", leave);
  byId("browser").addEventListener("close", () => byId("browser").open || leave());
  byId("labels").addEventListener("close", () => {
    if (isLeaving || byId("labels").open || !askedNow()?.has("label")) return;
    isLeaving = depth > 1;
    if (isLeaving) history.back();
    else amend((view.asked = changed(view.asked, { label: null })));
  });
});
