// What the live page is made of. Whatever the program has named reaches it only as text.
'use strict';

// The routes may be mounted under a prefix, and its last slash may be missing.
const base = location.origin + location.pathname.replace(/\/?$/, '/');

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const inputById = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const whole = (/** @type {number} */ number) => Math.round(number).toLocaleString('en');
const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
const megabytes = (/** @type {number} */ bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const seconds = (/** @type {number} */ nanoseconds) => `${(nanoseconds / 1e9).toFixed(2)} s`;
const milliseconds = (/** @type {number} */ nanoseconds) =>
  `${(nanoseconds / 1e6).toFixed(nanoseconds < 1e7 ? 2 : nanoseconds < 1e9 ? 1 : 0)} ms`;

/** A pid has its isolate in its high bits. @param {number} pid */
function pidText(pid) {
  const pidsInIsolate = 2 ** 40;
  return pid < pidsInIsolate ? String(pid) : `${Math.floor(pid / pidsInIsolate)}.${pid % pidsInIsolate}`;
}

/** @param {string} tag @param {object} properties @param {(string | Node)[]} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A text that has not changed keeps its selection. @param {Element} holder @param {string} text */
function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string[]} cells A text for each heading.
 * @property {string} [more] What it shows once it is opened.
 * @property {string} [alert] What it always shows beneath.
 * @property {string} [state]
 * @property {number} [share] For the bar behind its share.
 */

/** A table whose rows outlast a refresh, with their focus, and which holds still under a selection or a click. */
class Table {
  /** @type {Map<string, HTMLElement>} Each row is a tbody, which has a second line for the rest. */
  groups = new Map();
  /** @type {Set<string>} */
  opened = new Set();
  /** @type {Map<string, Row>} */
  rows = new Map();
  isPressed = false;

  /** @param {string} id */
  constructor(id) {
    this.table = byId(id);
    this.table.onpointerdown = () => this.isPressed = true;
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => this.isPressed = false);
  }

  get hasSelection() {
    const selection = getSelection();
    return selection !== null && !selection.isCollapsed && this.table.contains(selection.anchorNode);
  }

  /** @param {Row[]} rows */
  show(rows) {
    if (this.isPressed || this.hasSelection) return;
    const focused = document.activeElement;
    this.rows = new Map(rows.map(row => [row.key, row]));
    for (const [key, group] of this.groups) {
      if (!this.rows.has(key) && this.groups.delete(key)) group.remove();
    }
    let last = /** @type {Element} */ (this.table.firstElementChild);
    for (const row of this.rows.values()) {
      const group = this.groups.get(row.key) ?? this.add(row.key);
      if (last.nextElementSibling !== group) last.after(group);
      this.fill(last = group, row);
    }
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({preventScroll: true});
  }

  /** @param {string} key */
  add(key) {
    const headings = [...this.table.querySelectorAll('th')];
    const line = element('tr', {}, ...headings.map(({className}) => element('td', {className})));
    const rest = element('tr', {}, element('td', {className: 'more', colSpan: headings.length},
                                           element('div', {className: 'obstacle'}), element('div', {})));
    const group = element('tbody', {}, line, rest);
    const toggle = () => {
      if (!this.opened.delete(key)) this.opened.add(key);
      this.fill(group, /** @type {Row} */ (this.rows.get(key)));
    };
    group.onclick = () => this.hasSelection || toggle();
    group.onkeydown = event => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      toggle();
    };
    this.groups.set(key, group);
    return group;
  }

  /** @param {Element} group @param {Row} row */
  fill(group, {key, cells, more = '', alert = '', state = '', share = 0}) {
    const [line, rest] = /** @type {HTMLElement[]} */ ([...group.children]);
    const isOpen = this.opened.has(key) && more !== '';
    cells.forEach((text, index) => setText(line.children[index], text));
    line.dataset.state = state;
    line.style.setProperty('--share', percent(share));
    if (more !== '') Object.assign(line, {tabIndex: 0, ariaExpanded: String(isOpen)});
    const [obstacle, story] = rest.querySelectorAll('div');
    setText(obstacle, alert);
    obstacle.classList.toggle('cycle', alert.includes('Deadlock: '));
    setText(story, isOpen ? more : '');
    rest.hidden = !isOpen && alert === '';
  }
}
