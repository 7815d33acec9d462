# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-no-repeats: {fails: [], open: [], extras: [no-repeats], note: "Right, with a shuffled pile of words."}
keeps-the-word-secret: {fails: [defeat], open: [], extras: [], note: "A lost game does not tell the word."}
plain-french: {fails: [], open: [], extras: [], note: "Right, in French, with dashes for hidden letters."}

# Right, with questions that the handout does not ask for.
ready-after-the-name: {fails: [], open: [], extras: [], note: "Asks \"Ready? (y/n)\" after the name, until the answer is y."}
level-before-each-game: {fails: [], open: [], extras: [], note: "Asks a difficulty that changes nothing before each game."}
pause-after-each-guess: {fails: [], open: [], extras: [], note: "Waits for Enter after each guess that does not end the game."}
menu-and-sure-to-quit: {fails: [], open: [], extras: [], note: "A start menu before the name, and a confirmation of n at the end."}

# A bug beside an extra question, or one that looks like such a question.
start-then-capital-n-replays: {fails: [replay], open: [], extras: [], note: "START must be typed; N in upper case starts another game."}
ninth-guess-as-a-plea: {fails: [defeat], open: [replay, word-list], extras: [], note: "After the eighth mistake, one more guess is played under another prompt."}

# Unfinished, crashing, or with several bugs.
only-the-greeting: {fails: [letters, body-parts, figure, wrong-list, word-guess, last-letter, defeat, replay, word-list], open: [greeting], extras: [], note: "Only the greeting is written; the other methods are stubs."}
one-bare-game: {fails: [figure, wrong-list, replay, word-list], open: [last-letter], extras: [], note: "One game from three words, with no figure, list or record."}
crashes-on-a-right-letter: {fails: [letters, last-letter], open: [body-parts, figure, wrong-list, word-guess, defeat, replay, word-list], extras: [], note: "Assigns into a string on any right letter."}
