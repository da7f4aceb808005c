// The header and the controls, and what the views share: the chosen nodes and their call tree.

class Page {
  /** Deeper stacks than this start out with their recursion folded. */
  static kDeepestUnfolded = 200;

  /** The page as it came, before anything here has changed it. */
  original = `<!doctype html>\n${document.documentElement.outerHTML}`;
  isSearching = false;
  /** @type {[number, number]?} */
  range = null;
  /** @type {Call[]?} */
  knownMatches = null;
  matchIndex = -1;
  /** The settings for which each of these was last worked out. */
  done = {nodes: '', search: '', view: ''};

  constructor() {
    const kinds = {flame: FlameView, tree: TreeView, methods: MethodsView, source: SourceView,
                   processes: ProcessesView, callers: CallersView, differences: DifferencesView};
    const absent = profile.difference ? ['source', 'processes'] : ['differences'];
    for (const id of absent) byId(`${id}-tab`).hidden = true;
    /** @type {Map<string, any>} */
    this.views = new Map(Object.entries(kinds).filter(([id]) => !absent.includes(id))
        .map(([id, View]) => [id, new View(byId(id), this)]));
    this.address = new Address(() => this.update());
    this.time = new TimeView(byId('time'), this);
    this.fillHeader();
    this.fillControls();
    this.listen();
    this.update();
  }

  fillHeader() {
    const titles = {cpu: 'CPU time', wall: 'Wall time', alloc: 'Allocation', calls: 'Calls'};
    const title = profile.difference ? 'Comparison' : titles[profile.mode];
    byId('title').textContent = title;
    document.title = `${title} · Spyglass`;
    byId('download').hidden = Boolean(profile.difference);
    byId('figures').append(...Object.entries(this.figures()).map(
        ([name, value]) => element('div', element('dt', name), element('dd', value))));
  }

  /** @returns {Record<string, string>} */
  figures() {
    if (profile.difference) {
      const {before, total} = callTree(allNodes, false);
      return {Before: amountText(before), After: amountText(total), Change: profile.difference.whole};
    }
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
    return {Elapsed: timeText(profile.elapsed), ...profile.mode === 'calls' ? exact : sampled,
            ...profile.startedAt ? {Taken: new Date(profile.startedAt).toLocaleString()} : {}};
  }

  fillControls() {
    const roots = allNodes.filter(node => node.depth === 1).sort(heaviestFirst);
    this.processes = roots.map(node => node.process).filter(frame => frame.kind === 'process');
    byId('process').append(new Option('All processes', ''));
    for (const {name, id} of this.processes) byId('process').append(new Option(name, String(id)));
    byId('hide-idle').parentElement.hidden = !roots.some(node => isIdle(node.process));
    this.isDeep = allNodes.some(node => node.depth > Page.kDeepestUnfolded);
  }

  listen() {
    for (const id of this.views.keys()) byId(`${id}-tab`).onclick = () => this.show(id);
    for (const id of ['hide-idle', 'fold', 'invert']) {
      byId(id).onchange = () => this.address.go({[id]: Number(inputById(id).checked)});
    }
    byId('process').onchange = () => this.address.go({process: inputById('process').value});
    byId('search').oninput = () => this.address.go({search: inputById('search').value}, !this.isSearching);
    byId('next').onclick = () => this.stepThroughMatches(1);
    byId('previous').onclick = () => this.stepThroughMatches(-1);
    const offer = (/** @type {string} */ id, /** @type {string} */ type, /** @type {() => BlobPart} */ contents) =>
      byId(id).onclick = () => byId(id).setAttribute('href', URL.createObjectURL(new Blob([contents()], {type})));
    offer('save', 'text/html', () => this.original);
    offer('download', 'application/gzip', () => Uint8Array.from(atob(byId('spyglass-pprof').textContent), each => each.charCodeAt(0)));
    document.onkeydown = event => {
      const action = event.ctrlKey || event.metaKey || event.altKey ? null : this.actionFor(event);
      if (!action) return;
      event.preventDefault();
      action(event);
    };
  }

  /** @param {KeyboardEvent} event @returns {((event: KeyboardEvent) => void)?} */
  actionFor({key, shiftKey, target}) {
    const clearSearch = () => {
      this.address.go({search: null});
      this.focusView();
    };
    if (target === byId('search')) {
      if (key === 'Enter') return () => (this.stepThroughMatches(shiftKey ? -1 : 1), this.focusView());
      return key === 'Escape' ? clearSearch : null;
    }
    if (target === byId('process') || key === 'Enter' && /** @type {Element} */ (target).matches('button, a')) return null;
    const hasTime = !this.time.panel.hidden;
    if (target === this.time.canvas && key in this.time.actions) return this.time.actions[key];
    if (key === 'Escape' && this.isSearching) return clearSearch;
    const id = [...this.views.keys()][Number(key) - 1];
    const own = {
      '/': () => byId('search').focus(),
      'n': () => this.stepThroughMatches(1),
      'N': () => this.stepThroughMatches(-1),
      'i': () => byId('invert').click(),
      ...hasTime ? {t: () => this.time.canvas.focus(), b: this.time.actions.b} : {},
    };
    return id ? () => this.show(id) : own[key] ?? this.view.actions?.[key];
  }

