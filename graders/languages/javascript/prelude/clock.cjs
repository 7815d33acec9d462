// A clock that starts from the session's seed, and timers that fire in order with no wait.
"use strict";
const timers = require("node:timers");
const promises = require("node:timers/promises");
const { promisify } = require("node:util");

// As in the C prelude: the seed picks a moment of a span, which is given in seconds.
const [EARLIEST, SPAN] = (process.env.GRADER_CLOCK ?? "1700000000 100000000").split(" ").slice(0, 2).map(BigInt);
const START_MS = Number(EARLIEST * 1000n + (BigInt(process.env.GRADER_SEED ?? 0) % (SPAN * 10n ** 9n)) / 10n ** 6n);
let elapsed = 0;
let made = 0;
const pending = new Map();

// Each query ticks, so that a loop which waits for the clock comes to an end.
const tick = () => ++elapsed;
const now = () => START_MS + tick();

const RealDate = Date;
RealDate.now = now;
globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (target, given, made) => Reflect.construct(target, given.length ? given : [now()], made),
    apply: () => new RealDate(now()).toString(),
});
performance.now = tick;
process.uptime = () => tick() / 1000;
process.hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const ms = tick() - seconds * 1000 - nanoseconds / 1e6;
    return [Math.floor(ms / 1000), (ms % 1000) * 1e6];
};
process.hrtime.bigint = () => BigInt(tick()) * 1000000n;

const { wait } = Atomics;
Atomics.wait = (array, index, value, ms) => {
    if (!Number.isFinite(ms)) return wait(array, index, value, ms);
    elapsed += Math.max(0, Math.trunc(ms));
    return wait(array, index, value, 0);
};

class Timeout {
    constructor(repeats, callback, delay, ...given) {
        if (typeof callback !== "function") {
            throw new TypeError(`The "callback" argument must be of type function. Received ${String(callback)}`);
        }
        delay = delay >= 1 && delay < 2 ** 31 ? Math.trunc(delay) : 1;
        Object.assign(this, { id: ++made, repeats, callback, delay, given, keepsAlive: true });
        this.refresh();
    }
    refresh() {
        this.due = elapsed + this.delay;
        pending.delete(this.id); // of two that are due together, the one that was set first fires first
        pending.set(this.id, this);
        return this;
    }
    close() {
        pending.delete(this.id);
        return this;
    }
    ref() {
        return Object.assign(this, { keepsAlive: true });
    }
    unref() {
        return Object.assign(this, { keepsAlive: false });
    }
    hasRef() {
        return this.keepsAlive;
    }
    [Symbol.toPrimitive]() {
        return this.id;
    }
}

const clear = (timer) => void pending.delete(Number(timer));
const ours = {
    setTimeout: (...given) => new Timeout(false, ...given),
    setInterval: (...given) => new Timeout(true, ...given),
    clearTimeout: clear,
    clearInterval: clear,
};
promises.setTimeout = (delay, value) => new Promise((resolve) => ours.setTimeout(resolve, delay, value));
ours.setTimeout[promisify.custom] = promises.setTimeout;
Object.assign(globalThis, ours);
Object.assign(timers, ours);

module.exports = {
    elapsed: () => elapsed,
    hasTimerBy: (moment) => [...pending.values()].some((timer) => timer.keepsAlive && timer.due <= moment),
    fireNext() {
        const timer = [...pending.values()].reduce((first, other) => (other.due < first.due ? other : first));
        elapsed = Math.max(elapsed, timer.due);
        if (timer.repeats) timer.refresh();
        else timer.close();
        timer.callback(...timer.given);
    },
};
