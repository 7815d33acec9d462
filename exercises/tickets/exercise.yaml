format: 1
title: Cinema tickets
wording: free
sessions: [[1], [4], [8], [0, 2], [9, 7], [-3, 5], [2.5, 3], [many, 6], ["", 1], [100, 8], [3x, 2],
  [9, 0, 4], [abc, def, 5], [10, none, 1.5, -1, 12, 3]]
criteria:
  total:
    title: The total is right, and shown only for a valid answer
    points: 4
    value: "To pay: {} dollars"
    only: true
  refusal:
    title: An answer that is not valid gets a message
    points: 3
    messages: [[Please type a whole number, Please choose from 1 to 8]]  # one message may serve for both
  flow:
    title: Asks again until the answer is valid, and never crashes
    points: 3
    flow: true
