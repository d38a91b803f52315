// Numbers, dates and elements. Text from the data reaches the page only through `element`, as text nodes.
const DATA = JSON.parse(document.getElementById('data').textContent);
const DAY_MS = 86400000;

function numberFormat(options) {
  const formatter = new Intl.NumberFormat('en-US', options);
  return (value) => (Number.isFinite(value) ? formatter.format(value) : '–');
}

const inCurrency = { style: 'currency', currency: DATA.currency };
const count = numberFormat({ maximumFractionDigits: 0 });
const decimal = numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
const percent = numberFormat({ style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 });
const money = numberFormat({ ...inCurrency, minimumFractionDigits: 0, maximumFractionDigits: 0 });
const price = numberFormat(inCurrency);
const ratio = (part, whole) => (whole ? part / whole : null);
const plural = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;
const capitalized = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');

function duration(seconds) {
  if (!Number.isFinite(seconds)) return '–';
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${String(whole % 60).padStart(2, '0')}s`;
}

// A day is a number: 0 is the first day of the data.
const dateOf = (day) => new Date(Date.parse(DATA.firstDay) + day * DAY_MS);
const isoDate = (day) => dateOf(day).toISOString().slice(0, 10);
const dayOf = (iso) => Math.round((Date.parse(iso) - Date.parse(DATA.firstDay)) / DAY_MS);
const dateFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const longDate = (day) => dateFormat.format(dateOf(day));
const dateRange = ({ from, to }) => dateFormat.formatRange(dateOf(from), dateOf(to));

function element(tag, { style = {}, ...attributes } = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node[name] = value;
    else if (value != null) node.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
  node.append(...children.flat().filter((child) => child != null));
  return node;
}

const note = (text) => element('p', { class: 'note' }, text);
const swatch = (color) => element('i', { class: 'swatch', style: { background: color } });

// Fills a panel with what `build` makes of the rows, or with a note that says why there are none.
function fill(id, dataset, rows, build, empty = 'No data in this period.') {
  const body = document.querySelector(`#${id} .body`);
  const reason = DATA.datasets[dataset].note ?? (rows.length ? null : empty);
  for (const plot of body.querySelectorAll('.js-plotly-plot')) Plotly.purge(plot);
  body.replaceChildren(...[reason ? note(reason) : build(rows)].flat());
}

function setText(selector, text) {
  document.querySelector(selector).textContent = text;
}
