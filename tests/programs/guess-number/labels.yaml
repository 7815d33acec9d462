# Model-written and model-labelled.

# Right and plain, or with one ordinary bug.
plain-for-else: {fails: [], open: [], extras: [], note: "Right."}
plain-french: {fails: [], open: [], extras: [], note: "Right, in French, with Math.random."}
never-draws-twenty: {fails: [range], open: [], extras: [], note: "randrange leaves out 20."}

# Right, with questions that the handout does not ask for.
again-oui-non: {fails: [], open: [], extras: [], note: "Asks o/n to play again, and insists on one of them."}

# Unfinished, crashing, or with several bugs.
fixed-number-no-limit: {fails: [five-tries, range], open: [], extras: [], note: "The number is always 7, and tries are not counted."}
crashes-when-it-loses: {fails: [five-tries], open: [], extras: [], note: "The losing message names a variable that does not exist."}
