// Headline figures against the period before, their trend, and the funnel.
const ALL_SESSIONS = { attribution_view: 'session' };
const ofSessions = { dataset: 'channels', where: ALL_SESSIONS };
const ofOrders = { dataset: 'ecommerce', where: {} };
const sum = (key) => (sums) => sums[key] ?? 0;
const perSession = (key) => (sums) => ratio(sums[key], sums.sessions);

const FIGURES = {
  sessions: { name: 'Sessions', ...ofSessions, value: sum('sessions'), format: count },
  new_users: { name: 'New users', ...ofSessions, value: sum('new_users'), format: count },
  engagement: { name: 'Engagement rate', ...ofSessions, value: perSession('engaged_sessions'), format: percent },
  conversion: { name: 'Conversion rate', ...ofSessions, value: perSession('converted_sessions'), format: percent },
  orders: { name: 'Orders', ...ofOrders, value: sum('transactions'), format: count },
  revenue: { name: 'Revenue', ...ofOrders, value: sum('revenue'), format: money },
};
const FUNNEL_STEPS = {
  view_item_list: 'Saw a list',
  view_item: 'Viewed an item',
  add_to_cart: 'Added to cart',
  begin_checkout: 'Began checkout',
  add_payment_info: 'Added payment',
  purchase: 'Purchased',
};

// A rate changes by points, and anything else by percent.
function change(figure, now, before) {
  const difference = figure.format === percent ? now - before : ratio(now - before, Math.abs(before));
  if (now === null || before === null || difference === null) return element('span', { class: 'change' }, 'Nothing to compare');
  const size = figure.format === percent ? `${decimal(Math.abs(100 * difference))} pt` : percent(Math.abs(difference));
  const isFlat = Math.abs(difference) < 0.0005;
  const verdict = isFlat ? null : difference > 0 !== Boolean(figure.lessIsBetter) ? 'good' : 'bad';
  const arrow = isFlat ? '' : difference > 0 ? '↑ ' : '↓ ';
  return element('span', { class: 'change' }, element('b', { class: verdict }, arrow + size), ` from ${figure.format(before)}`);
}

function figureParts(figure) {
  const valueIn = (range) => range && figure.value(total(figure.dataset, { where: figure.where, range }));
  return [
    element('span', { class: 'name' }, figure.name),
    element('span', { class: 'value' }, figure.format(valueIn(state))),
    change(figure, valueIn(state), valueIn(periodBefore())),
  ];
}

const seriesOf = (figure, range) => dailySeries(figure.dataset, figure.value, { where: figure.where, range });

function showFigures() {
  const cards = Object.entries(FIGURES)
    .filter(([, figure]) => DATA.datasets[figure.dataset].day?.length)
    .map(([key, figure]) => {
      const attributes = { type: 'button', class: 'figure', 'data-set': 'figure', value: key };
      return element('button', attributes, figureParts(figure), sparkline(seriesOf(figure, state)));
    });
  document.getElementById('figures').replaceChildren(...cards);
}

function showTrend() {
  const figure = FIGURES[state.figure];
  const before = periodBefore();
  setText('#trend h3', `${figure.name} by day`);
  setText('#trend .hint', 'Pick a figure above to chart it');
  fill('trend', figure.dataset, rollUp('loads', []), () => {
    const values = seriesOf(figure, state);
    const area = values.includes(null) ? {} : { fill: 'tozeroy', fillcolor: '#2f5fd812' };
    const traces = [dailyTrace('This period', values, figure.format, { ...line(PALETTE[0], { width: 2.5 }), ...area })];
    if (before) traces.push(dailyTrace('Period before', seriesOf(figure, before), figure.format, line('#98a3b5', { width: 1.5, dash: 'dot' })));
    return chart(`${figure.name} by day`, traces, { yaxis: figure.format === percent ? { tickformat: '.1~%' } : {} });
  });
}

function showFunnel() {
  fill('funnel', 'funnel', rollUp('funnel', ['event_name']), (rows) => {
    const reached = indexBy(rows, 'event_name');
    const all = total('channels', { where: ALL_SESSIONS }).sessions;
    const steps = Object.entries(FUNNEL_STEPS)
      .filter(([event]) => reached.has(event))
      .map(([event, name]) => ({ name, sessions: reached.get(event).sessions }));
    const step = ({ name, sessions }, place, list) => {
      const title = place ? `${percent(ratio(sessions, list[place - 1].sessions))} of the step before` : null;
      const share = ratio(sessions, all);
      return element('div', { class: 'step', title },
        element('p', {}, element('span', {}, name), element('span', { class: 'hint' }, percent(share)), element('b', {}, count(sessions))),
        element('div', { class: 'track' }, element('i', { style: { width: `${100 * share}%` } })));
    };
    return element('div', { class: 'steps' }, [{ name: 'All sessions', sessions: all }, ...steps].map(step));
  }, 'No session had an ecommerce event in this period.');
}
