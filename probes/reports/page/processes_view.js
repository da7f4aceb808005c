// How each process spent its time, and what the collector did.

class ProcessesView {
  static kMostRows = 500;

  keys = 'A name shows that process’s flame graph';

  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
  }

  draw() {
    if (this.page.range) return this.drawRange(this.page.range);
    const processes = profile.processes.toSorted((left, right) => right.running - left.running);
    const rows = processes.slice(0, ProcessesView.kMostRows).map(process => this.rowOf(process));
    const hiddenCount = processes.length - rows.length;
    this.panel.replaceChildren(
        table(['#Running', '', '#Ready', '#Blocked', '#Switches', 'Process', element('th.wide')],
              rows),
        hiddenCount > 0 ? note(`${withCommas(hiddenCount)} more were less busy.`) : '',
        table(['#Paused', '', '#Longest', '#Count', element('th.wide', 'Collections')],
              ['minor', 'major'].map(kind => this.collectionsRow(kind))),
        note(`${bytesText(profile.allocated)} allocated, and ${bytesText(profile.used)} ` +
             'in use at the end.'),
        note(profile.accuracy));
  }

  /** The timeline has no waits. @param {[number, number]} range */
  drawRange(range) {
    const rows = this.page.nodes.filter(node => node.depth === 1).sort(heaviestFirst).slice(0, ProcessesView.kMostRows)
        .map(({process: {name, kind}, total}) => {
          const label = kind === 'process' ? element('button.link', {onclick: () => this.page.showProcess(name)}, name) : name;
          return element('tr', costCells(total, this.page.tree.total), element('td', label));
        });
    this.panel.replaceChildren(table(['#Share', '', element('th.wide', 'Process')], rows), note(this.page.time.storyOf(range)));
  }

  rowOf(process) {
    const onclick = () => this.page.showProcess(process.name);
    const hasStacks = this.page.processes.some(frame => frame.name === process.name);
    return element('tr', costCells(process.running, profile.elapsed, timeText),
                   numberCell(timeText(process.ready)), numberCell(timeText(process.blocked)),
                   numberCell(withCommas(process.switches)),
                   element('td', hasStacks ? element('button.link', {onclick}, process.name) :
                                             process.name),
                   element('td.faint', this.identityOf(process)));
  }

  identityOf({isRoute, pid, count}) {
    if (isRoute) return counted(count, 'request', 'requests');
    if (pid === undefined) return counted(count, 'process', 'processes');
    const pidsInIsolate = 2 ** 40;
    return `<${Math.floor(pid / pidsInIsolate)}.${pid % pidsInIsolate}.0>`;
  }

  collectionsRow(kind) {
    const {total, longest, count} = profile[kind];
    return element('tr', costCells(total, profile.elapsed, timeText), numberCell(timeText(longest)),
                   numberCell(withCommas(count)), element('td', kind));
  }
}

