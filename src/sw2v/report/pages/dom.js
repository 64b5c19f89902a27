// Building blocks of the interactive pages. Users' text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
const addressOf = (parts) => `#${new URLSearchParams(parts)}`;
const currentAddress = () => new URLSearchParams(location.hash.slice(1));
const percentage = (share) => `${Math.round(100 * share)}%`;
const link = (href, ...children) => element("a", { href }, ...children);
const note = (text) => element("span", { className: "note" }, text);
const badge = (text, kind = "") => element("span", { className: `badge ${kind}` }, text);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// A table's columns, as an object for each row.
const rowsOf = (columns) => Object.values(columns)[0].map((_, position) => rowAt(columns, position));

function rowAt(columns, position) {
  const row = { position };
  for (const name in columns) row[name] = columns[name][position];
  return row;
}

// A menu that writes its choice into the address.
function chooser(label, name, choices, cleared = {}) {
  const address = Object.fromEntries(currentAddress());
  const options = choices.map(([value, text]) => new Option(text, value, false, value === address[name]));
  const onchange = ({ target }) => {
    location.hash = addressOf({ ...address, ...cleared, [name]: target.value });
  };
  return element("label", {}, `${label} `, element("select", { name, onchange }, ...options));
}

function command(...words) {
  const quoted = (word) => /^[\p{L}\p{N}_./=-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return element("code", {}, ["sw2v", ...words].map(quoted).join(" "));
}

// A function that gives one of these paths without the folder that they all share.
function shortener(paths) {
  const shared = paths.filter(Boolean).reduce((folder, path) => {
    folder ??= path.replace(/[^/]*$/, "");
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
    return folder;
  }, null);
  return (path) => path.slice(shared?.length);
}

// A function that cites a line of one of these files.
function citer(paths) {
  const shorten = shortener(paths);
  return (path, line) => element("cite", { title: path }, shorten(path),
    line && `, ${/\.pdf$/i.test(path) ? "page" : "line"} ${line}`);
}
