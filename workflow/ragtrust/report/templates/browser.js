// Showing the view that an address asks for: a figure's items, by outcome and search, for models and conditions.

const PAGE = 20;
const MOST_PRINTED = 500;
const MOST_SIDES = 6;
const MOST_BOXES_UNFOLDED = 12;
const byId = (id) => document.getElementById(id);
let view;

// Among many conditions, those such as `check/3` are steps towards another.
function mainConditions({ conditions }) {
  const main = conditions.filter((name) => !name.includes("/"));
  return conditions.length > MOST_SIDES && main.length ? main : conditions;
}

// What the report lacks of an address is named in `lacking`, and left out.
function viewOf(asked) {
  const data = load(asked.get("task"));
  const lacking = [];
  const known = (name, offered) => [...new Set(asked.getAll(name))].filter((one) => one && (offered.includes(one) || !lacking.push(`${name} “${one}”`)));
  const [metric] = known("metric", data.about.map((one) => one.metric));
  const offered = data.about.filter((one) => one.metric === metric).map((one) => one.condition);
  const [condition, ...others] = !metric ? [] : asked.has("of") ? known("of", offered) : offered.slice(0, 1);
  const own = [condition, ...others].map((name) => rowConditionOf(data, name));
  const made = {
    asked, data, lacking, condition, others,
    metric: condition && metric,
    about: condition && aboutOf(data, metric, condition),
    models: asked.has("model") ? known("model", data.models) : data.models.slice(0, 1),
    conditions: asked.has("condition") ? known("condition", data.conditions) : own.includes(null) ? mainConditions(data) : own,
    scale: asked.get("scale") ?? usualScale(data.task, metric),
  };
  made.sides = made.metric ? sides(made) : [];
  made.outcomes = outcomes(made);
  [made.outcome] = [...known("outcome", [...made.outcomes.keys()]), ...made.outcomes.keys()];
  if (asked.has("item")) made.items = known("item", data.items.map((item) => item.id));
  return made;
}

function notices() {
  const { items, total, task } = view.data;
  const withText = items.filter((item) => item.rows).length;
  const [first] = view.sides;
  const rest = `Answered items and those with a fault were kept first; all are in samples/MODEL/${task}.jsonl.`;
  const hasValue = first && scaleOf(view, first.figure);
  return [
    view.lacking.length && `This report has no ${view.lacking.join(" and no ")}. The address may be that of another run.`,
    items.length < total && `This page holds ${counted(items.length)} of ${counted(total)} items, and the counts below are of those. ${rest}`,
    withText < items.length && `This page has the text of ${counted(withText)} of ${counted(total)} items, and searches only that. ${rest}`,
    first?.isAmbiguous && "Several metrics have this name once addresses are masked, so its items cannot be told. Run with mask_emails=false to see them.",
    hasValue && !first.values && !first.figure.behind &&
      "Which items this metric is over is not known, so all those of the chosen conditions are listed, whether or not it counts them.",
  ].filter(Boolean).map((text) => element("p", "warning", text));
}

function checkboxes(id, names, chosen) {
  const set = byId(id);
  set.hidden = names.length < 2;
  // Boxes that stay keep the keyboard's focus.
  if (String([...set.elements].map((input) => input.value)) !== String(names)) {
    const box = (name) => element("label", "", Object.assign(element("input"), { type: "checkbox", value: name }), ` ${name}`);
    set.replaceChildren(set.firstElementChild, ...names.map(box));
  }
  for (const input of set.elements) input.checked = chosen.includes(input.value);
}

function controls() {
  const { data, metric, condition, models } = view;
  const option = (one) => new Option(nameOf(data, one) + (one.condition === "all" ? "" : ` (${one.condition})`), JSON.stringify([one.condition, one.metric]));
  byId("figure").replaceChildren(new Option("None", "[]"), ...data.about.map(option));
  byId("figure").value = JSON.stringify(metric ? [condition, metric] : []);
  byId("outcome").replaceChildren(...[...view.outcomes].map(([name, one]) => new Option(`${one.label} (${counted(one.places.length)})`, name)));
  byId("outcome").value = view.outcome;
  byId("search").value = view.asked.get("search") ?? "";
  checkboxes("models", data.models.filter((name) => !name.startsWith("baseline:") || models.includes(name)), models);
  checkboxes("conditions", data.conditions, view.conditions);
  byId("compare").hidden = byId("models").hidden && byId("conditions").hidden;
  byId("label").hidden = !canBeLabelled(view);
}

function show(asked) {
  view = viewOf(asked);
  const { data, about, sides: [first] } = view;
  const direction = first && (first.figure.better ? `${first.figure.better === "higher" ? "Higher" : "Lower"} is better.` : "Neither higher nor lower is better in itself.");
  controls();
  byId("heading").textContent = [data.task, about && nameOf(data, about)].filter(Boolean).join(": ");
  byId("meaning").textContent = [about?.meaning, direction].filter(Boolean).join(" ");
  byId("estimates").replaceChildren(...view.sides.map((one) => estimateLine(view, one)));
  byId("judges").textContent = about?.errors ?? "";
  byId("notices").replaceChildren(...notices());
  filter();
  if (!byId("browser").open) {
    byId("compare").open = innerWidth > 640 && byId("compare").querySelectorAll("input").length <= MOST_BOXES_UNFOLDED;
    byId("browser").showModal();
  }
}

