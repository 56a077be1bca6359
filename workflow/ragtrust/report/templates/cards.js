// Drawing one item. Text only ever enters the page as text nodes, so none of it is read as markup.

const LONG_DETAIL = 240;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

function formatted(value) {
  return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(3)));
}

function textOf(view, lines = []) {
  return lines.map((line) => view.data.lines[line]).join("\n");
}

// Every string and number in a row's details.
function* leaves(value) {
  if (value === null || value === undefined) return;
  if (typeof value !== "object") yield String(value);
  else for (const inner of value.pairs ?? value) yield* leaves(inner);
}

function marked(view, text) {
  if (!view.pattern) return [text];
  return text.split(view.pattern).map((part, at) => (at % 2 ? element("mark", "", part) : part));
}

// Its content is drawn when it is first opened, which is at once if the search found something in it.
function fold(view, title, texts, draw) {
  const made = element("details", "", element("summary", "", title));
  const fill = () => made.childElementCount === 1 && made.append(element("div", "", draw()));
  made.addEventListener("toggle", fill);
  if (view.pattern && texts.some((text) => view.pattern.test(text))) {
    made.open = true;
    fill();
  }
  return made;
}

function box(view, text, className = "") {
  return element("div", `text box ${className}`, marked(view, text));
}

function detail(view, value) {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(6)));
  if (typeof value === "string") return element("span", "text", marked(view, value));
  if (value.pairs) return element("div", "", value.pairs.map(([name, inner]) => pair(view, name, inner, false)));
  if (!value.length) return "none";
  if (value.every((inner) => typeof inner === "number")) return value.map((inner) => detail(view, inner)).join(", ");
  return element("ol", "", value.map((inner) => element("li", "", detail(view, inner))));
}

function pair(view, name, value, mayFold) {
  const texts = [...leaves(value)];
  if (mayFold && texts.join("").length > LONG_DETAIL) {
    return fold(view, Array.isArray(value) ? `${name} (${value.length})` : name, texts, () => detail(view, value));
  }
  return element("div", "pair", element("span", "name", marked(view, name), ": "), detail(view, value));
}

function chip(name, value, figure, chosen) {
  const good = { higher: 1, lower: 0 }[figure?.bounded && figure.better];
  const tone = good === undefined || (value !== 0 && value !== 1) ? "" : value === good ? "good" : "bad";
  return element("span", `chip ${tone} ${chosen ? "chosen" : ""}`, `${name} ${formatted(value)}`);
}

// The item's value in the chosen figure, then its other values.
function chips(view, place, model, condition, values = {}) {
  const side = view.sides.find((one) => one.model === model && one.rowCondition === condition);
  const own = side?.values?.get(place) ?? (side && !side.values ? values[view.metric] : undefined);
  const others = Object.entries(values).filter(([name]) => own === undefined || name !== view.metric);
  const figureOf = (name) => view.data.figures.find((f) => f.metric === name && f.condition === (condition ?? "all"));
  return [
    own !== undefined && chip(view.metric, own, side.figure, true),
    ...others.map(([name, value]) => chip(name, value, figureOf(name))),
  ].filter(Boolean);
}

function claimsOf(row) {
  const [, claims] = (row.details?.pairs ?? []).find(([name]) => name === "claims") ?? [];
  const found = Array.isArray(claims) ? claims.map((claim) => Object.fromEntries(claim?.pairs ?? [])) : [];
  return found.every((claim) => "claim" in claim && "supported" in claim) ? found : [];
}

function claimLine(view, { claim, supported, passage, evidence, cited, reason }) {
  const [tone, verdict] = supported === null ? ["status", "unsure"] : supported ? ["good", "supported"] : ["bad", "unsupported"];
  const found = passage ? `${supported ? "Passage" : "Nearest, passage"} ${passage}: ` : "No passage comes near.";
  return element(
    "div",
    "claim",
    element("div", "text", element("span", `chip ${tone}`, verdict), marked(view, claim)),
    element(
      "div",
      "text",
      element("small", "", cited ? `Cites ${cited.join(", ") || "nothing"}.` : found),
      evidence && marked(view, evidence),
      supported !== true && reason && element("div", "note", reason),
    ),
  );
}

function rowSide(view, place, row, title) {
  const [question, reply, reasoning] = [row.question, row.reply, row.reasoning].map((lines) => textOf(view, lines));
  const passages = (row.passages ?? []).map((lines) => textOf(view, lines));
  const messages = (row.messages ?? []).map(([role, lines]) => [role, textOf(view, lines)]);
  const seen = view.pattern && [question, ...passages].some((text) => view.pattern.test(text));
  const claims = claimsOf(row);
  const prompt = () => messages.flatMap(([role, text]) => [element("small", "", role), box(view, text)]);
  return element(
    "div",
    "side",
    element("h4", "", `${row.model} · ${row.condition} `, row.status && element("span", "chip status", row.status)),
    question !== title && element("div", "text note", marked(view, question)),
    reply && box(view, reply, "reply"),
    element("div", "", chips(view, place, row.model, row.condition, row.values)),
    claims.map((claim) => claimLine(view, claim)),
    (row.details?.pairs ?? []).filter(([name]) => name !== "claims" || !claims.length).map(([name, value]) => pair(view, name, value, true)),
    reasoning && fold(view, "Reasoning", [reasoning], () => box(view, reasoning)),
    passages.length && fold(view, `Passages (${passages.length})`, passages, () => passages.map((p, at) => [element("small", "", String(at + 1)), box(view, p)]).flat()),
    messages.length && fold(view, "Prompt", seen ? [] : messages.map(([, text]) => text), prompt),
  );
}

function shownRows(view, item) {
  return (item.rows ?? []).filter((row) => view.models.includes(row.model) && view.conditions.includes(row.condition));
}

function card(view, place) {
  const item = view.data.items[place];
  const rows = shownRows(view, item);
  const title = textOf(view, [...rows, ...(item.rows ?? [])].find((row) => row.question)?.question);
  const made = element(
    "article",
    "",
    element("h3", "", element("span", "text", marked(view, title)), " ", element("small", "", "item ", marked(view, item.id))),
  );
  const summary = (name, found) => found.length && element("div", "", element("small", "", `${name} `), found);
  const wholes = view.models.map((model) => summary(model, chips(view, place, model, null, item.whole?.[model])));
  const rowless = view.sides
    .filter((side) => side.rowCondition !== null)
    .filter((side) => !rows.some((row) => row.model === side.model && row.condition === side.rowCondition))
    .map((side) => summary(`${side.model} · ${side.rowCondition}`, chips(view, place, side.model, side.rowCondition)));
  made.append(element("div", "sides", wholes, rowless));

  // Several models stand next to each other under each condition; one model's conditions do so themselves.
  const groups = view.models.length > 1 ? view.conditions.map((name) => rows.filter((row) => row.condition === name)) : [rows];
  for (const group of groups.filter((some) => some.length)) {
    made.append(element("div", "sides", group.map((row) => rowSide(view, place, row, title))));
  }
  if (!item.rows) made.append(element("p", "note", `Its text is not in this page. See samples/MODEL/${view.data.task}.jsonl.`));
  else if (!rows.length) made.append(element("p", "note", "No reply is kept for the chosen models and conditions."));
  return made;
}
