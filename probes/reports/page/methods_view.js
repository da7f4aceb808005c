// Each method's self and total, and beneath them the waits or the classes.

class MethodsView {
  static kMostRows = 500;

  keys = 'Headings sort · a name leads to its callers · / search';
  order = 'self';

  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    const {nodes, isSearching} = this.page;
    const costs = [...costsBy(nodes, place => place.frame).values()]
        .filter(({place: {frame}, self}) => frame.kind !== 'process' || self > 0)
        .filter(({place: {frame}}) => frame.isMatch || !isSearching)
        .sort((left, right) => right[this.order] - left[this.order] || heaviestFirst(left, right));
    const details = costs.filter(cost => cost.place.frame.isDetail);
    const methods = costs.filter(cost => !cost.place.frame.isDetail);
    this.panel.replaceChildren(this.tableOf(methods, 'Method'));
    if (details.length > 0) {
      this.panel.append(this.tableOf(details, profile.mode === 'alloc' ? 'Class' : 'Wait'));
    }
  }

  tableOf(costs, title) {
    const whole = this.page.tree.total;
    const hasCompiled = costs.some(cost => cost.compiled > 0);
    const ifCompiled = cell => hasCompiled ? [cell] : [];
    const shareOf = ({own, compiled}) => own > 0 ? `${Math.round(100 * compiled / own)}%` : '';
    const rows = costs.slice(0, MethodsView.kMostRows).map(cost =>
      element('tr', costCells(cost.self, whole), costCells(cost.total, whole),
              ...ifCompiled(element('td.number', shareOf(cost))),
              element('td', callersLink(cost.place.frame, this.page)),
              element('td', sourceLink(cost.place.frame, this.page))));
    const titles = [this.sorter('Self', 'self'), '', this.sorter('Total', 'total'), '',
                    ...ifCompiled(element('th.number', 'Compiled')),
                    element('th.wide', title), 'Defined at'];
    const hiddenCount = costs.length - rows.length;
    const more = hiddenCount > 0 ? note(`${withCommas(hiddenCount)} more. Search for them.`) : '';
    return element('div', table(titles, rows), more);
  }

  sorter(title, order) {
    const onclick = () => {
      this.order = order;
      this.draw();
      this.panel.querySelector('[aria-sort] button').focus();
    };
    const ariaSort = order === this.order ? 'descending' : null;
    return element('th.number', {ariaSort}, element(`button.by-${order}`, {onclick}, title));
  }
}

