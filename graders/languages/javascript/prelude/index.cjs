// Loaded before every JavaScript program.
"use strict";
const { syncBuiltinESMExports } = require("node:module");
const clock = require("./clock.cjs");
const keyboard = require("./keyboard.cjs");
require("./chance.cjs");
require("./report.cjs");

// How long the user takes to type a line. A timer that is due sooner fires first.
const TYPING_MS = 5000;

// Time passes and lines are typed only when the program has nothing else to do, so events have one order.
let typedBy = null;
process.on("beforeExit", () => {
    typedBy = keyboard.isAwaited() ? (typedBy ?? clock.elapsed() + TYPING_MS) : null;
    if (clock.hasTimerBy(typedBy ?? Infinity)) {
        setImmediate(clock.fireNext);
    } else if (keyboard.isOpen()) {
        typedBy = null;
        setImmediate(keyboard.type);
    }
});
syncBuiltinESMExports();
