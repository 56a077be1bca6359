// The conversation that an item is a turn of, with its tool calls.

const TURNS_AROUND = 20;

// By model and conversation, the turns that the page holds, in order.
function threads(data) {
  if (data.threads) return data.threads;
  data.threads = new Map();
  for (const item of data.items) {
    for (const row of (item.rows ?? []).filter((one) => one.condition === "all" && detailOf(one, "conversation"))) {
      const key = JSON.stringify([row.model, detailOf(row, "conversation")]);
      if (!data.threads.has(key)) data.threads.set(key, []);
      data.threads.get(key).push({ item, row });
    }
  }
  return data.threads;
}

function said(view, speaker, text, ...more) {
  return element("div", `said ${speaker}`, element("small", "", speaker, " ", ...more), box(view, text));
}

function toolCalls(view, row) {
  const steps = (detailOf(row, "steps") ?? []).map((step) => Object.fromEntries(step.pairs));
  return steps
    .filter((step) => step.kind === "search")
    .map(({ step, prompt, reply, status }) => {
      const title = `${step} ${shortened(prompt)}${status === "ok" ? "" : ` (${status})`}`;
      return element("div", "said tool", fold(view, title, [prompt, reply], () => box(view, reply || "(no result)")));
    });
}

function turnLines(view, { item, row }, before, isShown) {
  const isNew = !before || detailOf(before.row, "turn") !== detailOf(row, "turn") || !detailOf(row, "turn");
  const unsupported = claimsOf(row).filter((claim) => claim.supported === false).length;
  const faults = [detailOf(row, "cause"), unsupported && `${unsupported} unsupported`].filter(Boolean);
  const name = isShown ? "this turn" : link(changed(view.asked, { item: item.id }), item.id);
  return element(
    "div",
    isShown ? "turn shown" : "turn",
    isNew && said(view, "user", textOf(view, row.question)),
    toolCalls(view, row),
    said(view, "assistant", textOf(view, row.reply), name, " ", faults.map((text) => element("span", "chip bad", text))),
  );
}

// The other turns where the page has them. Otherwise the messages that the judge was given.
function thread(view, place, row) {
  if (row.condition !== "all" || detailOf(row, "turn") === undefined) return null;
  const own = { item: view.data.items[place], row };
  const turns = threads(view.data).get(JSON.stringify([row.model, detailOf(row, "conversation")])) ?? [own];
  const at = turns.findIndex((turn) => turn.item === own.item);
  const first = Math.max(0, at - TURNS_AROUND);
  const near = turns.slice(first, at + TURNS_AROUND + 1);
  const draw = () => [
    ...near[0].row.messages.slice(0, -1).map(([role, lines]) => said(view, role, textOf(view, lines))),
    ...near.map((turn, index) => turnLines(view, turn, near[index - 1], first + index === at)),
  ];
  return fold(view, turns.length > 1 ? `Conversation (reply ${at + 1} of ${turns.length})` : "Conversation", [], draw);
}
