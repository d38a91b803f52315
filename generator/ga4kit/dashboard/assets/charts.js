// Charts by plotly.js. They are drawn one at a time after the tables, so that the page answers at once.
const PALETTE = ['#2f5fd8', '#1ba39c', '#f0a02b', '#8b5cd6', '#e2607b', '#56b0e8', '#7fae3c', '#a5714e'];
const GREY = '#b6bfcc';
const undrawn = [];

// plotly.js reads some HTML tags in its texts.
const plotText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

// The tooltip shows each value as the tables do.
const withTooltip = (trace, values, format) => ({ ...trace, customdata: values.map(format), hovertemplate: '%{customdata}' });
const dailyTrace = (name, y, format, look) => withTooltip({ name, x: daysOf(state).map(isoDate), y, ...look }, y, format);

function line(color, more) {
  return { type: 'scatter', mode: state.to - state.from < 14 ? 'lines+markers' : 'lines', line: { color, width: 2, ...more } };
}

function chart(label, traces, { xaxis, yaxis, ...layout } = {}) {
  const plot = element('div', { role: 'img', 'aria-label': label });
  const dates = { type: 'date', hoverformat: '%a, %b %-d, %Y', showgrid: false, nticks: 7, tickangle: 0 };
  if (state.to - state.from < 120) dates.tickformat = '%b %-d';
  if (state.to - state.from < 5) dates.dtick = DAY_MS;
  const axis = { fixedrange: true, automargin: true, gridcolor: '#edf0f4', zerolinecolor: '#d5dae3', ticklabelstandoff: 6 };
  const whole = {
    margin: { l: 8, r: 12, t: 8, b: 8 },
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: '#5b6678' },
    hovermode: 'x unified',
    hoverlabel: { bgcolor: '#fff', bordercolor: '#d5dae3', font: { color: '#17212f' }, namelength: -1 },
    showlegend: false,
    xaxis: { ...axis, ...(xaxis ?? dates), spikecolor: GREY, spikethickness: 1 },
    yaxis: { ...axis, rangemode: 'tozero', nticks: 6, ...yaxis },
    ...layout,
  };
  const named = traces.map((trace) => ({ ...trace, name: plotText(trace.name) }));
  undrawn.push(() => plot.isConnected && Plotly.newPlot(plot, named, whole, { displayModeBar: false, responsive: true }));
  // plotly's own legend would take half of a phone's chart.
  const legend = traces.map((trace) => element('span', {}, swatch((trace.marker ?? trace.line).color), trace.name));
  return [element('div', { class: 'legend above' }, legend), element('div', { class: 'chart' }, plot)];
}

async function drawCharts() {
  if (!window.Plotly) return;
  while (undrawn.length) {
    await undrawn.shift()();
    await new Promise((resume) => setTimeout(resume));
  }
  document.body.ariaBusy = 'false';
}

function sparkline(values) {
  const known = values.filter(Number.isFinite);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const point = (value, at) => `${Number.isFinite(values[at - 1]) ? 'L' : 'M'}${at} ${high > low ? (high - value) / (high - low) : 0.5}`;
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', `0 0 ${Math.max(values.length - 1, 1)} 1`);
  svg.setAttribute('preserveAspectRatio', 'none');
  path.setAttribute('d', values.map((value, at) => (Number.isFinite(value) ? point(value, at) : '')).join(''));
  svg.append(path);
  return svg;
}
