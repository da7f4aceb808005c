// A task scheduler: tasks compute, sleep and share locks, under a multilevel feedback queue.
'use strict';

/** @typedef {{run(task: Task, scheduler: Scheduler): void}} Step */

class Compute {
    /** @param {number} ticks */
    constructor(ticks) { this.ticks = ticks; }

    /**
     * @param {Task} task
     * @param {Scheduler} scheduler
     */
    run(task, scheduler) {
        task.work();
        if (task.progress === this.ticks) task.advance();
        scheduler.preempt(task);
    }
}

class Sleep {
    /** @param {number} ticks */
    constructor(ticks) { this.ticks = ticks; }

    /**
     * @param {Task} task
     * @param {Scheduler} scheduler
     */
    run(task, scheduler) {
        task.advance();
        task.promote();
        scheduler.wakeAfter(task, this.ticks);
    }
}

class Acquire {
    /** @param {Lock} lock */
    constructor(lock) { this.lock = lock; }

    /**
     * @param {Task} task
     * @param {Scheduler} scheduler
     */
    run(task, scheduler) {
        task.advance();
        if (this.lock.acquireFor(task)) scheduler.schedule(task);
    }
}

class Release {
    /** @param {Lock} lock */
    constructor(lock) { this.lock = lock; }

    /**
     * @param {Task} task
     * @param {Scheduler} scheduler
     */
    run(task, scheduler) {
        const heir = this.lock.release();
        if (heir !== null) scheduler.schedule(heir);
        task.advance();
        scheduler.schedule(task);
    }
}

class Lock {
    constructor() {
        /** @type {Task | null} */
        this.owner = null;
        /** @type {Task[]} */
        this.waiting = [];
    }

    /** @param {Task} task */
    acquireFor(task) {
        if (this.owner === null) {
            this.owner = task;
            return true;
        }
        this.waiting.push(task);
        return false;
    }

    release() {
        this.owner = this.waiting.shift() ?? null;
        return this.owner;
    }
}

class Task {
    /** @param {Step[]} steps */
    constructor(steps) {
        this.steps = steps;
        this.position = 0;
        this.progress = 0;
        this.level = 0;
        this.laps = 0;
    }

    currentStep() { return this.steps[this.position]; }
    work() { this.progress++; }
    promote() { this.level = 0; }
    demote() { this.level = Math.min(this.level + 1, 3); }

    advance() {
        this.progress = 0;
        this.position = (this.position + 1) % this.steps.length;
        if (this.position === 0) this.laps++;
    }
}

class Scheduler {
    constructor() {
        /** @type {Task[][]} */
        this.queues = [[], [], [], []];
        /** @type {Map<number, Task[]>} */
        this.alarms = new Map();
        this.clock = 0;
    }

    /** @param {Task} task */
    schedule(task) { this.queues[task.level].push(task); }

    /** @param {Task} task */
    preempt(task) {
        task.demote();
        this.schedule(task);
    }

    /**
     * @param {Task} task
     * @param {number} ticks
     */
    wakeAfter(task, ticks) {
        const sleepers = this.alarms.get(this.clock + ticks);
        if (sleepers) sleepers.push(task);
        else this.alarms.set(this.clock + ticks, [task]);
    }

    wakeSleepers() {
        const sleepers = this.alarms.get(this.clock);
        if (!sleepers) return;
        this.alarms.delete(this.clock);
        for (const task of sleepers) this.schedule(task);
    }

    nextTask() { return this.queues.find((queue) => queue.length > 0)?.shift(); }

    tick() {
        this.clock++;
        this.wakeSleepers();
        const task = this.nextTask();
        if (task) task.currentStep().run(task, this);
    }
}

const locks = Array.from({ length: 5 }, () => new Lock());
const tasks = [];
for (let n = 1; n <= 40; n++) {
    const lock = locks[n % 5];
    tasks.push(new Task([
        new Compute(n % 4 + 1),
        new Acquire(lock),
        new Compute(n % 3 + 1),
        new Release(lock),
        new Sleep(100 + n * 11),
    ]));
}

const scheduler = new Scheduler();
for (const task of tasks) scheduler.schedule(task);
for (let i = 0; i < 450000; i++) scheduler.tick();
const total = tasks.reduce((sum, task) => (sum * 31 + task.laps) % 1000003, 0);
if (total !== 330324) throw new Error('wrong result');
