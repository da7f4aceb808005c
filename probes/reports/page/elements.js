// What the views are made of. Names reach the page only as text nodes, never as markup.

const byId = id => document.getElementById(id);
const inputById = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** `element('td.number', {onclick}, '12')`. The properties may be left out. */
function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split('.');
  const made = document.createElement(tag);
  if (classes.length > 0) made.className = classes.join(' ');
  if (children[0]?.constructor === Object) Object.assign(made, children.shift());
  for (const child of children.flat()) made.append(child);
  return made;
}

/** A title that starts with # heads a column of numbers. */
function table(titles, rows) {
  const heading = title => {
    if (typeof title !== 'string') return title;
    return title.startsWith('#') ? element('th.number', title.slice(1)) : element('th', title);
  };
  return element('table', element('thead', element('tr', titles.map(heading))),
                 element('tbody', rows));
}

const note = text => element('p.note', text);
const numberCell = text => element('td.number', text);

const numberFormat = new Intl.NumberFormat('en-US');
const withCommas = number => numberFormat.format(number);
const counted = (count, one, many) => `${withCommas(count)} ${count === 1 ? one : many}`;

function scaled(amount, units) {
  let unit = 0;
  for (; amount >= 999.5 && unit < units.length - 1; ++unit) amount /= 1000;
  const places = unit === 0 || amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2;
  return `${amount.toFixed(places)} ${units[unit]}`;
}

const timeText = nanoseconds => nanoseconds ? scaled(nanoseconds, ['ns', 'µs', 'ms', 's']) : '0';
const bytesText = bytes => scaled(bytes, ['B', 'kB', 'MB', 'GB', 'TB']);
const callsText = calls => counted(calls, 'call', 'calls');
const amountText = profile.difference?.hasUnit === false ? withCommas :
  {cpu: timeText, wall: timeText, alloc: bytesText, calls: callsText}[profile.mode];
const percentText = (part, whole) => `${(whole > 0 ? 100 * part / whole : 0).toFixed(1)}%`;

/** Two cells: a share, on a bar of its length, and the amount. Both are blank for nothing. */
function costCells(amount, whole, textOf = amountText) {
  if (!amount) return [element('td'), element('td')];
  const share = element('td.number.share', percentText(amount, whole));
  share.style.setProperty('--share', share.textContent);
  return [share, element('td.number.faint', textOf(amount))];
}

/** For the style sheet, which gives each a colour. */
function toneOf(frame) {
  if (frame.kind !== 'method') return isIdle(frame) ? 'idle' : frame.kind;
  return frame.source && !frame.source.isLibrary ? 'program' : 'library';
}

const nameLabel = frame =>
  element(`span.name.${toneOf(frame)}${frame.isMatch ? '.match' : ''}`, frame.name);

const callersLink = (/** @type {Frame} */ frame, /** @type {Page} */ page) =>
  element('button.method', {onclick: () => page.showCallers(frame), title: 'Its callers and callees'}, nameLabel(frame));

const fileNameOf = source => source.path.split('/').at(-1);
const whereIs = frame => frame.source ? `${fileNameOf(frame.source)}:${frame.firstLine}` : '';

function sourceLink(frame, page) {
  if (!frame.source) return '';
  const onclick = event => {
    event.stopPropagation();
    page.showSource(frame);
  };
  return element('button.link', {onclick, title: frame.source.path}, whereIs(frame));
}

