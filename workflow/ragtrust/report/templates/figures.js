// A task's figures: their names, their scale, and which items each is over.

const DASH = "–";
const loaded = new Map();
const counted = (number) => number.toLocaleString("en");

// A task's data is parsed when it is first needed, so a large page opens at once.
function load(task) {
  const holder = [...document.querySelectorAll("[data-items]")].find((script) => script.dataset.items === task);
  if (holder && !loaded.has(task)) {
    const data = JSON.parse(holder.textContent);
    for (const item of data.items) item.rows &&= item.rows.map((row) => ({ ...item.prompts[row.prompt], ...row }));
    loaded.set(task, data);
  }
  return loaded.get(task);
}

function aboutOf(data, metric, condition) {
  const named = data.about.filter((one) => one.metric === metric);
  return named.find((one) => one.condition === condition) ?? named[0] ?? { label: metric, meaning: "", errors: "" };
}

// Metrics that share a label, as each signal's AUROC does, go by their names too.
function nameOf(data, { label, metric }) {
  return data.about.some((one) => one.label === label && one.metric !== metric) ? `${label}, ${metric}` : label;
}

// `post/family=direct` is the rows' condition `post`, and a slice. A figure that spans conditions has none.
function rowConditionOf(data, condition) {
  const fitting = data.conditions.filter((name) => name !== "all" && (condition === name || condition?.startsWith(`${name}/`)));
  return fitting.sort((a, b) => b.length - a.length)[0] ?? null;
}

function side(data, model, condition, metric, rowCondition) {
  const named = data.figures.filter((f) => f.model === model && f.condition === condition && f.metric === metric);
  // Slices that are named by addresses are alike once masked.
  if (named.length > 1) return { model, rowCondition, figure: { ...named[0], scales: {}, reviewable: false }, isAmbiguous: true };
  const [figure] = named;
  const values = figure?.units && new Map(figure.units.flatMap(([value, places]) => places.map((place) => [place, value])));
  return figure && { model, rowCondition, figure, values };
}

// The chosen figure for each chosen model and condition. The one that was clicked comes first.
function sides({ data, models, conditions, condition, others, metric }) {
  const own = rowConditionOf(data, condition);
  const found = models.flatMap((model) =>
    own === null
      ? [condition, ...others].map((name, at) => side(data, model, name, metric, at ? name : null))
      : conditions.map((name) => side(data, model, name + condition.slice(own.length), metric, name)),
  );
  const clicked = (one) => one.model === models[0] && one.figure.condition === condition;
  return found.filter(Boolean).sort((a, b) => clicked(b) - clicked(a));
}

// The tables' cells that show a metric, each with its figure's model, task, condition and metric.
function cellsOf(task, metric) {
  const cells = [...document.querySelectorAll("td [data-figures]")].map((button) => [button, JSON.parse(button.dataset.figures)[0]]);
  return cells.filter(([, key]) => key[1] === task && key[3] === metric);
}

const printedIn = (button) => button.querySelector("span")?.textContent.trim();

// A table is free to choose its scale, so its own text tells which it chose.
function scaleIn([button, [model, task, condition, metric]]) {
  const scales = side(load(task), model, condition, metric)?.figure.scales ?? {};
  return Object.keys(scales).find((name) => scales[name][0] === printedIn(button));
}

function usualScale(task, metric) {
  for (const cell of cellsOf(task, metric)) if (scaleIn(cell)) return scaleIn(cell);
}

function scaleOf(view, figure) {
  return Object.hasOwn(figure.scales, view.scale) ? view.scale : Object.keys(figure.scales)[0];
}

// An item's value, on the scale of its figure.
function valueText(view, { kind, metric }, value, figure) {
  if (kind === "rate" && !metric.endsWith("score") && (value === 0 || value === 1)) return value ? "yes" : "no";
  const scale = figure && scaleOf(view, figure);
  return scale === "percent" ? (100 * value).toFixed(1) : scale === "plain" ? value.toFixed(3) : formatted(value);
}

function estimateLine(view, { figure, isAmbiguous }) {
  const scale = scaleOf(view, figure);
  const [value, interval] = figure.scales[scale] ?? [DASH];
  const parts = scale
    ? [scale === "percent" && (view.about.isShare && view.about.kind !== "statistic" ? "out of 100" : "times 100"), interval && `95% interval ${interval}`, scale !== "count" || interval ? `n = ${counted(figure.n)}` : "", figure.corrected[scale]]
    : [!isAmbiguous && figure.reason];
  const name = figure.condition === "all" ? figure.model : `${figure.model} · ${figure.condition}`;
  return element("p", "", `${name}: `, element("b", "", value), " ", element("small", "", parts.filter(Boolean).join(", ")));
}

// Of items with one value, those with the larger share of unsupported claims come first.
function worstFirst(view, places) {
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

// By their names in an address: a label, and the items. The first is what a figure opens.
function outcomes(view) {
  const { items } = view.data;
  const { values, figure, isAmbiguous } = view.sides[0] ?? {};
  const listed = isAmbiguous ? [] : figure?.behind?.[1] ?? (figure && !values && !scaleOf(view, figure) ? [] : null);
  const inside = values ?? (listed && new Set(listed));
  const rows = (place) => shownRows(view, items[place]);
  const found = [];
  if (inside) found.push(["in", "In this metric", (place) => inside.has(place)]);
  if (values) {
    const named = (name, words, test) => [name, `${view.about.label}: ${words}`, (place) => values.has(place) && test(values.get(place))];
    const [none, full] = [0, 1].map((value) => valueText(view, view.about, value, figure));
    found.push(
      named("1", full, (value) => value === 1),
      named("0", none, (value) => value === 0),
      named("between", view.about.kind === "rate" ? "in part" : `between ${none} and ${full}`, (value) => value > 0 && value < 1),
      named("above", `above ${full}`, (value) => value > 1),
      named("below", `below ${none}`, (value) => value < 0),
    );
  }
  for (const [at, [cause, places]] of (figure?.unscored ?? []).entries()) {
    const unscored = new Set(places);
    found.push([`unscored${at || ""}`, `Unscored: ${cause}`, (place) => unscored.has(place)]);
  }
  if (inside) found.push(["out", "Not in this metric", (place) => !inside.has(place)]);
  found.push(["all", "All items", (place) => Boolean(inside) || !items[place].rows?.length || rows(place).length > 0]);
  if (!values) {
    const flags = new Set(items.flatMap((item, place) => rows(place).flatMap((row) => Object.keys(row.values ?? {}))));
    for (const name of flags) {
      const about = aboutOf(view.data, name);
      for (const value of [1, 0]) {
        const has = (place) => inside?.has(place) !== false && rows(place).some((row) => row.values?.[name] === value);
        found.push([`${name}=${value}`, `${about.label}: ${valueText(view, about, value)}`, has]);
      }
    }
  }
  if (view.sides.length > 1) {
    const distinct = (place) => new Set(view.sides.map((one) => one.values?.get(place)).filter((v) => v !== undefined));
    found.push(["differs", "Differs between the sides", (place) => distinct(place).size > 1]);
  }
  for (const status of new Set(items.flatMap((item) => (item.rows ?? []).map((row) => row.status)).filter(Boolean))) {
    found.push([`status=${status}`, `A reply is ${status}`, (place) => rows(place).some((row) => row.status === status)]);
  }
  const places = [...new Set([...(listed ?? []), ...worstFirst(view, items.map((item, place) => place))])];
  const each = found.map(([name, label, test]) => [name, { label, places: places.filter(test) }]);
  return new Map(each.filter(([, one], at) => one.places.length || !at));
}
