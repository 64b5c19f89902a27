// Building blocks of the interactive pages. Users' text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
const addressOf = (parts) => `#${new URLSearchParams(parts)}`;
const currentAddress = () => new URLSearchParams(location.hash.slice(1));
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

// A function that cites a line of one of these files, without the folder that they all share.
function citer(paths) {
  const shared = paths.filter(Boolean).reduce((folder, path) => {
    folder ??= path.replace(/[^/]*$/, "");
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
    return folder;
  }, null);
  return (path, line) => element("cite", { title: path }, path.slice(shared?.length),
    line && `, ${/\.pdf$/i.test(path) ? "page" : "line"} ${line}`);
}
