// Acquisition and attribution.
const MODEL_ORDER = ['last_touch', 'first_touch', 'linear', 'position_based', 'time_decay', 'markov'];
const CHARTED_CHANNELS = 5;

const orderColumns = () => [sumColumn('Orders', 'transactions', count), sumColumn('Revenue', 'revenue', money, { hasBar: true })];

function showChannels() {
  const where = { attribution_view: state.view };
  const rows = rollUp('channels', ['channel'], { where });
  const leading = descending(rows.filter((row) => row.sessions && !row.isOther), 'sessions').slice(0, CHARTED_CHANNELS);
  const colors = new Map(leading.map((row, place) => [row.channel, PALETTE[place]]));

  fill('channels', 'channels', rows, () => table('channels', rows, [
    textColumn('Channel', 'channel', { show: (row) => [swatch(colors.get(row.channel) ?? GREY), row.channel] }),
    sumColumn('Sessions', 'sessions', count, { hasBar: true }),
    ...orderColumns(),
    sumColumn('New users', 'new_users', count),
    rateColumn('Engaged', 'engaged_sessions', 'sessions'),
    rateColumn('Converted', 'converted_sessions', 'sessions'),
  ], { length: 12, totals: total('channels', { where }) }));

  fill('channel-trend', 'channels', leading, () => {
    const sessions = (more) => dailySeries('channels', sum('sessions'), { where: { ...where, ...more } });
    const series = leading.map(({ channel }) => [channel, sessions({ channel }), colors.get(channel)]);
    const rest = sessions().map((all, at) => all && series.reduce((left, [, values]) => left - values[at], all));
    if (rest.some(Boolean)) series.push(['All others', rest, GREY]);
    const stacked = (color) => ({ type: 'scatter', mode: 'lines', stackgroup: 'channels', fillcolor: color, line: { color, width: 0, shape: 'hvh' } });
    return chart('Sessions by channel and day', series.map(([name, values, color]) => dailyTrace(name, values, count, stacked(color))));
  });
}

function showCampaigns() {
  fill('campaigns', 'campaigns', rollUp('campaigns', ['campaign', 'source']), (rows) => table('campaigns', rows, [
    textColumn('Campaign', 'campaign'),
    textColumn('Source / medium', 'source'),
    sumColumn('Sessions', 'sessions', count, { hasBar: true }),
    ...orderColumns(),
    rateColumn('Revenue per session', 'revenue', 'sessions', price),
  ], { sortBy: 2, length: 6 }));
}

function showModels() {
  const format = state.credit === 'revenue' ? money : decimal;
  const credits = rollUp('attribution', ['channel', 'model']);
  const place = (model) => (MODEL_ORDER.includes(model) ? MODEL_ORDER.indexOf(model) : MODEL_ORDER.length);
  const models = [...indexBy(credits, 'model').keys()].sort((a, b) => place(a) - place(b));
  const rows = pivot(credits, 'channel', 'model', state.credit);
  const [totals] = pivot(credits.map((row) => ({ ...row, channel: '' })), 'channel', 'model', state.credit);
  const credit = (model) => (row) => row.cells.get(model) ?? 0;
  // Participation gives every touch full credit, so it is no like-for-like gain or loss.
  const comparable = models.filter((model) => Math.abs(credit(model)(totals) - credit(models[0])(totals)) <= 0.01 * credit(models[0])(totals));
  const empty = 'No conversion in this period.';

  const shade = (model) => (row) => {
    const gain = ratio(credit(model)(row) - credit(models[0])(row), Math.max(credit(model)(row), credit(models[0])(row)));
    return gain && comparable.includes(model) && { class: gain > 0 ? 'more' : 'less', style: { '--strength': Math.min(Math.abs(gain) / 2, 0.3) } };
  };
  const title = (model) => capitalized(model) + (comparable.includes(model) ? '' : ' (overlaps)');
  const columns = models.map((model) => ({ title: title(model), value: credit(model), format, shade: shade(model) }));
  fill('models', 'attribution', rows, () => table('models', rows, [textColumn('Channel', 'channel'), ...columns], { length: 12, totals }), empty);

  fill('model-chart', 'attribution', rows, () => {
    const given = (row) => comparable.map((model) => credit(model)(row));
    const spread = { value: (row) => Math.max(...given(row)) - Math.min(...given(row)) };
    const leading = sortRows(sortRows(rows, spread, -1).slice(0, CHARTED_CHANNELS), columns[0], -1);
    const y = leading.map((row) => plotText(row.channel));
    const traces = comparable.map((model, at) => {
      const x = leading.map(credit(model));
      return withTooltip({ type: 'bar', orientation: 'h', name: capitalized(model), x, y, marker: { color: PALETTE[at % PALETTE.length] } }, x, format);
    });
    const axes = { xaxis: { nticks: 6 }, yaxis: { type: 'category', autorange: 'reversed', showspikes: false, showgrid: false } };
    return chart('Credit of the most disputed channels under each model', traces, { ...axes, hovermode: 'y unified', bargap: 0.25, bargroupgap: 0.12 });
  }, empty);
}

function showPaths() {
  const chips = ({ path }) => path.split(' > ').flatMap((channel, place) => [
    place ? element('span', { class: 'then' }, '→') : null,
    element('span', { class: 'chip' }, channel),
  ]);
  fill('paths', 'paths', rollUp('paths', ['path'], { where: state.paths === 'long' ? { is_long: 'yes' } : {} }), (rows) => table('paths', rows, [
    textColumn('Path', 'path', { show: chips }),
    sumColumn('Conversions', 'conversions', count, { hasBar: true }),
    sumColumn('Revenue', 'revenue', money),
  ], { length: 10 }), `No conversion ${state.paths === 'long' ? 'with several touches ' : ''}in this period.`);
}
