// The services, the work by route and operation with its slowest requests, and the requests in flight.

/**
 * @typedef {{kind: string, target: string, ns: number, awaited_ns: number}} Step
 * @typedef {{trace: string, age_ns: number, status: number, response_ns: number, queued_ns: number, ready_ns: number,
 *     running_ns: number, collecting_ns: number, blocked_ns: number, step_count: number, steps: Step[]}} Served
 * @typedef {{operation: string, served: number, running_ns: number, response_ns: number}} Totals
 * @typedef {{name: string, workers: number, busy: number, queue: number, queue_limit: number?}} Pool
 * @typedef {{operation: string, pid: number, trace: string, age_ns: number, state: string, where: string}} InFlight
 */

const PARTS = /** @type {const} */ (['queued', 'ready', 'running', 'collecting', 'blocked']);
const requestTables = {services: new Table('services'), work: new Table('work'), flight: new Table('flight')};

/** @param {Served} request */
function storyOf(request) {
  const {trace, age_ns: age, status, steps, step_count: count} = request;
  const told = steps.flatMap(({kind, target, ns, awaited_ns: awaited}) => [
    [kind, target, ns > 0 && milliseconds(ns)].filter(Boolean).join(' '),
    ...awaited > 0 ? [`wait for another process ${milliseconds(awaited)}`] : [],
  ]);
  if (count > steps.length) told.push(`${whole(count - steps.length)} more`);
  const parts = PARTS.filter(part => request[`${part}_ns`] > 0).map(part => `${part} ${milliseconds(request[`${part}_ns`])}`);
  return `${milliseconds(request.response_ns)}: ${parts.join(', ')}. ${whole(age / 1e9)} s ago, status ${status}, trace ${trace}\n` +
         `    ${told.join(' → ')}`;
}

/** Several isolates may each have an operation. @param {Totals[]} operations */
function totalsByName(operations) {
  /** @type {Map<string, Totals>} */
  const totals = new Map();
  for (const {operation, served, running_ns: running, response_ns: response} of operations) {
    const sum = totals.get(operation) ?? {served: 0, running_ns: 0, response_ns: 0};
    totals.set(operation, {operation, served: sum.served + served, running_ns: sum.running_ns + running,
                           response_ns: sum.response_ns + response});
  }
  return totals;
}

/** @param {Overview} vm @param {Overview?} before @param {number} interval In nanoseconds. @returns {Row[]} */
function workRows(vm, before, interval) {
  const earlier = totalsByName(before?.operations ?? []);
  return [...totalsByName(vm.operations).values()].map(now => {
    const then = earlier.get(now.operation) ?? {served: 0, running_ns: 0, response_ns: 0};
    const count = now.served - then.served;
    const share = (now.running_ns - then.running_ns) / interval;
    const slowest = vm.slowest.filter(each => each.operation === now.operation).flatMap(each => each.requests)
        .sort((left, right) => right.response_ns - left.response_ns);
    const cells = [now.operation, whole(1e9 * count / interval), percent(share),
                   count > 0 ? milliseconds((now.response_ns - then.response_ns) / count) : '',
                   slowest.length > 0 ? milliseconds(slowest[0].response_ns) : '', whole(now.served)];
    return {key: now.operation, cells, share, more: slowest.map(storyOf).join('\n'), all: now.running_ns};
  }).sort((left, right) => right.share - left.share || right.all - left.all);
}

/** @param {Overview} vm @param {Overview?} before @param {number} interval */
function showRequests(vm, before, interval) {
  /** @type {Record<string, Row[]>} */
  const rows = {
    services: vm.services.map(({name, workers, busy, queue, queue_limit: limit}, index) => ({
      key: `${index} ${name}`, share: busy / (workers || 1),
      cells: [name, `${whole(busy)} of ${whole(workers)}`, whole(queue), limit === null ? '' : whole(limit)],
    })),
    work: workRows(vm, before, interval),
    flight: [...vm.in_flight].sort((left, right) => right.age_ns - left.age_ns).map(each => ({
      key: `${each.pid} ${each.trace}`, state: each.state, more: `Process ${pidText(each.pid)}, trace ${each.trace}\n${each.where}`,
      cells: [each.operation, milliseconds(each.age_ns), each.state, each.where],
    })),
  };
  for (const [id, table] of Object.entries(requestTables)) {
    table.show(rows[id]);
    // A table that has had a row stays, or the page would jump.
    if (rows[id].length > 0) /** @type {HTMLElement} */ (table.table.parentElement).hidden = false;
  }
}
