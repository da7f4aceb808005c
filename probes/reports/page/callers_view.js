// One method, with those that call it and those that it calls.

class CallersView {
  static kMostRows = 200;

  keys = 'Arrows move · Enter goes to a method · s source';
  /** @type {Frame[]} The method itself, its callers and its callees. */
  shown = [];
  at = 0;

  /** @param {HTMLElement} panel @param {Page} page */
  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    const {nodes} = this.page;
    const costs = costsBy(nodes, place => place.frame);
    const cost = costs.get(frames[Number(this.page.address.get('method') ?? NaN)]) ??
        [...costs.values()].filter(each => each.place.frame.kind === 'method').sort((a, b) => b.self - a.self)[0];
    if (!cost) return this.panel.replaceChildren(note('No method was recorded.'));
    const {frame} = cost.place;
    const callers = costsBy(nodes, (place, node) => place.frame === frame ? node.parent?.place.frame ?? null : null);
    const callees = costsBy(nodes, (place, node) => node.parent?.place.frame === frame ? place.frame : null);
    this.shown = [frame];
    this.panel.replaceChildren(
        element('h2', nameLabel(frame), ' ', sourceLink(frame, this.page)),
        note(`Total ${this.page.costText(cost.total)}, self ${this.page.costText(cost.self)}. The shares below are of that total.`),
        this.tableOf('callers', 'Called by', callers, cost.total), this.tableOf('callees', 'Calls', callees, cost.total));
    this.choose(Math.min(1, this.shown.length - 1));
  }

  /** @param {string} kind @param {string} title @param {Map<Frame, Cost>} costs @param {number} whole */
  tableOf(kind, title, costs, whole) {
    const all = [...costs].sort((left, right) => heaviestFirst(left[1], right[1]));
    const rows = all.slice(0, CallersView.kMostRows).map(([frame, {total}]) => {
      this.shown.push(frame);
      return element('tr', costCells(total, whole), element('td', callersLink(frame, this.page)),
                     element('td', sourceLink(frame, this.page)));
    });
    return element(`div.${kind}`, table(['#Share', '', element('th.wide', title), 'Defined at'], rows),
                   all.length > rows.length ? note(`${withCommas(all.length - rows.length)} more are lighter.`) : '');
  }

  /** @param {number} at */
  choose(at) {
    if (at < 0 || at >= this.shown.length) return;
    this.at = at;
    this.panel.querySelectorAll('h2, tbody tr').forEach((row, index) => row.classList.toggle('chosen', index === at));
    this.panel.querySelector('.chosen')?.scrollIntoView({block: 'nearest'});
  }

  actions = {
    ArrowUp: () => this.choose(this.at - 1),
    ArrowDown: () => this.choose(this.at + 1),
    Enter: () => this.page.showCallers(this.shown[this.at]),
    s: () => this.page.showSource(this.shown[this.at]),
  };
}
