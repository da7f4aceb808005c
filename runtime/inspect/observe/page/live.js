// Shows the processes of a VM, and asks for them again every second. Whatever the program has
// named reaches the page only as textContent.

const REFRESH_MS = 1000;
const HISTORY = 60;

// The routes may be mounted under a prefix, and its last slash may be missing.
const base = location.origin + location.pathname.replace(/\/?$/, '/');

const byId = id => document.getElementById(id);
const whole = number => Math.round(number).toLocaleString('en');
const percent = share => `${(100 * share).toFixed(1)}%`;
const megabytes = bytes => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const seconds = nanoseconds => `${(nanoseconds / 1e9).toFixed(2)} s`;
const elapsed = vm => vm.busy_ns + vm.idle_ns;

// `gain` answers how much a total has grown for each nanosecond since the last look.
const VITALS = [
  {title: 'Busy', read: (vm, gain) => gain('busy_ns'), show: percent, top: 1},
  {title: 'Collector', read: (vm, gain) => gain('gc_ns'), show: percent, top: 1},
  {title: 'Processes', read: vm => vm.table.count, show: whole},
  {title: 'Run queue', read: vm => vm.ready, show: whole},
  {title: 'Messages a second', read: (vm, gain) => 1e9 * gain('messages'), show: whole},
  {title: 'In mailboxes', read: vm => vm.mail, show: whole},
  {title: 'Heap', read: vm => vm.heap_bytes, show: megabytes},
].map(vital => ({...vital, history: []}));

// The VM sends only so many processes, and `picks` says which it should choose.
const COLUMNS = [
  {key: 'pid', title: 'Pid', picks: 'pid', show: pidText},
  {key: 'name', title: 'Name'},
  {key: 'state', title: 'State'},
  {key: 'priority', title: 'Priority', descends: true},
  {key: 'mailbox', title: 'Mailbox', show: whole, descends: true, picks: 'mailbox'},
  {key: 'share', title: 'CPU now', show: percent, descends: true},
  {key: 'cpu', title: 'CPU in all', show: seconds, descends: true},
  {key: 'where', title: 'Where (click for the stack)'},
];

let last = null;
let processes = [];
let order = {column: COLUMNS.find(column => column.key === 'share'), descends: true};
const opened = new Set();

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function sparkline({history, top}) {
  const canvas = element('canvas', {width: 8 * (HISTORY - 1), height: 56});
  const pen = canvas.getContext('2d');
  const scale = canvas.height / (top ?? (1.2 * Math.max(...history) || 1));
  const left = canvas.width - 8 * (history.length - 1);
  pen.moveTo(left, canvas.height);
  history.forEach((value, index) => pen.lineTo(left + 8 * index, canvas.height - value * scale));
  pen.lineTo(canvas.width, canvas.height);
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue('--bar');
  pen.fill();
  return canvas;
}

function showVitals() {
  byId('vitals').replaceChildren(...VITALS.map(vital => element('div', {},
      element('dt', {textContent: vital.title}),
      element('dd', {textContent: vital.show(vital.history.at(-1))}),
      sparkline(vital))));
}

function showHeadings() {
  byId('headings').replaceChildren(...COLUMNS.map(column => {
    const heading = element('th', {className: column.key},
        element('button', {textContent: column.title, onclick: () => sortBy(column)}));
    if (column === order.column) heading.ariaSort = order.descends ? 'descending' : 'ascending';
    return heading;
  }));
}

function sortBy(column) {
  order = {column, descends: column === order.column ? !order.descends : !!column.descends};
  showHeadings();
  showProcesses();
}

function compare(a, b) {
  const [x, y] = [a[order.column.key], b[order.column.key]];
  const difference = typeof x === 'string' ? x.localeCompare(y) : x - y;
  return (order.descends ? -difference : difference) || a.pid - b.pid;
}

// A pid has its isolate in its high bits.
function pidText(pid) {
  const pidsInIsolate = 2 ** 40;
  return pid < pidsInIsolate ? String(pid) : `${Math.floor(pid / pidsInIsolate)}.${pid % pidsInIsolate}`;
}

