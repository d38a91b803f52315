// The filters and switches, and the start of the page.
const [fromInput, toInput, propertySelect] = ['from', 'to', 'property'].map((id) => document.getElementById(id));

function showHeading() {
  const before = periodBefore();
  const names = chosenProperties().map((place) => DATA.properties[place].name);
  const gaps = missingDays({ from: before?.from ?? state.from, to: state.to }).size;
  setText('#title', names.length > 3 ? plural(names.length, 'property', 'properties') : names.join(' + '));
  setText('#period', dateRange(state) + (before ? `, against ${dateRange(before)}` : '') + (gaps ? ` (${plural(gaps, 'day')} with no export)` : ''));
  [fromInput, toInput].forEach((input, place) => {
    // Setting the field that is being typed in would move its cursor.
    if (input !== document.activeElement) input.value = isoDate(place ? state.to : state.from);
  });
}

const EVERYTHING = [showHeading, showFigures, showTrend, showFunnel, showChannels, showCampaigns, showModels, showPaths, showPages, showProducts, showConsent, showHealth];
const SHOWN_BY = { figure: [showTrend], view: [showChannels], credit: [showModels], paths: [showPaths] };

function render(parts = EVERYTHING) {
  document.body.ariaBusy = 'true';
  for (const show of parts) show();
  for (const button of document.querySelectorAll('[data-set]')) button.ariaPressed = state[button.dataset.set] === button.value;
  drawCharts();
}

// A preset ends on the last complete day, since a day that is still streaming in would look like a fall.
function applySpan() {
  const whole = { from: 0, to: DATA.days - 1 };
  const complete = rollUp('loads', ['day'], { where: { export_kind: 'daily' }, range: whole, property: null }).map((row) => row.day);
  const isStreamingOnly = Math.max(...complete) < whole.to - 3;
  const to = isStreamingOnly ? Math.max(whole.to - 1, 0) : Math.max(...complete);
  Object.assign(state, state.span === 'all' ? whole : { from: Math.max(to - Number(state.span) + 1, 0), to });
}

function applyDates({ target }) {
  if (!target.value || !target.validity.valid) return;
  const day = dayOf(target.value);
  Object.assign(state, { span: null }, target === fromInput ? { from: day, to: Math.max(day, state.to) } : { from: Math.min(day, state.from), to: day });
  render();
}

document.addEventListener('click', ({ target }) => {
  const button = target.closest('[data-set]');
  if (!button) return;
  state[button.dataset.set] = button.value;
  if (button.dataset.set === 'span') applySpan();
  render(SHOWN_BY[button.dataset.set]);
});
for (const input of [fromInput, toInput]) {
  Object.assign(input, { min: isoDate(0), max: isoDate(DATA.days - 1), onchange: applyDates, onblur: showHeading });
}
propertySelect.append(...DATA.properties.map(({ name }, place) => element('option', { value: place }, name)));
propertySelect.hidden = DATA.properties.length < 2;
propertySelect.onchange = () => {
  state.property = propertySelect.value ? Number(propertySelect.value) : null;
  render();
};

setText('#currency', `Amounts are in ${DATA.currency}${DATA.currency === DATA.wantedCurrency ? '' : `, since no rate of ${DATA.wantedCurrency} is known`}.`);
applySpan();
render();
document.addEventListener('DOMContentLoaded', drawCharts);
