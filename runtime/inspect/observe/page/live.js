// Asks the VM for its figures every second, says so when it does not answer, and takes profiles.

/**
 * @typedef {{os_pid: number, isolates: number, busy_ns: number, idle_ns: number, gc_ns: number, messages: number,
 *     processes: number, ready: number, mail: number, recent: Recent, table: {count: number, processes: GuestProcess[]},
 *     slowest: {operation: string, requests: Served[]}[], operations: Totals[], services: Pool[], in_flight: InFlight[],
 *     keeps_profile: boolean, history: Point[]}} Overview
 */

// Together these keep a warning within 3 s. A VM that is stalled but alive answers in 0.75 s.
const REFRESH_MS = 1000;
const PATIENCE_MS = 1300;

/** @type {Overview?} */
let last = null;
let lastAnsweredAt = Date.now();
let latestRequest = 0;
let timer = 0;

const elapsedOf = (/** @type {Overview} */ vm) => (vm.busy_ns + vm.idle_ns) / vm.isolates;

/** @param {string} text */
function showNotice(text) {
  setText(byId('notice'), text);
  byId('notice').hidden = !text;
  document.body.classList.toggle('stale', text !== '');
  document.title = text ? '⚠ Spyglass' : 'Spyglass';
}

/** The first look has nothing before it, and so gives the averages since the start. @param {Overview} vm */
function showRates(vm) {
  const before = last?.os_pid === vm.os_pid && last.isolates === vm.isolates && elapsedOf(last) <= elapsedOf(vm) ? last : null;
  const interval = Math.max(elapsedOf(vm) - (before ? elapsedOf(before) : 0), 1);
  if (before && interval < REFRESH_MS * 1e6 / 2) return;
  const figures = {
    'Processes': whole(vm.processes),
    'Run queue': whole(vm.ready),
    'Messages a second': whole(1e9 * (vm.messages - (before?.messages ?? 0)) / interval),
    'In mailboxes': whole(vm.mail),
    'Collector': percent((vm.gc_ns - (before?.gc_ns ?? 0)) / interval),
  };
  Object.entries(figures).forEach(([title, text], index) => {
    const holder = byId('vitals').children[index] ??
        byId('vitals').appendChild(element('div', {}, element('dt', {}, title), element('dd', {})));
    setText(holder.children[1], text);
  });
  showRequests(vm, before, interval);
  last = vm;
}

/** @param {{stalled: boolean, age_ns: number, vm: Overview}} answer */
function show({stalled, age_ns: age, vm}) {
  lastAnsweredAt = Date.now() - age / 1e6;
  showNotice(stalled ? `The VM is not answering: it may be inside one long primitive. These figures are ${whole(age / 1e9)} s old.` : '');
  if (stalled && last) return;
  setText(byId('identity'), `pid ${vm.os_pid} on ${location.host}${vm.isolates > 1 ? `, ${vm.isolates} isolates` : ''}`);
  showCharts(vm);
  showRates(vm);
  showProcesses(vm);
}

/** @param {boolean} isAskedFor Whether to do so even while paused. */
async function refresh(isAskedFor = false) {
  const own = ++latestRequest;
  clearTimeout(timer);
  try {
    if (!isAskedFor && (inputById('paused').checked || document.hidden)) return;
    const response = await fetch(`${base}?format=json&${processQuery()}`, {signal: AbortSignal.timeout(PATIENCE_MS)});
    const text = await response.text();
    if (own !== latestRequest) return;
    if (response.ok) show(JSON.parse(text)); else showNotice(text);
  } catch (error) {
    const cause = /** @type {Error} */ (error).name === 'TimeoutError' ?
        'does not answer. It may be stopped or frozen' : 'cannot be reached. It may have ended';
    showNotice(`The VM ${cause}. These figures are ${whole((Date.now() - lastAnsweredAt) / 1000)} s old.`);
  } finally {
    if (own === latestRequest) timer = setTimeout(refresh, REFRESH_MS);
  }
}

/** The profile is kept here, so that to open it again records nothing. */
async function record() {
  const [button, open] = [inputById('take'), byId('open')];
  Object.assign(button, {disabled: true, textContent: 'Recording…'});
  setText(byId('problem'), '');
  try {
    const query = `format=html&mode=${inputById('mode').value}&secs=${inputById('secs').value}`;
    const response = await fetch(`${base}profile?${query}`, {signal: AbortSignal.timeout(1000 * (Number(inputById('secs').value) + 30))});
    if (!response.ok) return setText(byId('problem'), await response.text());
    Object.assign(open, {href: URL.createObjectURL(await response.blob()), hidden: false,
                         textContent: `Open the profile of ${new Date().toLocaleTimeString()}`}).focus();
  } catch {
    setText(byId('problem'), 'No profile came: the VM cannot be reached.');
  } finally {
    Object.assign(button, {disabled: false, textContent: 'Take a profile'});
  }
}

byId('metrics').setAttribute('href', `${base}metrics`);
byId('profile').onsubmit = event => {
  event.preventDefault();
  record();
};
listenToProcesses(() => refresh(true));
show(JSON.parse(byId('first').textContent ?? ''));
timer = setTimeout(refresh, REFRESH_MS / 2);