function toggleStack(pid) {
  if (!getSelection().isCollapsed) return;
  if (!opened.delete(pid)) opened.add(pid);
  showProcesses();
}

function rowOf(process) {
  const cells = COLUMNS.map(({key, show = String}) =>
      element('td', {className: key, textContent: show(process[key])}));
  if (opened.has(process.pid)) cells.at(-1).textContent = process.stack.join('\n');
  const row = element('tr', {title: process.name, onclick: () => toggleStack(process.pid)}, ...cells);
  if (process.waits_for) {
    const cycle = process.cycle ? ` Deadlock: ${[...process.cycle, process.pid].map(pidText).join(' → ')}` : '';
    cells.at(-1).append(element('div', {className: process.cycle ? 'obstacle cycle' : 'obstacle',
                                        textContent: `Waits for ${process.waits_for}.${cycle}`}));
  }
  row.dataset.state = process.state;
  row.style.setProperty('--share', percent(process.share));
  return row;
}

function showProcesses() {
  const wanted = byId('filter').value.toLowerCase();
  const matches = ({name, state, stack}) =>
      [name, state, ...stack].some(text => text.toLowerCase().includes(wanted));
  const shown = processes.filter(matches).sort(compare);
  byId('processes').replaceChildren(...shown.map(rowOf));
  byId('shown').textContent = `${whole(shown.length)} of ${whole(last.table.count)} processes`;
}

function showNotice(text) {
  Object.assign(byId('notice'), {textContent: text, hidden: !text});
}

// The first look has nothing before it, and so gives the averages since the start.
function absorb(vm) {
  const before = last && last.os_pid === vm.os_pid && elapsed(last) <= elapsed(vm) ? last : null;
  const interval = Math.max(elapsed(vm) - (before ? elapsed(before) : 0), 1);
  const gain = total => (vm[total] - (before?.[total] ?? 0)) / interval;
  for (const vital of VITALS) {
    vital.history = [...vital.history, vital.read(vm, gain)].slice(-HISTORY);
  }

  const cpuBefore = new Map(before?.table.processes.map(each => [each.pid, each.cpu_ns]));
  const mayBeOld = before && before.table.count > cpuBefore.size;
  processes = vm.table.processes.map(each => {
    const ran = each.cpu_ns - (cpuBefore.get(each.pid) ?? (mayBeOld ? each.cpu_ns : 0));
    const where = each.stack.find(call => !call.includes(' (stdlib/')) ?? each.stack[0] ?? '';
    return {...each, cpu: each.cpu_ns, share: Math.min(ran * vm.isolates / interval, 1), where};
  });
  last = vm;
}

function show({stalled, age_ns: age, vm}) {
  showNotice(stalled ? 'The VM is not answering: it may be inside one long primitive. ' +
                       `These figures are ${whole(age / 1e9)} s old.` : '');
  if (stalled && last) return;
  absorb(vm);
  byId('identity').textContent = `pid ${vm.os_pid} on ${location.host}` +
      (vm.isolates > 1 ? `, ${vm.isolates} isolates` : '');
  showVitals();
  showSlowest(vm.slowest);
  showProcesses();
}

async function refresh() {
  try {
    if (byId('paused').checked || document.hidden) return;
    const response = await fetch(`${base}?format=json&sort=${order.column.picks ?? 'cpu'}`);
    if (response.ok) show(await response.json()); else showNotice(await response.text());
  } catch {
    showNotice('The VM cannot be reached. It may have ended.');
  } finally {
    setTimeout(refresh, REFRESH_MS);
  }
}

function setRecording(isRecording) {
  byId('take').disabled = isRecording;
  byId('take').textContent = isRecording ? 'Recording…' : 'Take a flame graph';
}

byId('metrics').href = `${base}metrics`;
byId('filter').oninput = showProcesses;
byId('profile').action = `${base}profile`;
byId('profile').onsubmit = () => setRecording(true);
byId('profile').oninput = onpageshow = () => setRecording(false);
showHeadings();
show(JSON.parse(byId('first').textContent));
setTimeout(refresh, REFRESH_MS);
