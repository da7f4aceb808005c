// The flame graph, with its root on top. Only the boxes that can be seen are in the document.

class FlameView {
  static kRowHeight = 22;
  static kLeastWidth = 2;
  static kSpareRows = 4;

  keys = 'Click or Enter zooms · arrows move · Esc resets · s source · c callers · / search';

  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
    this.sheet = element('div.sheet');
    panel.append(this.sheet);
    panel.onscroll = () => this.paint();
    new ResizeObserver(() => this.isShown && this.draw()).observe(panel);
    this.sheet.onclick = ({target}) => target.call && this.zoomTo(target.call);
    this.sheet.onmouseover = ({target}) => page.describe(target.call ?? this.chosen);
    this.sheet.onmouseleave = () => page.describe(this.chosen);
  }

  get isShown() {
    return !this.panel.hidden;
  }

  draw() {
    const zoomed = callAt(this.page.tree, this.page.address.get('zoom') ?? '');
    if (this.root !== this.page.tree || this.zoomed !== zoomed) this.chosen = zoomed;
    this.root = this.page.tree;
    this.zoomed = zoomed;
    this.layOut();
    this.sheet.style.height = `${this.rows.length * FlameView.kRowHeight}px`;
    this.paint();
    this.page.describe(this.chosen);
  }

  /** Makes the rows of boxes. The zoomed call and its callers take the whole width. */
  layOut() {
    const width = this.sheet.clientWidth;
    const scale = width / this.zoomed.total;
    this.rows = [];
    for (let call = this.zoomed; call; call = call.parent) this.rows.push([{call, left: 0, width}]);
    this.rows.reverse();
    while (true) {
      const row = [];
      for (let {call: caller, left} of this.rows.at(-1)) {
        for (const call of caller.callees) {
          if (call.total * scale < FlameView.kLeastWidth) break;
          row.push({call, left, width: call.total * scale});
          left += call.total * scale;
        }
      }
      if (row.length === 0) break;
      this.rows.push(row);
    }
    this.findHiddenMatches();
  }

  /** A match that has no box is shown by its nearest caller that has. */
  findHiddenMatches() {
    const shown = new Set(this.page.isSearching ? this.rows.flat().map(box => box.call) : []);
    this.hiders = new Set();
    for (let call of this.page.matches) {
      while (!shown.has(call) && !this.hiders.has(call)) {
        this.hiders.add(call);
        call = call.parent;
      }
      if (!call.frame.isMatch) this.hiders.add(call);
    }
  }

  paint() {
    const {kRowHeight, kSpareRows} = FlameView;
    const first = Math.floor(this.panel.scrollTop / kRowHeight);
    const end = first + Math.ceil(this.panel.clientHeight / kRowHeight);
    const boxes = this.rows.slice(Math.max(first - kSpareRows, 0), end + kSpareRows).flat();
    this.sheet.classList.toggle('searching', this.page.isSearching);
    this.sheet.replaceChildren(this.root.total > 0 ?
        element('div', boxes.map(box => this.elementOf(box))) : note('Nothing was recorded.'));
  }

  elementOf({call, left, width}) {
    const box = element(`div.box.${toneOf(call.frame)}`, {call}, width > 24 ? call.frame.name : '');
    box.style.cssText = `left:${left}px;top:${call.depth * FlameView.kRowHeight}px;` +
                        `width:${width - 1}px;--shade:${this.shadeOf(call.frame.name)}`;
    box.classList.toggle('match', call.frame.isMatch === true);
    box.classList.toggle('hides', this.hiders.has(call));
    if (profile.difference) {
      box.classList.add(changeOf(call) > 0 ? 'grown' : 'shrunk');
      box.style.setProperty('--change', Math.sqrt(Math.abs(changeOf(call))));
    }
    box.classList.toggle('caller', call.depth < this.zoomed.depth);
    box.classList.toggle('chosen', call === this.chosen);
    return box;
  }

  /** From 0 to 1, and the same for a name in every profile. */
  shadeOf(name) {
    let hash = 0;
    for (const each of name) hash = (hash * 31 + each.charCodeAt(0)) % 101;
    return hash / 100;
  }

  zoomTo(call) {
    this.chosen = call;
    this.page.address.go({zoom: pathOf(call)});
  }

  choose(call) {
    if (!call) return;
    this.chosen = call;
    // Zooming brings into view a call that is too narrow, or off to one side.
    if (!this.rows[call.depth]?.some(box => box.call === call)) this.zoomTo(call);
    this.draw();
    const top = call.depth * FlameView.kRowHeight;
    const leastScroll = top + 2 * FlameView.kRowHeight - this.panel.clientHeight;
    this.panel.scrollTop = Math.min(Math.max(this.panel.scrollTop, leastScroll), top);
  }

  /** @param {Call} call */
  reveal(call) {
    this.choose(call);
  }

  neighbour(step) {
    const row = this.rows[this.chosen.depth] ?? [];
    return row[row.findIndex(box => box.call === this.chosen) + step]?.call;
  }

  actions = {
    ArrowUp: () => this.choose(this.chosen.parent),
    ArrowDown: () => this.choose(this.chosen.callees[0]),
    ArrowLeft: () => this.choose(this.neighbour(-1)),
    ArrowRight: () => this.choose(this.neighbour(1)),
    Enter: () => this.zoomTo(this.chosen),
    Escape: () => {
      this.zoomTo(this.root);
      this.choose(this.root);
    },
    c: () => this.page.showCallers(this.chosen.frame),
    s: () => this.page.showSource(this.chosen.frame),
  };
}

