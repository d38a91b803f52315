// Gaps, anomalies, personal data, parameter problems and invalid events. Each returns how many it found.
const DAY_KINDS = { complete: 'Complete', provisional: 'Provisional (intraday or fresh)', missing: 'No export', before: 'Before the first export' };
const PROBLEMS = {
  stopped: 'Stopped arriving',
  event_stopped: 'Its event stopped',
  mixed_types: 'Mixed types',
  wrong_type: 'Wrong type',
  absent: 'Configured, never sent',
};

const propertyColumn = () => (chosenProperties().length > 1 ? [{ title: 'Property', isText: true, value: (row) => DATA.properties[row.property].name }] : []);

function exportDays(property, range) {
  const loaded = indexBy(rollUp('loads', ['day', 'export_kind'], { property, range }), 'day');
  return daysOf(range).map((day) => {
    const load = loaded.get(day);
    const unloaded = day < DATA.properties[property].firstDay ? 'before' : 'missing';
    return { day, events: load?.kept_rows, kind: !load ? unloaded : load.export_kind === 'daily' ? 'complete' : 'provisional' };
  });
}

const missingDays = (range) => new Set(chosenProperties().flatMap((property) => exportDays(property, range)).filter(({ kind }) => kind === 'missing').map(({ day }) => day));

function showLoads() {
  const sums = total('loads');
  const missing = [...missingDays(state)].sort((a, b) => b - a);
  const gaps = missing.length ? `No export for ${missing.slice(0, 3).map(longDate).join('; ')}${missing.length > 3 ? ` and ${plural(missing.length - 3, 'earlier day')}` : ''}` : 'No day is missing';
  setText('#loads .hint', `${gaps}. ${plural(sums.kept_rows ?? 0, 'event')} kept, ${plural(sums.duplicate_rows ?? 0, 'duplicate')} set aside`);
  fill('loads', 'loads', chosenProperties(), (properties) => {
    const kinds = new Set();
    const strips = properties.flatMap((property) => {
      const days = exportDays(property, state);
      const marks = days.map(({ day, kind, events }) => {
        kinds.add(kind);
        return element('i', { class: kind, title: `${longDate(day)}: ${events == null ? DAY_KINDS[kind] : plural(events, 'event')}` });
      });
      const strip = element('div', { class: days.length > 90 ? 'strip dense' : 'strip' }, marks);
      return properties.length > 1 ? [element('p', { class: 'hint' }, DATA.properties[property].name), strip] : [strip];
    });
    const legend = [...kinds].map((kind) => element('span', {}, element('i', { class: `swatch ${kind}` }), DAY_KINDS[kind]));
    return [...strips, element('div', { class: 'legend' }, legend)];
  });
  return missing.length;
}

const seriesName = (row) => (['(not set)', '', '(all)', row.case_name].includes(row.series) ? row.case_name : `${row.case_name}: ${row.series}`);

function showExpected(anomaly) {
  const where = anomaly && { case_name: anomaly.case_name, series: anomaly.series };
  const rows = anomaly ? rollUp('expected', ['day'], { where, property: anomaly.property }) : [];
  setText('#expected .hint', anomaly ? seriesName(anomaly) : '');
  fill('expected', 'expected', rows, () => {
    const byDay = indexBy(rows, 'day');
    const values = (pick) => daysOf(state).map((day) => pick(byDay.get(day) ?? {}) ?? null);
    const band = { type: 'bar', base: values((row) => row.lower_bound), marker: { color: '#e1e8fa' } };
    const range = dailyTrace('Expected', values((row) => row.upper_bound - row.lower_bound || null), count, band);
    range.customdata = values((row) => `${count(row.lower_bound)} to ${count(row.upper_bound)}`);
    const flagged = { type: 'scatter', mode: 'markers', marker: { color: '#c0352b', size: 9 }, hoverinfo: 'skip', cliponaxis: false };
    return chart(`${seriesName(anomaly)} against its expected range`, [
      range,
      dailyTrace('Actual', values((row) => row.value), count, line(PALETTE[0])),
      { name: 'Anomaly', x: range.x, y: values((row) => (row.flags ? row.value : null)), ...flagged },
    ], { bargap: 0 });
  }, anomaly ? 'The page holds no history of this series. It is in ga4_anomalies.' : 'No anomaly to chart.');
}

function showAnomalies() {
  const bySeries = new Map();
  for (const row of descending(rollUp('anomalies', ['day', 'property', 'case_name', 'series', 'anomaly_type']), 'day')) {
    const id = JSON.stringify([row.property, row.case_name, row.series]);
    if (!bySeries.has(id)) bySeries.set(id, { ...row, days: 0 });
    bySeries.get(id).days++;
  }
  const rows = [...bySeries.values()];
  const link = (row) => element('button', { type: 'button', class: 'link', onclick: () => { showExpected(row); drawCharts(); } }, seriesName(row));
  fill('anomalies', 'anomalies', rows, () => table('anomalies', rows, [
    { title: 'Series', isText: true, value: seriesName, show: link },
    { title: 'Latest', value: (row) => row.day, format: longDate },
    { title: 'Value', value: (row) => row.value, show: (row) => `${row.anomaly_type === 'spike' ? '↑' : '↓'} ${count(row.value)}` },
    { title: 'Expected', value: (row) => row.lower_bound, show: (row) => `${count(row.lower_bound)}–${count(row.upper_bound)}` },
    sumColumn('Days', 'days', count),
    ...propertyColumn(),
  ], { length: 7 }), 'No anomaly in this period.');
  showExpected(rows[0]);
  return rows.length;
}

function showFindings(id, by, columns, empty) {
  const rows = rollUp(id, ['property', ...by]);
  const all = [...columns, ...propertyColumn()];
  fill(id, id, rows, () => table(id, rows, all, { sortBy: columns.length - 1, length: 5 }), empty);
  return rows.length;
}

function showHealth() {
  const problems = (row) => row.problems.split(',').map((problem) => PROBLEMS[problem] ?? problem).join(', ');
  const [parameter, event] = [textColumn('Parameter', 'parameter'), textColumn('Event', 'event_name')];
  setText('#invalid .hint', `Events that broke a valid_if rule. Only the last ${plural(DATA.recentDays, 'day')} are counted`);
  const found = [
    [showLoads(), 'missing day'],
    [showAnomalies(), 'anomaly', 'anomalies'],
    [showFindings('pii', ['pii_type', 'parameter', 'event_name'], [
      parameter, event, textColumn('Kind', 'pii_type'), sumColumn('Events', 'event_count', count),
    ], 'No personal data was found.'), 'PII finding'],
    [showFindings('parameters', ['parameter', 'event_name', 'problems'], [
      parameter, event, { title: 'Problem', isText: true, value: problems },
    ], 'No parameter has a problem.'), 'parameter problem'],
    [showFindings('invalid', ['event_name', 'rules'], [
      event, textColumn('Broken rules', 'rules'), sumColumn('Events', 'events', count),
    ], 'No event broke a rule in this period.'), 'broken rule'],
  ].filter(([number]) => number);

  const verdict = document.getElementById('verdict');
  verdict.className = found.length ? 'bad' : '';
  verdict.textContent = found.map((finding) => plural(...finding)).join(' · ') || 'No data problem found';
}
