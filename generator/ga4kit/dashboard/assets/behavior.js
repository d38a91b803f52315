// Pages, events, products and consent.
const SALES = [
  { name: 'Revenue', value: sum('revenue'), format: money },
  { name: 'Refunds', value: sum('refunded'), format: money, lessIsBetter: true },
  { name: 'Net revenue', value: (sums) => (sums.revenue ?? 0) - (sums.refunded ?? 0), format: money },
  { name: 'Average order', value: (sums) => ratio(sums.revenue, sums.transactions), format: price },
];
const CONSENT_COLORS = { granted: PALETTE[1], denied: PALETTE[2], unset: GREY };

function showPages() {
  fill('pages', 'pages', rollUp('pages', ['page_path']), (rows) => table('pages', rows, [
    textColumn('Page or screen', 'page_path'),
    sumColumn('Views', 'views', count, { hasBar: true }),
    sumColumn('Entrances', 'entrances', count),
    rateColumn('Exit rate', 'exits', 'views'),
    rateColumn('Scrolled', 'scrolls', 'views'),
    rateColumn('Time per view', 'seconds', 'views', duration),
  ], { length: 10, totals: total('pages') }));

  // A session has many events, so the rest of them makes no sum.
  const events = rollUp('events', ['event_name', 'conversion_name']).filter((row) => !row.isOther);
  setText('#events .hint', events.length ? `Sessions with each, and how often ${events[0].conversion_name} followed` : '');
  fill('events', 'events', events, (rows) => table('events', rows, [
    textColumn('Event', 'event_name'),
    sumColumn('Sessions', 'sessions', count, { hasBar: true }),
    rateColumn('Converted', 'converted_sessions', 'sessions'),
  ], { length: 10 }));
}

function showProducts() {
  const cards = SALES.map((figure) => element('div', { class: 'figure' }, figureParts({ ...figure, ...ofOrders })));
  document.getElementById('sales').replaceChildren(...cards);
  document.getElementById('sales').hidden = !DATA.datasets.ecommerce.day?.length;

  fill('items', 'items', rollUp('items', ['item']), (rows) => table('items', rows, [
    textColumn('Item', 'item'),
    sumColumn('Revenue', 'revenue', money, { hasBar: true }),
    sumColumn('Sold', 'quantity', count),
    sumColumn('Refunded', 'refunded_quantity', count),
  ]), 'No item was sold in this period.');

  fill('item-funnel', 'item_funnel', rollUp('item_funnel', ['item']), (rows) => table('item-funnel', rows, [
    textColumn('Item', 'item'),
    sumColumn('Viewed', 'view_item_sessions', count, { hasBar: true }),
    sumColumn('In cart', 'add_to_cart_sessions', count),
    sumColumn('Bought', 'purchase_sessions', count),
    rateColumn('Buy rate', 'purchase_sessions', 'view_item_sessions'),
  ]), 'No item was viewed or bought in this period.');

  const credited = (title, model) => ({ title, value: (row) => row.cells.get(model) ?? 0, format: money, hasBar: true });
  fill('lists', 'lists', pivot(rollUp('lists', ['list', 'list_model']), 'list', 'list_model', 'revenue'), (rows) => table('lists', rows, [
    textColumn('List', 'list'),
    credited('As first list', 'first_list'),
    credited('As last list', 'last_list'),
  ], { length: 6 }), 'No item was sold in this period.');
}

function consentBar(name, parts) {
  return element('div', { class: 'step' },
    element('p', {}, element('b', {}, name)),
    element('div', { class: 'track' }, parts.map(({ share, color }) => element('i', { style: { width: `${100 * share}%`, background: color } }))),
    element('div', { class: 'legend' }, parts.map(({ label, share, color }) => element('span', {}, swatch(color), `${label} ${percent(share)}`))));
}

function showConsent() {
  const sums = total('consent');
  const rows = sums.cookieless_events || sums.analytics_unset_events < sums.events || sums.ads_unset_events < sums.events ? [sums] : [];
  const empty = 'No event in this period states its consent, and none is cookieless.';

  fill('hidden', 'consent', rows, () => {
    const bars = (name, key, color) => dailyTrace(name, dailySeries('consent', sum(key)), count, { type: 'bar', marker: { color } });
    const traces = [bars('Observed', 'sessions', PALETTE[0]), bars('Hidden (estimate)', 'estimated_hidden_sessions', '#a9bdf0')];
    return chart('Observed and hidden sessions by day', traces, { barmode: 'stack', bargap: state.to - state.from > 120 ? 0 : 0.25 });
  }, empty);

  fill('states', 'consent', rows, () => {
    const parts = (kind) => Object.entries(CONSENT_COLORS)
      .map(([key, color]) => ({ label: capitalized(key), share: sums[`${kind}_${key}_events`] / sums.events, color }))
      .filter(({ share }) => share);
    const cookieless = { label: `${plural(sums.cookieless_events, 'event')},`, share: sums.cookieless_events / sums.events, color: PALETTE[2] };
    const hidden = sums.estimated_hidden_sessions;
    return element('div', { class: 'steps' },
      consentBar('Analytics storage', parts('analytics')),
      consentBar('Ads storage', parts('ads')),
      consentBar('Cookieless', [cookieless]),
      hidden ? element('p', { id: 'estimate' }, 'About ', element('b', {}, plural(Math.round(hidden), 'session')),
        ` went unobserved, ${percent(hidden / (hidden + sums.sessions))} of all.`) : null);
  }, empty);
}
