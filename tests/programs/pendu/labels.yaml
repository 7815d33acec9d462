# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-with-extras: {fails: [], open: [], extras: [no-retry, random-word], note: "Right, with both extensions."}
plain-english: {fails: [], open: [], extras: [], note: "Right, in English but for \"Gagne\"."}
seven-mistakes: {fails: [defeat], open: [], extras: [], note: "Ends on the seventh mistake."}

# A bug beside an extra question, or one that looks like such a question.
goes-on-after-a-win: {fails: [victory], open: [], extras: [], note: "Says \"Gagné\" and goes on asking for letters until six mistakes."}

# Unfinished, crashing, or with several bugs.
functions-only: {fails: [display, repeated-letters, victory, defeat, one-letter], open: [], extras: [], note: "The three functions are right, and the game is not written."}
stubs-and-prompts: {fails: [etat, devoiler, gagne, display, repeated-letters, victory, defeat, one-letter], open: [], extras: [], note: "Stubs, and a prompt that comes six times whatever is typed."}
crashes-on-a-mistake: {fails: [defeat, victory], open: [display, repeated-letters, one-letter], extras: [], note: "The counter is never set, so any mistake crashes, and no game is won after one."}
first-occurrence-no-check: {fails: [devoiler, repeated-letters, one-letter, victory], open: [display], extras: [], note: "Uncovers one occurrence, charges long entries, and wins without \"Gagne\"."}
