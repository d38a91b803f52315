// Sortable tables. Each keeps its order and length while the filters change.
const tableStates = new Map();

const textColumn = (title, key, more) => ({ title, value: (row) => row[key], isText: true, ...more });
const sumColumn = (title, key, format, more) => ({ title, value: (row) => row[key] ?? 0, format, ...more });
const rateColumn = (title, part, whole, format = percent) => ({ title, value: (row) => ratio(row[part] ?? 0, row[whole]), format });

// The rest of a long list, and rows with no value, come last in either direction.
function sortRows(rows, column, direction) {
  const compare = column.isText ? new Intl.Collator('en').compare : (a, b) => a - b;
  return rows
    .map((row) => ({ row, value: column.value(row), isLast: row.isOther || column.value(row) == null }))
    .sort((a, b) => a.isLast - b.isLast || direction * compare(a.value, b.value))
    .map(({ row }) => row);
}

// Paths and names have no spaces to wrap at.
const breakable = (text) => text.split(/(?<=[/_])/).flatMap((piece) => [piece, element('wbr')]);

function cell(column, row, largest) {
  const value = column.value(row);
  const content = column.show?.(row) ?? column.format?.(value) ?? value;
  if (column.isText) return element('td', { class: 'text' }, typeof content === 'string' ? breakable(content) : content);
  const share = row.isOther ? 0 : Math.max(ratio(value, largest), 0);
  const bar = column.hasBar && { class: 'bar', style: { '--share': `${100 * share}%` } };
  return element('td', bar || column.shade?.(row) || {}, content);
}

// It is sorted by column `sortBy` at first. `totals` is a row for the foot.
function table(id, rows, columns, { sortBy = 1, length = 8, totals = null } = {}) {
  if (!(tableStates.get(id)?.sortBy < columns.length)) tableStates.set(id, { sortBy, direction: -1, isOpen: false });
  const own = tableStates.get(id);
  const named = rows.filter((row) => !row.isOther);
  const largest = columns.map((column) => (column.hasBar ? Math.max(...named.map(column.value)) : 0));
  const isShort = rows.length <= length + 2;
  const body = element('tbody');
  const toggle = element('button', { type: 'button', class: 'link', onclick: () => update({ isOpen: !own.isOpen }) });
  const heads = columns.map((column, place) => {
    const onclick = () => update({ sortBy: place, direction: own.sortBy === place ? -own.direction : column.isText ? 1 : -1 });
    return element('th', { scope: 'col', class: column.isText ? 'text' : null }, element('button', { type: 'button', onclick }, column.title));
  });

  function update(change) {
    Object.assign(own, change);
    const shown = sortRows(rows, columns[own.sortBy], own.direction).slice(0, own.isOpen || isShort ? undefined : length);
    body.replaceChildren(...shown.map((row) => element('tr', {}, columns.map((column, place) => cell(column, row, largest[place])))));
    for (const head of heads) head.removeAttribute('aria-sort');
    heads[own.sortBy].setAttribute('aria-sort', own.direction > 0 ? 'ascending' : 'descending');
    toggle.textContent = own.isOpen ? 'Show fewer' : `Show all ${count(rows.length)}`;
    toggle.hidden = isShort;
  }

  update({});
  const footCell = (column, place) => element('td', { class: column.isText ? 'text' : column.hasBar ? 'bar' : null }, place ? column.format?.(column.value(totals)) : 'Total');
  const foot = totals && element('tfoot', {}, element('tr', {}, columns.map(footCell)));
  return [element('div', { class: 'scroller' }, element('table', {}, element('thead', {}, element('tr', {}, heads)), body, foot)), toggle];
}
