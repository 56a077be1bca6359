// Choosing the items behind a figure: by outcome, by search, and for several models or conditions at once.

const PAGE = 20;
const byId = (id) => document.getElementById(id);
const counted = (number) => number.toLocaleString("en");
const loaded = new Map();
let view;

// A task's data is parsed when it is first needed, so a large page opens at once.
function load(task) {
  if (!loaded.has(task)) {
    const holder = [...document.querySelectorAll("[data-items]")].find((script) => script.dataset.items === task);
    loaded.set(task, JSON.parse(holder.textContent));
  }
  return loaded.get(task);
}

// `post/family=direct` is the rows' condition `post`, and a slice. A figure that spans conditions has none.
function rowConditionOf(data, condition) {
  const fitting = data.conditions.filter((name) => name !== "all" && (condition === name || condition?.startsWith(`${name}/`)));
  return fitting.sort((a, b) => b.length - a.length)[0] ?? null;
}

function side(model, condition, rowCondition) {
  const figure = view.data.figures.find((f) => f.model === model && f.condition === condition && f.metric === view.metric);
  const values = figure?.units && new Map(figure.units.flatMap(([value, places]) => places.map((place) => [place, value])));
  return figure && { model, rowCondition, figure, values };
}

// The chosen figure for each chosen model and condition. The one that was clicked comes first.
function sides() {
  const own = rowConditionOf(view.data, view.condition);
  const found = view.models.flatMap((model) =>
    own === null
      ? [view.condition, ...view.others].map((condition, at) => side(model, condition, at ? condition : null))
      : view.conditions.map((name) => side(model, name + view.condition.slice(own.length), name)),
  );
  const clicked = (one) => one.model === view.model && one.figure.condition === view.condition;
  return found.filter(Boolean).sort((a, b) => clicked(b) - clicked(a));
}

// Of items with one value, those with the larger share of unsupported claims come first.
function worstFirst(places) {
  const { values, figure } = view.sides[0] ?? {};
  if (!values || !figure.better) return places;
  const sign = figure.better === "higher" ? 1 : -1;
  const ranks = places.map((place) => {
    const claims = shownRows(view, view.data.items[place]).flatMap(claimsOf);
    const share = claims.filter((claim) => claim.supported === false).length / (claims.length || 1);
    return [values.has(place) ? sign * values.get(place) : Number.MAX_VALUE, -share];
  });
  return places.sort((a, b) => ranks[a][0] - ranks[b][0] || ranks[a][1] - ranks[b][1]);
}

function outcomes() {
  const { items } = view.data;
  const values = view.sides[0]?.values;
  const rows = (place) => shownRows(view, items[place]);
  const found = [];
  if (values) {
    const named = (words, test) => [`${view.metric} ${words}`, (place) => values.has(place) && test(values.get(place))];
    found.push(
      ["In this figure", (place) => values.has(place)],
      named("is 1", (value) => value === 1),
      named("is 0", (value) => value === 0),
      named("is between 0 and 1", (value) => value > 0 && value < 1),
      named("is above 1", (value) => value > 1),
      named("is below 0", (value) => value < 0),
      ["Not in this figure", (place) => !values.has(place)],
    );
  }
  found.push(["All items", (place) => Boolean(values) || !items[place].rows || rows(place).length > 0]);
  if (!values) {
    const flags = new Set(items.flatMap((item, place) => rows(place).flatMap((row) => Object.keys(row.values ?? {}))));
    for (const name of flags) {
      for (const value of [1, 0]) {
        found.push([`${name} is ${value}`, (place) => rows(place).some((row) => row.values?.[name] === value)]);
      }
    }
  }
  if (view.sides.length > 1) {
    const distinct = (place) => new Set(view.sides.map((one) => one.values?.get(place)).filter((v) => v !== undefined));
    found.push([`${view.metric} differs between the sides`, (place) => distinct(place).size > 1]);
  }
  for (const status of new Set(items.flatMap((item) => (item.rows ?? []).map((row) => row.status)).filter(Boolean))) {
    found.push([`A reply is ${status}`, (place) => rows(place).some((row) => row.status === status)]);
  }
  const places = worstFirst(items.map((item, place) => place));
  return found.map(([name, test]) => [name, places.filter(test)]).filter(([, some], at) => some.length || !at);
}

function estimateLine({ figure }) {
  const [value, low, high, n] = figure.estimate;
  const interval = low === null || high === null ? "" : `95% interval ${low.toFixed(3)} to ${high.toFixed(3)}, `;
  const rest = value === null ? figure.reason : `${interval}n = ${counted(n)}${figure.better && `; ${figure.better} is better`}`;
  const shown = element("b", "", value === null ? "no value" : value.toFixed(3));
  return element("p", "", `${figure.model} · ${figure.condition}: `, shown, " ", element("small", "", rest));
}

