# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-french: {fails: [], open: [], extras: [any-case], note: "Right, in French, with a helper."}
one-line-a-position: {fails: [], open: [], extras: [], note: "Right. Each position has its own line, and the guesses are numbered."}
counts-from-zero: {fails: [positions], open: [], extras: [], note: "Positions start at 0."}

# A bug beside an extra question, or one that looks like such a question.
seventh-letter-as-last-chance: {fails: [six-guesses], open: [final-guess], extras: [], note: "A seventh letter is asked for under another prompt, and answered."}

# Unfinished, crashing, or with several bugs.
prompts-only: {fails: [positions, misses, final-guess, loops], open: [six-guesses], extras: [], note: "Asks in the right order and never answers."}
stops-before-the-word: {fails: [six-guesses, final-guess], open: [], extras: [], note: "The letters work, but the word is never asked for."}
crashes-on-a-hit: {fails: [positions], open: [misses, six-guesses, final-guess], extras: [], note: "Adds a number to a string on any hit. Games of misses alone are right."}
five-guesses-always-wins: {fails: [positions, six-guesses, final-guess, loops], open: [], extras: [], note: "While loop, five letters, first position only, and any word wins."}
