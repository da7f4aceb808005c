// The slowest recent requests of each operation, and where their time went. It uses the helpers of
// live.js, which follows it in the same script.
'use strict';

const PARTS = ['queued', 'ready', 'running', 'collecting', 'blocked'];
const openedOperations = new Set();

const milliseconds = nanoseconds => `${(nanoseconds / 1e6).toFixed(nanoseconds < 1e7 ? 2 : 1)} ms`;

function barOf(request) {
  return element('div', {className: 'bar'}, ...PARTS.map(part => {
    const piece = element('span', {className: part, title: part});
    piece.style.flexGrow = request[`${part}_ns`] / (request.response_ns || 1);
    return piece;
  }));
}

function storyOf({trace, age_ns: age, status, steps, step_count: count}) {
  const told = steps.map(({kind, target, ns}) =>
      [kind, target, ns > 0 && milliseconds(ns)].filter(Boolean).join(' '));
  if (count > steps.length) told.push(`${whole(count - steps.length)} more`);
  return `${trace}, ${whole(age / 1e9)} s ago, status ${status}\n${told.join(' → ')}`;
}

function rowsOfOperation({operation, requests}) {
  const isOpen = openedOperations.has(operation);
  const onclick = () => {
    if (!getSelection().isCollapsed) return;
    if (!openedOperations.delete(operation)) openedOperations.add(operation);
    showSlowest(last.slowest);
  };
  return requests.slice(0, isOpen ? undefined : 1).flatMap((request, index) => {
    const times = ['response', ...PARTS].map(part =>
        element('td', {className: 'time', textContent: milliseconds(request[`${part}_ns`])}));
    const row = element('tr', {title: operation, onclick},
        element('td', {className: 'name', textContent: index === 0 ? operation : ''}),
        ...times, element('td', {}, barOf(request)));
    const story = element('td', {className: 'story', colSpan: 8, textContent: storyOf(request)});
    return isOpen ? [row, element('tr', {onclick}, story)] : [row];
  });
}

function showSlowest(operations) {
  byId('requests').hidden = operations.length === 0;
  byId('slowest').replaceChildren(...operations.flatMap(rowsOfOperation));
}

