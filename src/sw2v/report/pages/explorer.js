// The explorer's tabs. The address says which is open, and on what.

const WORD_VIEWS = { concordance: concordanceView, compare: compareView, word: wordView };
const TABS = ["glossary", "gaps", ...Object.keys(WORD_VIEWS)]; // The first that the address names is open.
const showGlossary = glossaryList(entries, { view: { glossary: "" } });

function suggest(typed) {
  byId("suggestions").replaceChildren(keyOf(typed)
    ? chips("Also", named(namesHolding(typed)), currentView())
    : chips("Try", named(data.suggested), currentView()));
}

const missingView = (typed, uses) => [
  uses ? element("p", { role: "status" }, `The model has no entry for “${typed}”. `,
    link(addressOf({ concordance: "", word: typed }), `Read its ${counted(uses, "use")}`), ".")
    : element("p", { role: "status" }, `Nothing was found for “${typed}”.`),
  chips("Did you mean", named(namesLike(typed)), currentView()),
  entries.length && element("p", {}, link(addressOf({ glossary: "", filter: typed }), "Search the glossary")),
];

function showWord(tab, address, event) {
  const typed = address.get("word") ?? "";
  const mostShifted = tab === "compare" && comparisonIn(address)?.shifts[0]?.word;
  const name = typed || mostShifted || data.suggested[0] || names[0];
  const found = lookUp(name);
  const uses = found.word ? undefined : mentionsSpelt(name).length;
  if (uses && tab === "concordance") found.word = { name, senses: [] };
  if (typed || event) byId("query").value = typed;
  suggest(typed);
  for (const other in WORD_VIEWS) byId(`${other}-tab`).href = addressOf({ [other]: "", word: typed });
  const parts = found.word ? WORD_VIEWS[tab](found, address) : missingView(name, uses);
  byId("word").replaceChildren(...parts.filter(Boolean));
}

function route(event) {
  const address = currentAddress();
  const open = TABS.find((tab) => address.has(tab)) ?? "word";
  for (const tab of TABS) byId(`${tab}-tab`).ariaCurrent = tab === open ? "page" : null;
  for (const section of document.querySelectorAll("[data-tabs]")) {
    section.hidden = !section.dataset.tabs.split(" ").includes(open);
  }
  if (open === "glossary") showGlossary();
  else if (open === "gaps") byId("gap-list").replaceChildren(...data.gaps.map(gapView));
  else showWord(open, address, event);
  scrollTo(0, 0);
}

byId("query").oninput = (event) => suggest(event.target.value);
addEventListener("hashchange", route);
route();
