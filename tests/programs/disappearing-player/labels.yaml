# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-no-repeats: {fails: [], open: [], extras: [no-repeats], note: "Right, with a shuffled pile of words."}
keeps-the-word-secret: {fails: [defeat], open: [], extras: [], note: "A lost game does not tell the word."}
plain-french: {fails: [], open: [], extras: [], note: "Right, in French, with dashes for hidden letters."}

# A bug beside an extra question, or one that looks like such a question.
ninth-guess-as-a-plea: {fails: [defeat], open: [replay, word-list], extras: [], note: "After the eighth mistake, one more guess is played under another prompt."}

# Unfinished, crashing, or with several bugs.
one-bare-game: {fails: [figure, wrong-list, replay, word-list], open: [last-letter], extras: [], note: "One game from three words, with no figure, list or record."}
crashes-on-a-right-letter: {fails: [letters, last-letter], open: [body-parts, figure, wrong-list, word-guess, defeat, replay, word-list], extras: [], note: "Assigns into a string on any right letter."}
