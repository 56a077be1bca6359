// Labelling items with the keyboard, in the order of `ragtrust review`, and without the judge's verdict.

const KEYS = { y: "yes", 1: "yes", n: "no", 0: "no" };
const GOLD = ["reference", "gold", "fact", "expected"];
const labelled = new Map();
let labelling;

// A page that is cut short keeps the faulty items first, which would be no random draw.
function canBeLabelled({ sides: [side], data }) {
  return Boolean(side?.figure.reviewable) && data.items.length === data.total && data.items.every((item) => item.check?.[side.model]);
}

function startLabelling({ sides: [{ model, figure, values, rowCondition }], data }) {
  const check = (item) => item.check[model];
  const items = [...values.keys()].map((place) => data.items[place]).sort((a, b) => (check(a) < check(b) ? -1 : 1));
  const about = [figure.metric, model, data.task, figure.condition];
  if (!labelled.has(String(about))) labelled.set(String(about), []);
  const labels = labelled.get(String(about));
  labelling = { data, model, rowCondition, items, about, labels, at: labels.length };
  const { label, meaning } = aboutOf(data, figure.metric, figure.condition);
  byId("asked").textContent = `${label}: ${meaning}`;
  if (!byId("labels").open) byId("labels").showModal();
  showLabelling();
}

function showLabelling() {
  const { items, at, labels, model, rowCondition } = labelling;
  const rows = (items[at]?.rows ?? []).filter((row) => row.model === model && [null, row.condition].includes(rowCondition));
  const part = (name, text) => (text ? [element("small", "", name), box(labelling, text)] : []);
  const parts = (row) => [
    ...part("Question", textOf(labelling, row.question.length ? row.question : row.messages.at(-1)?.[1])),
    ...part("Reply", textOf(labelling, row.reply) || "(blank)"),
    ...part("Reference", [...leaves((row.details?.pairs ?? []).find(([name]) => GOLD.includes(name))?.[1])].join(" | ")),
    ...(row.passages ?? []).flatMap((lines, number) => part(`Passage ${number + 1}`, textOf(labelling, lines))),
  ];
  byId("unlabelled").replaceChildren(...rows.map((row) => element("div", "side", rows.length > 1 && element("h4", "", row.condition), parts(row))));
  const place = at < items.length ? `Item ${at + 1} of ${counted(items.length)}` : "All done";
  byId("progress").textContent = `${place}; ${labels.filter(Boolean).length} labelled. They are lost if you leave the page without saving.`;
  byId("labels").scrollTop = 0;
}

function label(key) {
  if (key === "backspace") labelling.at = Math.max(labelling.at - 1, 0);
  else if (labelling.at < labelling.items.length) labelling.labels[labelling.at++] = KEYS[key] ?? "";
  showLabelling();
}

function saveLabels() {
  const { items, labels, about, model } = labelling;
  // A spreadsheet would run these as formulas.
  const cell = (text) => `"${text.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
  const rows = labels.map((said, at) => [items[at].id, said, ...about, items[at].check[model]]);
  const lines = [["item_id", "label", "metric", "model", "task", "condition", "check"], ...rows].map((row) => `${row.map(cell)}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  Object.assign(element("a"), { href, download: "review.csv" }).click();
}

document.addEventListener("DOMContentLoaded", () => {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isOurs = key in KEYS || key === "s" || key === "backspace";
    if (byId("labels").open && isOurs && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) label(key);
  });
  for (const button of document.querySelectorAll("[data-key]")) button.addEventListener("click", () => label(button.dataset.key));
  byId("save").addEventListener("click", saveLabels);
  byId("stop").addEventListener("click", () => byId("labels").close());
});
