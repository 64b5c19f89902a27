// The explorer's tabs. The address says which is open, and on what.

const named = (list) => list.map((name) => ({ name }));

function suggest(typed) {
  byId("suggestions").replaceChildren(keyOf(typed)
    ? chips("Also", named(namesHolding(typed))) : chips("Try", named(data.suggested)));
}

function missingView(typed) {
  return [
    element("p", { role: "status" }, `Nothing was found for “${typed}”.`),
    chips("Did you mean", named(namesLike(typed))),
    entries.length && element("p", {}, link(addressOf({ glossary: "", filter: typed }), "Search the glossary's definitions")),
  ].filter(Boolean);
}

function showWord(address, event) {
  const typed = address.get("word") ?? "";
  const found = lookUp(typed || data.suggested[0] || names[0]);
  if (typed || event) byId("query").value = typed;
  suggest(typed);
  byId("word").replaceChildren(...(found.word ? wordView(found) : missingView(typed)));
}

// The first that the address names is shown.
const VIEWS = {
  glossary: glossaryList(entries, { view: { glossary: "" } }),
  word: showWord,
};

function route(event) {
  const address = currentAddress();
  const shown = Object.keys(VIEWS).find((view) => address.has(view)) ?? "word";
  for (const view in VIEWS) {
    byId(`${view}-view`).hidden = view !== shown;
    byId(`${view}-tab`).ariaCurrent = view === shown ? "page" : null;
  }
  VIEWS[shown](address, event);
  scrollTo(0, 0);
}

byId("query").oninput = (event) => suggest(event.target.value);
addEventListener("hashchange", route);
route();
