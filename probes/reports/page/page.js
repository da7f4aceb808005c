// The header and the controls, and what the views share: the chosen nodes and their call tree.

class Page {
  /** Deeper stacks than this start out with their recursion folded. */
  static kDeepestUnfolded = 200;

  isSearching = false;

  constructor() {
    const kinds = {flame: FlameView, tree: TreeView, methods: MethodsView, source: SourceView,
                   processes: ProcessesView};
    this.views = new Map(Object.entries(kinds).map(([id, View]) => [id, new View(byId(id), this)]));
    this.fillHeader();
    this.fillControls();
    this.listen();
    this.filter();
    this.show('flame');
  }

  fillHeader() {
    const titles = {cpu: 'CPU time', wall: 'Wall time', alloc: 'Allocation', calls: 'Calls'};
    byId('title').textContent = titles[profile.mode];
    document.title = `${titles[profile.mode]} · Spyglass`;
    const sampled = {
      'Samples': withCommas(profile.tallies),
      'One every': amountText(profile.period),
      'Margin of error': `±${(100 * profile.margin).toFixed(2)} points`,
      'Overhead': percentText(profile.overhead, profile.elapsed),
    };
    const exact = {
      'Calls': withCommas(profile.tallies),
      'Margin of error': 'none',
      'Overhead': 'counting slows the program',
    };
    const isExact = profile.mode === 'calls';
    const figures = {'Elapsed': timeText(profile.elapsed), ...isExact ? exact : sampled};
    if (profile.startedAt) figures['Taken'] = new Date(profile.startedAt).toLocaleString();
    byId('figures').append(...Object.entries(figures).map(
        ([name, value]) => element('div', element('dt', name), element('dd', value))));
  }

  fillControls() {
    const roots = allNodes.filter(node => node.depth === 1).sort(heaviestFirst);
    this.processes = roots.map(node => node.process).filter(frame => frame.kind === 'process');
    byId('process').append(new Option('All processes', ''));
    for (const {name, id} of this.processes) byId('process').append(new Option(name, id));
    byId('hide-idle').parentElement.hidden = !roots.some(node => isIdle(node.process));
    byId('fold').checked = allNodes.some(node => node.depth > Page.kDeepestUnfolded);
  }

  listen() {
    for (const id of this.views.keys()) byId(`${id}-tab`).onclick = () => this.show(id);
    for (const id of ['process', 'hide-idle', 'fold']) byId(id).onchange = () => this.filter();
    byId('download').onclick = () => this.prepareDownload();
    byId('search').oninput = () => this.search();
    document.onkeydown = event => {
      const action = event.ctrlKey || event.metaKey || event.altKey ? null : this.actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    };
  }

  prepareDownload() {
    const text = atob(byId('spyglass-pprof').textContent);
    const bytes = Uint8Array.from(text, each => each.charCodeAt(0));
    byId('download').href = URL.createObjectURL(new Blob([bytes], {type: 'application/gzip'}));
  }

  actionFor({key, target}) {
    const clearSearch = () => {
      byId('search').value = '';
      this.search();
      this.view.panel.focus();
    };
    if (target === byId('search')) {
      if (key === 'Enter') return () => this.view.panel.focus();
      return key === 'Escape' ? clearSearch : null;
    }
    if (target === byId('process') || key === 'Enter' && target.matches('button, a')) return null;
    if (key === '/') return () => byId('search').focus();
    if (key === 'Escape' && this.isSearching) return clearSearch;
    const id = [...this.views.keys()][key - 1];
    return id ? () => this.show(id) : this.view.actions?.[key];
  }

  filter() {
    const process = frames[byId('process').value];
    const hidesIdle = byId('hide-idle').checked;
    this.nodes = allNodes.filter(
        node => process ? node.process === process : !(hidesIdle && isIdle(node.process)));
    this.tree = callTree(this.nodes, byId('fold').checked);
    this.search();
  }

  search() {
    const query = byId('search').value;
    const matches = matcherFor(query);
    this.isSearching = query !== '';
    for (const frame of frames) frame.isMatch = this.isSearching && matches(frame.name);
    byId('matched').textContent =
        this.isSearching ? `Matched ${this.costText(matchedAmount(this.nodes))}` : '';
    this.view?.draw();
  }

  show(shownId) {
    for (const id of this.views.keys()) {
      byId(id).hidden = id !== shownId;
      byId(`${id}-tab`).ariaSelected = id === shownId;
    }
    this.view = this.views.get(shownId);
    byId('keys').textContent = `${this.view.keys} · 1–5 views`;
    byId('detail').replaceChildren();
    this.view.draw();
    this.view.panel.focus();
  }

  showSource({source, firstLine}) {
    if (!source) return;
    this.views.get('source').open(source, firstLine);
    this.show('source');
  }

  showProcess(name) {
    byId('process').value = this.processes.find(frame => frame.name === name).id;
    this.filter();
    this.show('flame');
  }

  describe({frame, total, self}) {
    byId('detail').replaceChildren(
        element('b', frame.name), element('span', `total ${this.costText(total)}`),
        element('span', `self ${this.costText(self)}`), element('span.faint', whereIs(frame)));
  }

  costText(amount) {
    return `${percentText(amount, this.tree.total)} (${amountText(amount)})`;
  }
}

new Page();
