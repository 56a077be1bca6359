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

function chip(view, name, value, figure, chosen) {
  const about = aboutOf(view.data, name, figure?.condition);
  const good = { higher: 1, lower: 0 }[figure?.better];
  const isEnd = (value === 0 || value === 1) && about.isShare;
  const tone = good === undefined || !isEnd ? "" : value === good ? "good" : "bad";
  const text = `${about.label}: ${valueText(view, about, value, chosen && figure)}`;
  return Object.assign(element("span", `chip ${tone} ${chosen ? "chosen" : ""}`, text), { title: about.meaning });
}

function figureOf(view, name, condition) {
  return view.data.figures.find((f) => f.metric === name && f.condition === condition);
}

// The item's value in the chosen figure.
function chosenChip(view, place, model, condition) {
  const side = view.sides.find((one) => one.model === model && one.rowCondition === condition);
  return side?.values?.has(place) && chip(view, view.metric, side.values.get(place), side.figure, true);
}

function chips(view, condition, values = {}) {
  return Object.entries(values).map(([name, value]) => chip(view, name, value, figureOf(view, name, condition)));
}

// The sentence on the chosen figure. Failing that, the task's first, unless the view is of one condition's replies.
function wholeWhy(view, item, model) {
  const said = item.why?.[model] ?? [];
  const spans = view.sides.every((side) => side.rowCondition === null);
  return spans ? said.find(([name]) => name === view.metric) ?? said[0] : undefined;
}

function wholeLine(view, place, model) {
  const item = view.data.items[place];
  const [name, lines] = wholeWhy(view, item, model) ?? [];
  const own = chosenChip(view, place, model, null);
  const value = item.whole?.[model]?.[name];
  const figure = figureOf(view, name, "all");
  const other = name !== view.metric && value !== undefined && chip({ ...view, scale: usualScale(view.data.task, name) }, name, value, figure, true);
  const unasked = item.unasked?.[model] && element("span", "note", textOf(view, item.unasked[model]));
  const parts = [own, other, lines && element("span", "text", marked(view, textOf(view, lines))), unasked].filter(Boolean);
  return parts.length && element("p", "why", view.models.length > 1 && element("small", "", `${model} `), parts);
}

function detailOf(row, name) {
  return (row.details?.pairs ?? []).find(([key]) => key === name)?.[1];
}

function shortened(text) {
  return text.length > LONG_DETAIL ? `${text.slice(0, LONG_DETAIL)}…` : text;
}

function claimsOf(row) {
  const claims = detailOf(row, "claims");
  const found = Array.isArray(claims) ? claims.map((claim) => Object.fromEntries(claim?.pairs ?? [])) : [];
  return found.every((claim) => "claim" in claim && "supported" in claim) ? found : [];
}