function filter() {
  const { data, asked } = view;
  const words = (asked.get("search") ?? "").trim();
  view.pattern = words && new RegExp(`(${words.replace(/[.*+?^$|()[\]{}\\]/g, "\\$&")})`, "i");
  view.found = view.outcomes.get(view.outcome).places;
  if (view.items) view.found = view.items.map((id) => data.items.findIndex((item) => item.id === id));
  else if (words) {
    const has = (text) => view.pattern.test(text);
    const hits = data.lines.map(has);
    const inText = (lines) => lines?.some((line) => hits[line]);
    const inRow = (row) =>
      [row.question, row.reply, row.reasoning, row.why, ...(row.passages ?? []), ...row.messages.map(([, lines]) => lines)].some(inText) ||
      (row.details?.pairs ?? []).some(([, value]) => [...leaves(value)].some(has));
    const inItem = (item) =>
      has(item.id) || inText(item.question) || shownRows(view, item).some(inRow) || view.models.some((model) => inText(wholeWhy(view, item, model)?.[1]));
    view.found = view.found.filter((place) => inItem(data.items[place]));
  }
  const isEmpty = view.outcome === "in" && !view.outcomes.get("in").places.length && view.outcomes.has("all");
  const others = view.items ? link(changed(asked, { item: null }), "Show the other items") : isEmpty && link(changed(asked, { outcome: "all" }), "Show all items");
  const chosen = [view.outcomes.get(view.outcome).label, words && `holding “${words}”`].filter(Boolean).join(", ");
  const behind = view.outcome === "in" && view.sides[0].figure.behind?.[0];
  byId("which").replaceChildren(element("span", "", !view.items && [element("span", "printed", `${chosen}. `), behind && `${behind} `], others));
  byId("cards").replaceChildren();
  showUpTo(PAGE);
}

function showUpTo(count) {
  const list = byId("cards");
  while (list.childElementCount > count) list.lastChild.remove();
  list.append(...view.found.slice(list.childElementCount, count).map((place) => card(view, place)));
  byId("count").textContent = `Showing ${counted(list.childElementCount)} of ${counted(view.found.length)} matching items`;
  byId("more").hidden = list.childElementCount === view.found.length;
}

function askedBy(button) {
  const { figures, task, item } = button.dataset;
  if (!figures) return new URLSearchParams({ task });
  const keys = JSON.parse(figures);
  const [[, name, , metric]] = keys;
  const column = (at) => [...new Set(keys.map((key) => key[at]))];
  const scale = load(name) && scaleIn([button, keys[0]]);
  const isUnusual = scale && scale !== usualScale(name, metric);
  return changed([], { task: name, metric, of: column(2), model: column(0), item: item ?? null, scale: isUnusual ? scale : null });
}

document.addEventListener("DOMContentLoaded", () => {
  const choose = (changes) => go(changed(view.asked, { item: null, ...changes }));
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-figures], [data-task]");
    if (button) go(askedBy(button));
  });
  byId("figure").addEventListener("change", () => {
    const [of, metric] = JSON.parse(byId("figure").value);
    choose({ metric, of, condition: null, outcome: null, scale: null });
  });
  for (const name of ["model", "condition"]) {
    const set = byId(`${name}s`);
    set.addEventListener("change", () => {
      const ticked = [...set.querySelectorAll(":checked")].map((input) => input.value);
      // The model that was clicked stays first, since the outcomes are its own.
      const chosen = name === "model" ? [...new Set([...view.models.filter((one) => ticked.includes(one)), ...ticked])] : ticked;
      const asked = changed(view.asked, { [name]: chosen.length ? chosen : "" });
      go(asked.has("outcome") && !viewOf(asked).outcomes.has(view.outcome) ? changed(asked, { outcome: null }) : asked);
    });
  }
  byId("outcome").addEventListener("change", () => choose({ outcome: byId("outcome").value }));
  let typing;
  const search = () => {
    if (!byId("browser").open) return;
    view.asked = changed(view.asked, { search: byId("search").value || null, item: null });
    view.items = null;
    amend(view.asked);
    filter();
  };
  byId("search").addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(search, 150);
  });
  byId("label").addEventListener("click", () => go(changed(view.asked, { label: "1" })));
  byId("more").addEventListener("click", () => showUpTo(byId("cards").childElementCount + PAGE));
  byId("close").addEventListener("click", leave);

  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen = byId("cards").childElementCount;
    if (byId("browser").open) showUpTo(Math.max(onScreen, MOST_PRINTED));
  });
  addEventListener("afterprint", () => byId("browser").open && showUpTo(onScreen));
});
