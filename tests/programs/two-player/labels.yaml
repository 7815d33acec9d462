# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-french: {fails: [], open: [], extras: [any-case], note: "Right, in French, with a helper."}
one-line-a-position: {fails: [], open: [], extras: [], note: "Right. Each position has its own line, and the guesses are numbered."}
counts-from-zero: {fails: [positions], open: [], extras: [], note: "Positions start at 0."}

# Right, with questions that the handout does not ask for.
names-in-a-banner: {fails: [], open: [], extras: [], note: "Asks both names, and frames them in a banner as wide as they are."}
ready-after-the-word: {fails: [], open: [], extras: [any-case], note: "Asks \"Ready? (y/n)\" after the word, until the answer is y."}
pause-after-each-letter: {fails: [], open: [], extras: [], note: "Waits for Enter after each letter, in French."}
menu-that-returns: {fails: [], open: [], extras: [], note: "A start menu that comes back after the game."}
confirms-each-letter: {fails: [], open: [], extras: [], note: "Each letter must be confirmed with yes."}
again-one-or-zero: {fails: [], open: [], extras: [], note: "Reads 1 or 0 with nextInt to play again."}

# A bug beside an extra question, or one that looks like such a question.
start-then-first-position-only: {fails: [positions], open: [], extras: [], note: "START must be typed; then only the first position of a letter is told."}
seventh-letter-as-last-chance: {fails: [six-guesses], open: [final-guess], extras: [], note: "A seventh letter is asked for under another prompt, and answered."}
name-then-compares-references: {fails: [final-guess], open: [], extras: [], note: "Asks a name; compares the words with ==, so the right word loses."}

# Unfinished, crashing, or with several bugs.
prompts-only: {fails: [positions, misses, final-guess, loops], open: [six-guesses], extras: [], note: "Asks in the right order and never answers."}
stops-before-the-word: {fails: [six-guesses, final-guess], open: [], extras: [], note: "The letters work, but the word is never asked for."}
crashes-on-a-hit: {fails: [positions], open: [misses, six-guesses, final-guess], extras: [], note: "Adds a number to a string on any hit. Games of misses alone are right."}
five-guesses-always-wins: {fails: [positions, six-guesses, final-guess, loops], open: [], extras: [], note: "While loop, five letters, first position only, and any word wins."}
