# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-with-extras: {fails: [], open: [], extras: [no-retry, random-word], note: "Right, with both extensions."}
plain-english: {fails: [], open: [], extras: [], note: "Right, in English but for \"Gagne\"."}
seven-mistakes: {fails: [defeat], open: [], extras: [], note: "Ends on the seventh mistake."}

# Right, with questions that the handout does not ask for.
name-in-a-frame: {fails: [], open: [], extras: [], note: "Asks a first name and frames it."}
ready-oui-non: {fails: [], open: [], extras: [], note: "Asks o/n whether the player is ready, until the answer is o."}
menu-then-level: {fails: [], open: [], extras: [], note: "A lettered start menu that does not return, then a level that changes nothing."}
confirms-each-letter: {fails: [], open: [], extras: [], note: "Each letter must be confirmed with o."}
pause-after-a-mistake: {fails: [], open: [], extras: [], note: "Waits for Enter after each mistake that does not end the game."}
again-and-opinion: {fails: [], open: [], extras: [], note: "Ends with \"play again?\" and then asks for an opinion."}

# A bug beside an extra question, or one that looks like such a question.
name-then-takes-long-entries: {fails: [one-letter], open: [], extras: [], note: "Asks a nickname; plays the first letter of a longer entry."}
last-chance-after-six: {fails: [defeat], open: [], extras: [], note: "A seventh guess is played under another prompt."}
goes-on-after-a-win: {fails: [victory], open: [], extras: [], note: "Says \"Gagné\" and goes on asking for letters until six mistakes."}

# Unfinished, crashing, or with several bugs.
functions-only: {fails: [display, repeated-letters, victory, defeat, one-letter], open: [], extras: [], note: "The three functions are right, and the game is not written."}
stubs-and-prompts: {fails: [etat, devoiler, gagne, display, repeated-letters, victory, defeat, one-letter], open: [], extras: [], note: "Stubs, and a prompt that comes six times whatever is typed."}
crashes-on-a-mistake: {fails: [defeat, victory], open: [display, repeated-letters, one-letter], extras: [], note: "The counter is never set, so any mistake crashes, and no game is won after one."}
first-occurrence-no-check: {fails: [devoiler, repeated-letters, one-letter, victory], open: [display], extras: [], note: "Uncovers one occurrence, charges long entries, and wins without \"Gagne\"."}