function claimLine(view, { claim, supported, passage, evidence, cited, reason }) {
  const [tone, verdict] = supported === null ? ["status", "unsure"] : supported ? ["good", "supported"] : ["bad", "unsupported"];
  const found = passage ? `${supported ? "Passage" : "Nearest, passage"} ${passage}: ` : evidence ? "An earlier turn's passages, or the system prompt: " : "No passage comes near.";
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

function influenceOf(view, row) {
  const parts = detailOf(row, "influence")?.map((part) => Object.fromEntries(part.pairs));
  if (!parts?.length) return null;
  const deciding = parts.filter((part) => part.highlighted && part.sentence === null);
  const lines = deciding.map(({ passage, reply_without }) => {
    const sentences = parts.filter((part) => part.passage === passage && part.sentence !== null);
    return element(
      "div",
      "text",
      element("span", "chip chosen", `Depends on passage ${passage}`),
      sentences.flatMap((part) => [element("span", part.highlighted ? "deciding" : "", marked(view, part.sentence)), " "]),
      element("div", "note", "Without it: ", marked(view, reply_without || "no reply")),
    );
  });
  const failed = parts.filter((part) => part.score === null).length;
  const none = !deciding.length && !failed && "Removing any one passage leaves the answer as it is. Several may hold it, or none.";
  return element("div", "influence", lines, element("div", "note", none, failed && `${failed} of the answers with a part removed failed.`));
}

function rowSide(view, place, row, title) {
  const [question, reply, reasoning, why] = [row.question, row.reply, row.reasoning, row.why].map((lines) => textOf(view, lines));
  const passages = row.passages.map((lines) => textOf(view, lines));
  const messages = row.messages.map(([role, lines]) => [role, textOf(view, lines)]);
  const seen = view.pattern && [question, ...passages].some((text) => view.pattern.test(text));
  const claims = claimsOf(row);
  const noClaims = detailOf(row, "no_claims");
  const conversation = thread(view, place, row);
  const earlier = conversation ? messages.slice(0, -1).filter(([role]) => role !== "system").slice(-2) : [];
  const details = (row.details?.pairs ?? []).filter(([name]) => name !== "no_claims" && (name !== "claims" || !claims.length));
  const own = chosenChip(view, place, row.model, row.condition);
  const raw = () => [
    element("div", "", chips(view, row.condition, row.values), chips(view, "all", view.data.items[place].whole[row.model])),
    ...details.map(([name, value]) => pair(view, name, value, true)),
  ];
  const prompt = () => messages.flatMap(([role, text]) => [element("small", "", role), box(view, text)]);
  const name = row.condition === "all" ? row.model : `${row.model} · ${row.condition}`;
  return element(
    "div",
    "side",
    element("h4", "", name, " ", row.status && element("span", "chip status", row.status)),
    earlier.length && element("div", "text note", "After ", earlier.map(([role, text]) => `${role}: “${shortened(text)}”`).join(", ")),
    question !== title && element("div", "text note", marked(view, question)),
    reply && box(view, reply, "reply"),
    (own || why) && element("p", "why", own, element("span", "text", marked(view, why))),
    claims.map((claim) => claimLine(view, claim)),
    influenceOf(view, row),
    noClaims && element("div", "text note", element("span", "chip", "no claim"), " ", marked(view, noClaims.join(" · "))),
    element(
      "div",
      "folds",
      conversation,
      reasoning && fold(view, "Reasoning", [reasoning], () => box(view, reasoning)),
      passages.length && fold(view, `Passages (${passages.length})`, passages, () => passages.map((p, at) => [element("small", "", String(at + 1)), box(view, p)]).flat()),
      !conversation && messages.length && fold(view, "Prompt", seen ? [] : messages.map(([, text]) => text), prompt),
      fold(view, "Values and details", details.flatMap(([, value]) => [...leaves(value)]), raw),
    ),
  );
}

function shownRows(view, item) {
  return (item.rows ?? []).filter((row) => view.models.includes(row.model) && view.conditions.includes(row.condition));
}

function card(view, place) {
  const item = view.data.items[place];
  const rows = shownRows(view, item);
  const title = textOf(view, [...rows, ...(item.rows ?? []), item].find((one) => one.question?.length)?.question);
  const alone = link(changed(view.asked, { item: item.id }), "item ", marked(view, item.id));
  const made = element("article", "", element("h3", "", element("span", "text", marked(view, title)), " ", element("small", "", alone)));
  const rowless = view.sides
    .filter((side) => side.rowCondition !== null && side.values?.has(place))
    .filter((side) => !rows.some((row) => row.model === side.model && row.condition === side.rowCondition))
    .map((side) => element("p", "why", element("small", "", `${side.model} · ${side.rowCondition} `), chosenChip(view, place, side.model, side.rowCondition)));
  made.append(element("div", "sides", view.models.map((model) => wholeLine(view, place, model)), rowless));

  // Several models stand next to each other under each condition; one model's conditions do so themselves.
  const groups = view.models.length > 1 ? view.conditions.map((name) => view.models.flatMap((model) => rows.filter((row) => row.condition === name && row.model === model))) : [rows];
  for (const group of groups.filter((some) => some.length)) {
    made.append(element("div", "sides", group.map((row) => rowSide(view, place, row, title))));
  }
  if (!item.rows) made.append(element("p", "note", `Its text is not in this page. See samples/MODEL/${view.data.task}.jsonl.`));
  else if (!rows.length && !item.unasked) made.append(element("p", "note", "No reply is kept for the chosen models and conditions."));
  return made;
}
