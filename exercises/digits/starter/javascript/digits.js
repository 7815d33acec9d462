const readline = require("node:readline/promises");

async function main() {
    const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
    // Write your program here. To read a line: await terminal.question("Your prompt: ")
    terminal.close();
}

main();
