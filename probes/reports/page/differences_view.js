// What has changed from one profile to another, beyond the margin of error.

/**
 * @typedef {object} Difference
 * @property {number[]} before For each node, its own amount in the earlier profile.
 * @property {[number, number]} periods What a sample weighs in each, or 0 if they are exact.
 * @property {boolean} hasUnit
 * @property {string} whole
 * @property {[string, number, number, number, number, number, number][]} rows A name, 0 if its self
 *     changed and else 1, that growth, and its self and its total before and after.
 */

/** From -1 for gone to 1 for new, and 0 if the change could be chance. @param {Call} call */
function changeOf({before, total}) {
  const [earlier, later] = profile.difference.periods;
  const isChance = Math.abs(total - before) <= 1.96 * Math.sqrt(before * earlier + total * later);
  return isChance ? 0 : (total - before) / Math.max(total, before);
}

const growthText = (/** @type {number} */ before, /** @type {number} */ after) =>
  `${after < before ? '−' : '+'}${amountText(Math.abs(after - before))}` +
  (before > 0 ? ` (${percentText(Math.abs(after - before), before)})` : after > 0 ? ' (new)' : '');

class DifferencesView {
  static kMostRows = 200;

  keys = 'A name leads to its callers · / search';

  /** @param {HTMLElement} panel @param {Page} page */
  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    const isOfTime = profile.mode === 'cpu' || profile.mode === 'wall';
    this.panel.replaceChildren(
        this.tableOf(1, isOfTime ? 'Slower' : 'More'), this.tableOf(-1, isOfTime ? 'Faster' : 'Less'),
        note('Methods that changed themselves come before their callers. What may be chance is left out.'));
  }

  /** @param {number} sign @param {string} title */
  tableOf(sign, title) {
    const byName = new Map(frames.map(frame => [frame.name, frame]));
    const rows = profile.difference.rows
        .filter(([name, , growth]) => sign * growth > 0 && (byName.get(name)?.isMatch || !this.page.isSearching))
        .sort((left, right) => left[1] - right[1] || sign * (right[2] - left[2]))
        .slice(0, DifferencesView.kMostRows)
        .map(([name, rank, , selfBefore, selfAfter, totalBefore, totalAfter]) => {
          const cell = (/** @type {number} */ forRank, /** @type {number} */ before, /** @type {number} */ after) =>
            element(`td.number.${rank === forRank ? (sign > 0 ? 'grown' : 'shrunk') : 'faint'}`, growthText(before, after));
          return element('tr', element('td', callersLink(byName.get(name), this.page)), cell(0, selfBefore, selfAfter),
                         cell(1, totalBefore, totalAfter), element('td.number.faint', amountText(selfBefore)),
                         element('td.number.faint', amountText(selfAfter)));
        });
    const titles = [element('th.wide', title), '#Self change', '#Total change', '#Self before', '#Self after'];
    return element('div', table(titles, rows), rows.length === 0 ? note('Nothing.') : '');
  }
}
