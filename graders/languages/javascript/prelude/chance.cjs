// Random calls follow the session's seed and its listed draws, and are reported.
"use strict";
const report = require("./report.cjs");

const FRACTION = 2 ** 53;
const MOST_DRAWS = 256;
const listed = (process.env.GRADER_DRAWS ?? "").split(" ").filter(Boolean).map(Number);
let made = 0;

// sfc32, a small generator with 128 bits of state.
const seed = BigInt(process.env.GRADER_SEED ?? 0);
let [a, b, c, counter] = [0, Number(seed & 0xffffffffn), Number(seed >> 32n), 1];
function next() {
    const result = (a + b + counter++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0];
    return result >>> 0;
}
for (let round = 0; round < 12; round++) next();

// A place from 0 among so many, and the value that stands there.
function draw(among, valueAt) {
    let place = Math.floor((((next() >>> 11) * 2 ** 32 + next()) / FRACTION) * among);
    if (listed.length) {
        const [wanted, of] = listed.splice(0, 2);
        place = of === among ? wanted : Math.min(Math.floor(((wanted + 0.5) * among) / of), among - 1);
    }
    if (made++ < MOST_DRAWS) report("drew", place, among, valueAt(place));
    return valueAt(place);
}

Math.random = function random() {
    return draw(FRACTION, (place) => place / FRACTION);
};

const crypto = require("node:crypto");
const { randomInt } = crypto;
crypto.randomInt = (...given) => {
    const callback = typeof given.at(-1) === "function" ? given.pop() : null;
    randomInt(...given); // refuses what it should
    const [least, end] = given.length > 1 ? given : [0, ...given];
    const value = draw(end - least, (place) => least + place);
    return callback ? void process.nextTick(callback, undefined, value) : value;
};
