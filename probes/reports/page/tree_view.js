// The call tree, as rows that open and close.

class TreeView {
  static kRowsAtFirst = 60;
  static kMostRows = 2000;
  static kDeepestIndent = 40;

  keys = 'Click or arrows open and close · s source · c callers · / search';

  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    if (this.root !== this.page.tree) {
      this.root = this.chosen = this.page.tree;
      this.openHeaviest();
    }
    this.shown = this.shownCalls();
    const rows = this.shown.map(call => this.rowOf(call));
    this.panel.replaceChildren(
        table(['#Total', '', '#Self', '', element('th.wide', 'Call'), 'Defined at'], rows));
    if (rows.length === TreeView.kMostRows) {
      this.panel.append(note('There are more rows. Close some, or choose one process.'));
    }
    this.page.describe(this.chosen);
  }

  /** Opens the heaviest calls, until there are rows enough. */
  openHeaviest() {
    this.opened = new Set();
    let closed = [this.root];
    for (let rowCount = 1; rowCount < TreeView.kRowsAtFirst && closed.length > 0;) {
      const call = closed.shift();
      this.opened.add(call);
      rowCount += call.callees.length;
      const heavy = call.callees.filter(callee => callee.total >= this.root.total / 50);
      closed = closed.concat(heavy).sort(heaviestFirst);
    }
  }

  shownCalls() {
    const shown = [];
    const pending = [this.root];
    while (pending.length > 0 && shown.length < TreeView.kMostRows) {
      const call = pending.pop();
      shown.push(call);
      if (!this.opened.has(call)) continue;
      for (const callee of call.callees.toReversed()) pending.push(callee);
    }
    return shown;
  }

  rowOf(call) {
    const arrow = call.callees.length === 0 ? '' : this.opened.has(call) ? '▾' : '▸';
    const name = element('td', element('span.arrow', arrow), nameLabel(call.frame));
    name.style.paddingLeft = `${8 + 12 * Math.min(call.depth, TreeView.kDeepestIndent)}px`;
    const onclick = () => this.setOpen(call, !this.opened.has(call));
    return element(call === this.chosen ? 'tr.chosen' : 'tr', {onclick},
                   costCells(call.total, this.root.total), costCells(call.self, this.root.total),
                   name, element('td', sourceLink(call.frame, this.page)));
  }

  setOpen(call, isOpen) {
    this.opened[isOpen ? 'add' : 'delete'](call);
    this.chosen = call;
    this.draw();
  }

  choose(call) {
    if (!this.shown.includes(call)) return;
    const {rows} = this.panel.querySelector('tbody');
    rows[this.shown.indexOf(this.chosen)].classList.remove('chosen');
    rows[this.shown.indexOf(call)].classList.add('chosen');
    rows[this.shown.indexOf(call)].scrollIntoView({block: 'nearest'});
    this.page.describe(this.chosen = call);
  }

  /** Closes all else, so that the row is sure to be among those shown. @param {Call} call */
  reveal(call) {
    this.opened = new Set();
    for (let caller = call.parent; caller; caller = caller.parent) this.opened.add(caller);
    this.chosen = this.root;
    this.draw();
    this.choose(call);
  }

  get isChosenOpen() {
    return this.opened.has(this.chosen) && this.chosen.callees.length > 0;
  }

  actions = {
    ArrowUp: () => this.choose(this.shown[this.shown.indexOf(this.chosen) - 1]),
    ArrowDown: () => this.choose(this.shown[this.shown.indexOf(this.chosen) + 1]),
    ArrowLeft: () =>
      this.isChosenOpen ? this.setOpen(this.chosen, false) : this.choose(this.chosen.parent),
    ArrowRight: () =>
      this.isChosenOpen ? this.choose(this.chosen.callees[0]) : this.setOpen(this.chosen, true),
    Enter: () => this.setOpen(this.chosen, !this.isChosenOpen),
    c: () => this.page.showCallers(this.chosen.frame),
    s: () => this.page.showSource(this.chosen.frame),
  };
}

