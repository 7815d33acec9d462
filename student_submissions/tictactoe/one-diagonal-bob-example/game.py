LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8)]

board = ["."] * 9
player = "X"
while True:
    place = int(input(f"{player} to move: ")) - 1
    if board[place] != ".":
        print("Already played, try again.")
        continue
    board[place] = player
    for start in (0, 3, 6):
        print(*board[start : start + 3])
    if any(board[a] == board[b] == board[c] == player for a, b, c in LINES):
        print(f"The winner is {player}!")
        break
    if "." not in board:
        print("The game is a draw.")
        break
    player = "O" if player == "X" else "X"