function notices() {
  const { items, total, task } = view.data;
  const withText = items.filter((item) => item.rows).length;
  const [first] = view.sides;
  const rest = `Answered items and those with a fault were kept first; all are in samples/MODEL/${task}.jsonl.`;
  return [
    items.length < total && `This page holds ${counted(items.length)} of ${counted(total)} items, and the counts below are of those. ${rest}`,
    withText < items.length && `This page has the text of ${counted(withText)} of ${counted(total)} items, and searches only that. ${rest}`,
    first && !first.values && first.figure.estimate[0] !== null &&
      "This figure has no value for each item, so all the items of the chosen conditions are listed, whether or not it counts them.",
  ].filter(Boolean).map((text) => element("p", "warning", text));
}

function checkboxes(id, names, chosen) {
  const set = byId(id);
  set.hidden = names.length < 2;
  set.replaceChildren(set.firstElementChild);
  for (const name of names) {
    const input = Object.assign(element("input"), { type: "checkbox", value: name, checked: chosen.includes(name) });
    set.append(element("label", "", input, ` ${name}`));
  }
}

function chooseSides() {
  const checked = (id) => [...byId(id).querySelectorAll(":checked")].map((input) => input.value);
  Object.assign(view, { models: checked("models"), conditions: checked("conditions") });
  view.sides = view.metric ? sides() : [];
  view.outcomes = new Map(outcomes());
  const before = byId("outcome").value;
  const options = [...view.outcomes].map(([name, places]) => new Option(`${name} (${counted(places.length)})`, name));
  byId("outcome").replaceChildren(...options);
  if (view.outcomes.has(before)) byId("outcome").value = before;
  byId("heading").textContent = [view.data.task, view.metric].filter(Boolean).join(": ");
  byId("estimates").replaceChildren(...view.sides.map(estimateLine));
  byId("detectors").textContent = new Map(view.data.about).get(view.metric) ?? "";
  byId("notices").replaceChildren(...notices());
  byId("label").hidden = !canBeLabelled(view);
  filter();
}

function filter() {
  const words = byId("search").value.trim();
  view.pattern = words && new RegExp(`(${words.replace(/[.*+?^$|()[\]{}\\]/g, "\\$&")})`, "i");
  view.found = view.outcomes.get(byId("outcome").value);
  if (words) {
    const has = (text) => view.pattern.test(text);
    const hits = view.data.lines.map(has);
    const inRow = (row) =>
      [row.question, row.reply, row.reasoning, ...(row.messages ?? []).map(([, lines]) => lines)].some((lines) =>
        lines?.some((line) => hits[line]),
      ) || (row.details?.pairs ?? []).some(([, value]) => [...leaves(value)].some(has));
    const inItem = (item) => has(item.id) || shownRows(view, item).some(inRow);
    view.found = view.found.filter((place) => inItem(view.data.items[place]));
  }
  byId("items").replaceChildren();
  showMore();
}

function showMore() {
  const list = byId("items");
  const from = list.childElementCount;
  list.append(...view.found.slice(from, from + PAGE).map((place) => card(view, place)));
  byId("count").textContent = `Showing ${counted(list.childElementCount)} of ${counted(view.found.length)} matching items`;
  byId("more").hidden = list.childElementCount === view.found.length;
}

// `conditions` are the figures' own; the first is the one whose items are listed.
function show(task, models, conditions, metric) {
  const data = load(task);
  const [condition, ...others] = new Set(conditions);
  view = { data, model: models[0], condition, others, metric };
  const figures = new Map(data.figures.map((f) => [JSON.stringify([f.condition, f.metric]), `${f.condition}: ${f.metric}`]));
  byId("figure").replaceChildren(new Option("None", "[]"), ...[...figures].map(([value, name]) => new Option(name, value)));
  byId("figure").value = JSON.stringify(metric ? [condition, metric] : []);
  const own = conditions.map((name) => rowConditionOf(data, name));
  checkboxes("models", data.models.filter((name) => !name.startsWith("baseline:") || models.includes(name)), models);
  checkboxes("conditions", data.conditions, own.includes(null) ? data.conditions : own);
  byId("outcome").replaceChildren();
  chooseSides();
}

function start() {
  document.addEventListener("click", (event) => {
    const { figures, task } = event.target.closest("[data-figures], [data-task]")?.dataset ?? {};
    if (!figures && !task) return;
    const keys = figures ? JSON.parse(figures) : [[load(task).models[0], task]];
    byId("search").value = "";
    show(keys[0][1], keys.map((key) => key[0]), keys.map((key) => key[2]), keys[0][3]);
    byId("browser").showModal();
    byId("browser").scrollTop = 0;
  });
  byId("figure").addEventListener("change", () => {
    const [condition, metric] = JSON.parse(byId("figure").value);
    show(view.data.task, view.models.length ? view.models : [view.model], [condition], metric);
  });
  for (const id of ["models", "conditions"]) byId(id).addEventListener("change", chooseSides);
  byId("outcome").addEventListener("change", filter);
  let typing;
  byId("search").addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(filter, 150);
  });
  byId("label").addEventListener("click", () => startLabelling(view));
  byId("more").addEventListener("click", showMore);
  byId("close").addEventListener("click", () => byId("browser").close());
  for (const link of document.querySelectorAll("nav a")) {
    link.addEventListener("click", () => document.querySelector(`${link.hash} > details`)?.setAttribute("open", ""));
  }
}

document.addEventListener("DOMContentLoaded", start);
