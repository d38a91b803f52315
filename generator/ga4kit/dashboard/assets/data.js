// The reader's choices, and sums of the datasets under them.
const OTHER = '(other)';
const state = {
  from: 0, to: 0, span: '28', property: null, figure: 'sessions', view: 'last_non_direct', credit: 'revenue', paths: 'long',
};

const daysOf = ({ from, to }) => Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
const chosenProperties = () => [...DATA.properties.keys()].filter((place) => (state.property ?? place) === place);

// Null unless all of it is in the data: part of a period would pass for a fall.
function periodBefore() {
  const from = 2 * state.from - state.to - 1;
  const start = Math.min(...chosenProperties().map((place) => DATA.properties[place].firstDay));
  return from >= Math.max(start, 0) ? { from, to: state.from - 1 } : null;
}

// A row of sums for each combination of `by`, which are labels, 'day' or 'property'. `where` maps labels to texts.
function rollUp(name, by, { where = {}, range = state, property = state.property } = {}) {
  const dataset = DATA.datasets[name];
  if (dataset.note) return [];
  const { labels } = dataset;
  const codes = by.map((key) => labels[key]?.codes ?? dataset[key]);
  const wanted = Object.entries(where).map(([key, text]) => [labels[key].codes, labels[key].texts.indexOf(text)]);
  const sums = Object.entries(dataset.sums);
  const groups = new Map();
  for (let at = 0; at < dataset.property.length; at++) {
    if (dataset.day && (dataset.day[at] < range.from || dataset.day[at] > range.to)) continue;
    if (property !== null && dataset.property[at] !== property) continue;
    if (wanted.some(([column, code]) => column[at] !== code)) continue;
    const id = codes.map((column) => column[at]).join();
    if (!groups.has(id)) {
      const value = (key) => (labels[key] ? (labels[key].texts[labels[key].codes[at]] ?? OTHER) : dataset[key][at]);
      const isOther = by.some((key) => labels[key]?.texts[labels[key].codes[at]] === null);
      groups.set(id, { ...Object.fromEntries(by.map((key) => [key, value(key)])), isOther });
    }
    const group = groups.get(id);
    for (const [key, column] of sums) if (column[at] !== null) group[key] = (group[key] ?? 0) + column[at];
  }
  return [...groups.values()];
}

const total = (name, options) => rollUp(name, [], options)[0] ?? {};
const indexBy = (rows, key) => new Map(rows.map((row) => [row[key], row]));
const sumOf = (rows, key) => rows.reduce((sum, row) => sum + (row[key] ?? 0), 0);
const descending = (rows, key) => [...rows].sort((a, b) => a.isOther - b.isOther || (b[key] ?? 0) - (a[key] ?? 0));

// `value` of each day's sums. A day with no export is a gap, and one with an export but no row is a zero.
function dailySeries(name, value, options = {}) {
  const range = options.range ?? state;
  const loaded = indexBy(rollUp('loads', ['day'], { range }), 'day');
  const rows = indexBy(rollUp(name, ['day'], options), 'day');
  return daysOf(range).map((day) => (loaded.has(day) ? value(rows.get(day) ?? {}) : null));
}

// A row for each value of `key`, in which `cells` maps each value of `across` to its sum of `figure`.
function pivot(rows, key, across, figure) {
  const wide = new Map();
  for (const row of rows) {
    if (!wide.has(row[key])) wide.set(row[key], { [key]: row[key], isOther: row.isOther, cells: new Map() });
    const { cells } = wide.get(row[key]);
    cells.set(row[across], (cells.get(row[across]) ?? 0) + (row[figure] ?? 0));
  }
  return [...wide.values()];
}
