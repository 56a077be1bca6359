// Keeping labels in the browser until they are saved, and saving those of every figure as one file.
// All file:// pages may share one storage, so an entry holds only hashes and the label: no id, name or text.

const STORED = "ragtrust-label:";
// The entries that the browser would not store.
const unstored = new Map();

function entryOf(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

function setEntry(name, entry) {
  try {
    localStorage.setItem(name, JSON.stringify(entry));
    unstored.delete(name);
  } catch {
    unstored.set(name, entry);
  }
}

// A figure's items in the order of the draw, each with its entry's name and the label that the run was given.
function drawOf(data, figure) {
  const ofReplies = (check) => check.split("-")[0];
  const given = new Map(figure.given.map(([id, label, check]) => [ofReplies(check), { id, label, check }]));
  const places = figure.reviewable ? figure.units.flatMap(([value, own]) => (value || !isOfDoubts(figure) ? own : [])) : [];
  const drawn = places.map((place) => data.items[place]).filter((item) => item.check?.[figure.model]).map((item) => {
    const check = item.check[figure.model];
    return { item, check, name: `${STORED}${figure.storageName}:${check}`, given: given.get(ofReplies(check)) };
  });
  for (const { check } of drawn) given.delete(ofReplies(check));
  return { drawn: drawn.sort((a, b) => (a.check < b.check ? -1 : 1)), undrawn: [...given.values()] };
}

// An item's label, which is empty if it was skipped; undefined if it has not been seen.
function labelOf({ item, check, name, given }) {
  const entry = entryOf(name);
  // A label that was saved, and has since come back changed, was edited in its file.
  const isOutdated = entry?.isSaved && given && given.label !== entry.replaces;
  return typeof entry?.label === "string" && !isOutdated ? { id: item.id, label: entry.label, check, entry } : given;
}

function setLabel({ name, given }, label) {
  // Skipping an item need not be saved, and must not hide a label that a file brings later.
  setEntry(name, { label, replaces: given?.label, isSaved: !label && !given });
}

const isAtRisk = () => [...unstored.values()].some((entry) => !entry.isSaved);

function saveLabels() {
  const rows = [["item_id", "label", "metric", "model", "task", "condition", "check"]];
  const entries = new Map();
  for (const { dataset } of document.querySelectorAll("[data-items]")) {
    const data = load(dataset.items);
    for (const figure of data.figures) {
      const { drawn, undrawn } = drawOf(data, figure);
      const labels = drawn.map((one) => ({ name: one.name, ...labelOf(one) })).filter((one) => one.check);
      for (const { id, label, check, name, entry } of [...labels, ...undrawn]) {
        rows.push([id, label, figure.metric, figure.model, data.task, figure.condition, check]);
        if (entry) entries.set(name, entry);
      }
    }
  }
  // A spreadsheet would run these as formulas.
  const cell = (text) => `"${text.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
  const href = URL.createObjectURL(new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell)}\r\n`)], { type: "text/csv" }));
  Object.assign(element("a"), { href, download: "review.csv" }).click();
  for (const [name, entry] of entries) setEntry(name, { ...entry, isSaved: true });
}

addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
