// What the driver is told, among the program's output: see graders/driver/reporting.py.
"use strict";
const { writeSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const LONGEST = 200;
const home = process.env.GRADER_SOURCES + path.sep;
const homeUrl = pathToFileURL(home).href;
const exit = process.reallyExit.bind(process);

function report(...words) {
    writeSync(1, `\x1e${words.join(" ")}\n`);
}

// The first place in the stack that is the student's own.
function place(stack) {
    for (const row of stack.split("\n")) {
        const [, plain] = row.split(home);
        const [, inUrl] = row.split(homeUrl);
        const found = /^(.+?):(\d+)(:\d+)?\)?$/.exec(inUrl ? decodeURI(inUrl) : (plain ?? ""));
        if (found) return [found[1].replaceAll(path.sep, "/"), found[2]];
    }
    return ["", "0"];
}

process.on("uncaughtExceptionMonitor", (thrown) => {
    if (process.listenerCount("uncaughtException")) return;
    const isError = thrown instanceof Error;
    const name = isError ? (/MODULE_NOT_FOUND/.test(thrown.code) ? "ModuleNotFound" : thrown.name) : "throw";
    const message = String(isError ? thrown.message : thrown).split("\n")[0].replaceAll(home, "");
    const [file, line] = place(isError ? String(thrown.stack) : "");
    const hex = (text) => Buffer.from(String(text).slice(0, LONGEST)).toString("hex");
    report("crash", hex(name), hex(message), hex(file), line);
    exit(1);
});

module.exports = report;