  /** Brings the page into line with its address. */
  update() {
    const {address} = this;
    const isOn = (/** @type {string} */ name, usual = false) =>
      inputById(name).checked = address.get(name) === null ? usual : address.get(name) === '1';
    const process = this.processes.find(frame => String(frame.id) === address.get('process'));
    inputById('process').value = String(process?.id ?? '');
    const [hidesIdle, isFolded, isInverted] = [isOn('hide-idle'), isOn('fold', this.isDeep), isOn('invert')];
    inputById('fold').disabled = isInverted;
    if (this.isNew('nodes', [address.range, process?.id, hidesIdle, isFolded, isInverted])) {
      if (String(this.range) !== String(address.range)) weighWithin(address.range);
      this.range = address.range;
      this.nodes = allNodes.filter(node => (node.total > 0 || !this.range) &&
                                           (process ? node.process === process : !(hidesIdle && isIdle(node.process))));
      /** @type {Call} */
      this.tree = isInverted ? InvertedCall.of(this.nodes) : callTree(this.nodes, isFolded);
    }
    if (this.isNew('search', [this.done.nodes, address.get('search')])) this.search(address.get('search') ?? '');
    const shownId = this.views.has(address.get('view')) ? address.get('view') : profile.difference ? 'differences' : 'flame';
    for (const id of this.views.keys()) {
      byId(id).hidden = id !== shownId;
      byId(`${id}-tab`).ariaSelected = String(id === shownId);
    }
    this.view = this.views.get(shownId);
    this.say('');
    this.time.draw();
    this.view.draw();
    if (this.isNew('view', [shownId]) || document.activeElement === document.body) this.focusView();
  }

  /** @param {'nodes' | 'search' | 'view'} part @param {unknown[]} settings */
  isNew(part, settings) {
    const last = this.done[part];
    return (this.done[part] = JSON.stringify(settings)) !== last;
  }

  focusView() {
    byId('keys').textContent = `${this.view.keys} · 1–${this.views.size} views${this.time.panel.hidden ? '' : ' · t time'}`;
    (this.view.panel.querySelector('.listing') ?? this.view.panel).focus();
  }

  /** @param {string} query */
  search(query) {
    const matches = matcherFor(query);
    inputById('search').value = query;
    this.isSearching = query !== '';
    for (const frame of frames) frame.isMatch = this.isSearching && matches(frame.name);
    this.knownMatches = null;
    this.matchIndex = -1;
    byId('matched').textContent = this.isSearching ? `Matched ${this.costText(matchedAmount(this.nodes))}` : '';
    byId('steps').hidden = !this.isSearching;
    byId('position').textContent = this.isSearching ? counted(this.matches.length, 'place', 'places') : '';
  }

  get matches() {
    return this.knownMatches ??= this.isSearching ? matchesUnder(this.tree) : [];
  }

  /** @param {number} step */
  stepThroughMatches(step) {
    const {length} = this.matches;
    if (length === 0 || !this.view.reveal) return;
    this.matchIndex = (Math.max(this.matchIndex, step < 0 ? 0 : -1) + step + length) % length;
    byId('position').textContent = `${withCommas(this.matchIndex + 1)} of ${withCommas(length)}`;
    this.view.reveal(this.matches[this.matchIndex]);
  }

  /** @param {string} view */
  show(view) {
    this.address.go({view});
    this.focusView();
  }

  /** It opens at the method's heaviest line. @param {Frame=} frame */
  showSource(frame) {
    if (!frame?.source) return;
    const lines = costsBy(this.nodes, place => place.frame === frame ? place : null);
    const {source, line} = [...lines.values()].sort(heaviestFirst)[0]?.place ?? {source: frame.source, line: frame.firstLine};
    this.address.go({view: 'source', file: profile.sources.indexOf(source), line});
  }

  /** @param {Frame=} frame */
  showCallers(frame) {
    if (frame && frame !== kRootFrame) this.address.go({view: 'callers', method: frame.id});
  }

  /** @param {string} name */
  showProcess(name) {
    this.address.go({view: 'flame', process: this.processes.find(frame => frame.name === name).id});
  }

  /** @param {Call} call */
  describe(call) {
    if (call === this.described) return;
    const {frame, total, self, before} = call;
    const onclick = () => this.showCallers(frame);
    this.say(element('b', frame.name), element('span', `total ${this.costText(total)}`),
             element('span', profile.difference ? growthText(before, total) : `self ${this.costText(self)}`),
             frame === kRootFrame ? '' : element('button.link.callers', {onclick}, 'callers'), sourceLink(frame, this));
    this.described = call;
  }

  /** @param {(string | Node)[]} parts */
  say(...parts) {
    this.described = null;
    byId('detail').replaceChildren(...parts);
  }

  /** @param {number} amount */
  costText(amount) {
    return `${percentText(amount, this.tree.total)} (${amountText(amount)})`;
  }
}

new Page();
