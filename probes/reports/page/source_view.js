// A file at a time, with the self and the total of each line.

class SourceView {
  static kContextLines = 8;
  /** Characters come first, since $" begins no comment and $' no string. */
  static kToken = /(?<character>\$.)|(?<comment>"[^"]*")|(?<string>'[^']*')|(?<symbol>#[\w:]+)/gs;

  keys = 'A line’s total includes what it called · / search';
  /** The files that are shown with no lines left out. */
  unfolded = new Set();

  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    const files = [...costsBy(this.page.nodes, place => place.source ?? null).values()].sort(
        (left, right) => Number(left.place.source.isLibrary) - Number(right.place.source.isLibrary) ||
                         heaviestFirst(left, right));
    if (files.length === 0) return this.panel.replaceChildren(note('No source was recorded.'));
    const {address} = this.page;
    const wanted = files.find(file => file.place.source === profile.sources[address.get('file')]);
    this.source = (wanted ?? files[0]).place.source;
    this.line = wanted && address.get('line') ? Number(address.get('line')) : undefined;

    this.panel.replaceChildren(element('div.files', files.map(file => this.buttonOf(file))),
                               element('div.listing', {tabIndex: 0}, this.listing()));
    this.panel.querySelector('.current').scrollIntoView({block: 'nearest'});
    this.panel.querySelector('tr.chosen')?.scrollIntoView({block: 'center', inline: 'start'});
  }

  /** @param {Cost} file */
  buttonOf({place: {source}, total}) {
    const onclick = () => {
      this.page.address.go({file: profile.sources.indexOf(source), line: null});
      this.panel.querySelector('.current').focus();
    };
    return element(source === this.source ? 'button.current' : 'button',
                   {onclick, title: source.path},
                   element(`span.name.${source.isLibrary ? 'library' : 'program'}`,
                           fileNameOf(source)),
                   element('span.faint', percentText(total, this.page.tree.total)));
  }

  /** With no line, it opens where the most was spent. */
  listing() {
    const keyOf = place => place.source === this.source && place.line > 0 ? place.line : null;
    const costs = costsBy(this.page.nodes, keyOf);
    this.line ??= [...costs.values()].sort(
        (left, right) => right.self - left.self || heaviestFirst(left, right))[0]?.place.line;

    const near = new Set();
    const {kContextLines} = SourceView;
    for (const line of [...costs.keys(), this.line]) {
      for (let step = -kContextLines; step <= kContextLines; ++step) near.add(line + step);
    }
    const isShown = line => near.has(line) || this.unfolded.has(this.source);
    const rows = this.colouredLines().flatMap((pieces, index) => {
      const line = index + 1;
      if (isShown(line)) return [this.rowOf(line, pieces, costs.get(line))];
      return line === 1 || isShown(line - 1) ? [this.gapAt(line)] : [];
    });
    return table(['#Self', '', '#Total', '', '', element('th.wide', this.source.path)], rows);
  }

  rowOf(line, pieces, cost) {
    const whole = this.page.tree.total;
    const code = pieces.map(({text, kind}) => kind ? element(`span.${kind}`, text) : text);
    const row = element(line === this.line ? 'tr.chosen' : 'tr', costCells(cost?.self, whole),
                        costCells(cost?.total, whole), element('td.number.faint', line),
                        element(cost?.place.frame.isMatch ? 'td.code.match' : 'td.code', code));
    if (cost) row.style.setProperty('--heat', Math.sqrt(cost.self / whole));
    return row;
  }

  gapAt(line) {
    const onclick = () => {
      this.unfolded.add(this.source);
      this.page.address.go({file: profile.sources.indexOf(this.source), line}, false);
    };
    return element('tr.gap', element('td', {colSpan: 5}),
                   element('td', element('button.link', {onclick}, '⋯ show every line')));
  }

  /** Each line as pieces of text, some of which have a kind. */
  colouredLines() {
    const text = this.source.text.replaceAll('\r', '').trimEnd();
    const lines = [[]];
    const add = (piece, kind) => piece.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1).push({text: part, kind});
    });
    let end = 0;
    for (const {0: token, index, groups} of text.matchAll(SourceView.kToken)) {
      add(text.slice(end, index));
      add(token, Object.keys(groups).find(kind => groups[kind]));
      end = index + token.length;
    }
    add(text.slice(end));
    return lines;
  }
}

