// Standard input, read a line at a time and only when asked. Node's own stream watches it all the time, which would
// make a busy program look like one that waits for a line.
"use strict";
const fs = require("node:fs");
const readline = require("node:readline");
const readlinePromises = require("node:readline/promises");
const { Readable } = require("node:stream");

const NAMES = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
const { readSync, readFileSync } = fs;
const interfaces = new Set();
let ended = false;

const stdin = Object.assign(new Readable({ read() {} }), { fd: 0, isTTY: require("node:tty").isatty(0) || undefined });
stdin.setRawMode = stdin.ref = () => stdin;
stdin.unref = () => stdin.pause();
Object.defineProperty(process, "stdin", { value: stdin, configurable: true, enumerable: true });

// On a terminal, readline would echo what is typed and move the cursor about.
for (const module of [readline, readlinePromises]) {
    const create = module.createInterface;
    module.createInterface = (input, output) => {
        const made = create({ ...(input?.input ? input : { input, output }), terminal: false });
        if (made.input === stdin) interfaces.add(made.once("close", () => interfaces.delete(made)));
        return made;
    };
}

// These names open the terminal anew, which confinement may refuse and Windows lacks.
for (const name of ["readFileSync", "readFile"]) {
    const read = fs[name];
    fs[name] = (file, ...rest) => read(NAMES.includes(file) ? 0 : file, ...rest);
}
const { createReadStream } = fs;
fs.createReadStream = (file, options) => {
    if (!NAMES.includes(file)) return createReadStream(file, options);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? stdin.setEncoding(encoding) : stdin;
};
const { readFile } = fs.promises;
fs.promises.readFile = async (file, options) =>
    NAMES.includes(file) ? readFileSync(0, options) : readFile(file, options);

const isOpen = () => !ended && !stdin.destroyed && (stdin.readableFlowing || stdin.listenerCount("readable") > 0);

// An open readline with no question and no listener would lose a line, so it is not waiting for one.
function isListening(made) {
    const question = Object.getOwnPropertySymbols(made).find((key) => key.description === "_questionCallback");
    return made.listenerCount("line") > 0 || Boolean(made._questionCallback ?? made[question]);
}

function type() {
    const buffer = Buffer.alloc(1 << 16);
    let length = 0;
    try {
        length = readSync(0, buffer);
    } catch (error) {
        if (error.code !== "EOF") throw error; // how Windows ends a pipe
    }
    ended = length === 0;
    stdin.push(ended ? null : buffer.subarray(0, length));
}

module.exports = { isOpen, isAwaited: () => isOpen() && (!interfaces.size || [...interfaces].some(isListening)), type };
