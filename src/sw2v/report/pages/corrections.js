// Marks on the glossary's entries, and the file of corrections that they become.

// As `format_cell` writes it: text that a spreadsheet would run as a formula gets an apostrophe.
function tsvCell(value) {
  const text = String(value ?? "").replace(/^(?='*\s*[=+\-@])/, "'");
  return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// `earlier` is the file's header, and the rows of the user's present file.
// Returns a function that adds the buttons to an entry's view.
function marking(entries, earlier) {
  const STORE = `sw2v corrections ${location.pathname}`;
  const keyOf = ({ term, definition }) => `${term}\t${definition}`;
  let marks = new Map(); // {correction, term, definition} by the entry's key
  let isStored = true;

  // A browser may refuse to store anything. Then it asks before the page is left.
  const tryStore = (action) => {
    try {
      if (isStored) action();
    } catch {
      isStored = false;
    }
  };
  const load = () => tryStore(() => { marks = new Map(JSON.parse(localStorage.getItem(STORE))); });

  // A run that took the corrections has changed their entries, which leaves them nothing to do.
  const markOf = (entry) => {
    const mark = marks.get(keyOf(entry));
    return mark?.correction === "keep" && entry.score === null ? undefined : mark;
  };

  const count = () => {
    const made = entries.filter(markOf).map((entry) => markOf(entry).correction);
    byId("marks").hidden = !made.length;
    byId("tally").textContent = Object.entries(VERDICTS)
      .map(([name, verdict]) => `${made.filter((one) => one === name).length} ${verdict}`).join(", ");
    onbeforeunload = isStored || !made.length ? null : () => true;
  };

  byId("save").onclick = () => {
    load();
    const header = earlier.slice(0, earlier.indexOf("\n")).split("\t");
    const lines = entries.filter(markOf).map((entry) => {
      const row = { ...entry, ...markOf(entry), score: 1, old_term: entry.term, old_definition: entry.definition };
      return `${header.map((column) => tsvCell(row[column])).join("\t")}\n`;
    });
    const href = URL.createObjectURL(new Blob([earlier, ...lines], { type: "text/tab-separated-values" }));
    element("a", { href, download: byId("save").value }).click();
    byId("saved").hidden = false;
    onbeforeunload = null;
  };

  function editor(entry, { term, definition }, done) {
    const field = (tag, label, value) =>
      element("label", {}, note(label), element(tag, { value, name: label.toLowerCase(), required: true }));
    const form = element("form", { className: "editor" },
      field("input", "Term", term), field("textarea", "Definition", definition),
      element("button", {}, "Apply"), " ",
      element("button", { type: "button", onclick: () => done(markOf(entry)) }, "Cancel"));
    Object.assign(form.elements.term,
      { pattern: ".*[\\p{L}\\p{N}].*", title: "A term needs a letter or a digit." });
    form.onsubmit = (event) => {
      event.preventDefault();
      const [term, definition] = [...new FormData(form).values()].map((text) => text.replace(/\s+/g, " ").trim());
      const isSame = keyOf({ term, definition }) === keyOf(entry);
      done(isSame ? undefined : { correction: "edit", term, definition });
    };
    return form;
  }

  load();
  count();
  return (entry, node) => {
    const isWritten = entry.score === null && !entry.correction; // Its place is the user's file.
    if (isWritten || !entry.isWhole) return;
    const panel = element("dd", { className: "marking" });
    const set = (mark) => {
      load(); // Another tab may have marked entries too.
      marks.set(keyOf(entry), mark);
      tryStore(() => localStorage.setItem(STORE, JSON.stringify([...marks].filter(([, one]) => one))));
      count();
      draw();
    };
    const press = (correction) => {
      if (correction !== "edit") return set(markOf(entry)?.correction === correction ? undefined : { correction });
      change.replaceChildren(editor(entry, { ...entry, ...markOf(entry) }, set));
      change.querySelector("textarea").focus();
    };
    const buttons = Object.keys(VERDICTS).filter((name) => name !== "keep" || entry.score !== null)
      .map((value) => element("button", { value, onclick: () => press(value) },
        value[0].toUpperCase() + value.slice(1)));
    const change = element("div", { className: "change" });
    const draw = () => {
      const { correction = "", term, definition } = markOf(entry) ?? {};
      node.dataset.mark = correction;
      for (const button of buttons) button.ariaPressed = button.value === correction;
      change.replaceChildren(...(term ? [element("b", {}, term), ": ", definition, " ",
        element("button", { onclick: () => set(undefined) }, "Undo")] : []));
    };
    draw();
    panel.append(...buttons);
    node.querySelector("dd").append(change);
    node.append(panel);
  };
}
