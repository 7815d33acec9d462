format: 1
title: Tic-tac-toe for two
wording: free
# Each line won by X, each won by O, two draws, a win with the last square, and squares that are taken.
sessions: [[1, 5, 2, 9, 3], [4, 1, 6, 2, 5], [9, 1, 8, 5, 7], [7, 2, 1, 3, 4], [2, 1, 8, 3, 5], [3, 1, 6, 2, 9],
  [5, 2, 9, 3, 1], [3, 1, 5, 2, 7], [4, 3, 5, 1, 9, 2], [1, 4, 2, 5, 9, 6], [1, 7, 2, 9, 5, 8], [2, 1, 3, 4, 9, 7],
  [1, 5, 3, 2, 4, 8], [1, 9, 2, 3, 4, 6], [2, 1, 3, 5, 4, 9], [1, 7, 2, 3, 4, 5], [1, 2, 3, 5, 4, 6, 8, 7, 9],
  [5, 1, 9, 3, 2, 8, 7, 4, 6], [1, 2, 3, 4, 5, 6, 8, 7, 9], [5, 5, 1, 1, 5, 2, 3, 8],
  [1, 1, 2, 2, 3, 5, 5, 4, 6, 8, 8, 7, 9]]
criteria:
  board:
    title: The board is drawn after each move
    points: 3
    grid: [X, O]
  result:
    title: Says who won, or that it is a draw
    points: 3
    messages: [X wins, O wins, A draw]
  taken:
    title: A square that is taken is refused with a message
    points: 2
    messages: [That square is taken]
  flow:
    title: The game ends with a line or a full board, and not before
    points: 2
    flow: true
