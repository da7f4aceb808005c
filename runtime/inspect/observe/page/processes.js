// The table of processes. The VM filters them and chooses the first 250 in the table's order.

/**
 * @typedef {{pid: number, name: string, state: string, priority: number, mailbox: number, cpu_ns: number,
 *     recent_ns: number, stack: string[], waits_for?: string, cycle?: number[]}} GuestProcess
 * @typedef {{length_ns: number, busy_ns: number, living_ns: number,
 *     ended: {name: string, count: number, recent_ns: number}[]}} Recent
 */

/** @type {Record<string, (process: GuestProcess) => number | string>} Each order's key, the least first. */
const ORDERS = {
  pid: each => each.pid,
  name: each => each.name,
  state: each => each.state,
  priority: each => -each.priority,
  mailbox: each => -each.mailbox,
  now: each => -each.recent_ns,
  cpu: each => -each.cpu_ns,
};

const processTable = new Table('processes');
const order = {name: 'now', isReversed: false};

/** What to ask the VM for. */
const processQuery = () =>
  `sort=${order.isReversed ? '-' : ''}${order.name}&filter=${encodeURIComponent(inputById('filter').value)}`;

/** @param {() => void} onChange */
function listenToProcesses(onChange) {
  const buttons = [...processTable.table.querySelectorAll('button')];
  for (const button of buttons) {
    button.onclick = () => {
      Object.assign(order, {name: button.value, isReversed: order.name === button.value && !order.isReversed});
      const ascends = ['pid', 'name', 'state'].includes(order.name) !== order.isReversed;
      for (const each of buttons) {
        /** @type {HTMLElement} */ (each.parentElement).ariaSort = each !== button ? null : ascends ? 'ascending' : 'descending';
      }
      onChange();
    };
  }
  byId('filter').oninput = onChange;
}

/** @param {GuestProcess} left @param {GuestProcess} right */
function compare(left, right) {
  const [x, y] = [left, right].map(ORDERS[order.name]);
  const difference = typeof x === 'string' ? x.localeCompare(String(y)) : x - Number(y);
  return (order.isReversed ? -difference : difference) || left.pid - right.pid;
}

/** @param {GuestProcess} process @param {number} length @returns {Row} */
function processRow({pid, name, state, priority, mailbox, cpu_ns: cpu, recent_ns: recent, stack, waits_for: obstacle, cycle}, length) {
  const where = stack.find(call => !call.includes(' (stdlib/')) ?? stack[0] ?? '';
  const deadlock = cycle ? ` Deadlock: ${[...cycle, pid].map(pidText).join(' → ')}` : '';
  return {key: String(pid), state, share: recent / length, more: stack.join('\n'), alert: obstacle && `Waits for ${obstacle}.${deadlock}`,
          cells: [pidText(pid), name, state, String(priority), whole(mailbox), percent(recent / length), seconds(cpu), where]};
}

/** With these the shares add up to the busy time. @param {Overview} vm @param {number} length @returns {Row[]} */
function otherRows({recent, table, processes}, length) {
  const sumOf = (/** @type {{recent_ns: number}[]} */ all) => all.reduce((sum, each) => sum + each.recent_ns, 0);
  const row = (/** @type {string} */ name, /** @type {string} */ state, /** @type {number} */ time, /** @type {string} */ remark) =>
    ({key: `${state} ${name}`, state, share: time / length, cells: ['', name, state, '', '', percent(time / length), '', remark]});
  const unlisted = processes - table.processes.length;
  return [
    ...recent.ended.map(each => row(each.name, 'ended', each.recent_ns, `${whole(each.count)} ended since the last look`)),
    ...unlisted > 0 ? [row('(other processes)', '', Math.max(recent.living_ns - sumOf(table.processes), 0), `${whole(unlisted)} are not listed`)] : [],
    row('(scheduler)', '', Math.max(recent.busy_ns - recent.living_ns - sumOf(recent.ended), 0), 'Switching, polling for I/O, and observers'),
  ];
}

/** @param {Overview} vm */
function showProcesses(vm) {
  const length = vm.recent.length_ns || 1;
  const living = [...vm.table.processes].sort(compare).map(each => processRow(each, length));
  const rows = [...living, ...otherRows(vm, length)];
  if (order.name === 'now' && !order.isReversed) rows.sort((left, right) => (right.share ?? 0) - (left.share ?? 0));
  processTable.show(rows);
  const matching = vm.table.count < vm.processes && inputById('filter').value ? ` that match, among ${whole(vm.processes)}` : '';
  setText(byId('shown'), `${whole(living.length)} of ${whole(vm.table.count)} processes${matching}`);
  setText(byId('busy'), `Busy ${percent(vm.recent.busy_ns / length)}${vm.isolates > 1 ? ' of a core' : ''}`);
}
