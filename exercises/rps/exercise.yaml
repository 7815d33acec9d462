format: 1
title: Rock, paper, scissors
wording: free
sessions:  # `draws` is what the computer picks
  - {draws: [rock], type: [rock]}
  - {draws: [rock], type: [paper]}
  - {draws: [rock], type: [scissors]}
  - {draws: [paper], type: [rock]}
  - {draws: [paper], type: [paper]}
  - {draws: [paper], type: [scissors]}
  - {draws: [scissors], type: [rock]}
  - {draws: [scissors], type: [paper]}
  - {draws: [scissors], type: [scissors]}
criteria:  # no `flow`: the program may end after the round, or play on
  pick:
    title: Says which move the computer picked
    points: 2
    value: "Computer: {text}"
  result:
    title: Says who won, or that it is a tie
    points: 6
    messages: [You win, You lose, A tie]
  chance:
    title: The computer picks among all three moves at random
    points: 2
    draws: range
    type: [rock]
