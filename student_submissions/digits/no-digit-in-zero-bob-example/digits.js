const terminal = require("readline").createInterface({ input: process.stdin, output: process.stdout });

terminal.question("Number? ", (answer) => {
    let digits = 0;
    let total = 0;
    for (let rest = Number(answer); rest > 0; rest = Math.floor(rest / 10)) {
        digits += 1;
        total += rest % 10;
    }
    console.log(`It has ${digits} digits, which add up to ${total}.`);
    terminal.close();
});
