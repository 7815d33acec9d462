# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-for-else: {fails: [], open: [], extras: [], note: "Right."}
plain-french: {fails: [], open: [], extras: [], note: "Right, in French, with Math.random."}
never-draws-twenty: {fails: [range], open: [], extras: [], note: "randrange leaves out 20."}

# Right, with questions that the handout does not ask for.
asks-a-name: {fails: [], open: [], extras: [], note: "Asks a name and uses it."}
idle-difficulty: {fails: [], open: [], extras: [], note: "Asks for a numbered difficulty that changes nothing."}
continue-every-turn: {fails: [], open: [], extras: [], note: "Asks whether to go on after each wrong guess but the last."}
again-oui-non: {fails: [], open: [], extras: [], note: "Asks o/n to play again, and insists on one of them."}
two-closing-questions: {fails: [], open: [], extras: [], note: "Ends with a rating, then with \"play again?\"."}
start-name-and-exit: {fails: [], open: [], extras: [], note: "START must be typed, then a nickname, and Enter at the end."}

# A bug beside an extra question, or one that looks like such a question.
discards-the-first-guess: {fails: [five-tries], open: [hints, win, range], extras: [], note: "The guess read before the loop is thrown away, so six are read."}
goes-on-after-a-win: {fails: [win], open: [], extras: [], note: "Asks \"Continue?\" after each of the first four guesses, a right one too."}
ready-then-swapped-hints: {fails: [hints], open: [range], extras: [], note: "Asks \"Ready?\"; higher and lower are the wrong way round."}

# Unfinished, crashing, or with several bugs.
prompts-only: {fails: [hints, win, five-tries], open: [range], extras: [], note: "Draws a number and reads five guesses, with no answer."}
compares-text-with-number: {fails: [hints, win, five-tries], open: [range], extras: [], note: "Crashes on the first guess, which is never converted."}
fixed-number-no-limit: {fails: [five-tries, range], open: [], extras: [], note: "The number is always 7, and tries are not counted."}
crashes-when-it-loses: {fails: [five-tries], open: [], extras: [], note: "The losing message names a variable that does not exist."}
