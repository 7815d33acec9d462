format: 1
title: Cash machine
wording: free
sessions:
  - [3, 4]
  - [1, 45, 3, 1, 1, 3, 4]
  - [2, 35, 3, 2, 1, 3, 4]
  - [2, 100, 3, 2, 1, 3, 4]
  - [2, 101, 3, 2, 60, 3, 4]
  - [1, 0, 3, 1, -15, 3, 4]
  - [2, 0, 3, 2, -25, 3, 4]
  - [5, 3, 0, 3, -1, 12, 3, 4]
  - [1, 250, 3, 2, 320, 3, 2, 31, 3, 2, 30, 3, 1, 7, 3, 4]
  - [4]
criteria:
  balance:
    title: The balance follows every deposit and withdrawal
    points: 4
    value: "Balance: {}"
  refusals:
    title: An amount that is not allowed is refused with a message
    points: 3
    messages: [["Refused: the amount must be above 0", "Refused: the balance is too low"]]
  unknown-choice:
    title: A choice that is not on the menu gets a message
    messages: [Unknown choice]
  flow:
    title: Asks for choices until the user quits
    points: 2
    flow: true
