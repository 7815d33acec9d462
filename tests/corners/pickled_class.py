import pickle
from dataclasses import dataclass, field


@dataclass(order=True)
class Score:
    points: int
    names: list[str] = field(default_factory=list)


with open("scores.bin", "wb") as file:
    pickle.dump(Score(int(input("Points: ")), ["Ada"]), file)
with open("scores.bin", "rb") as file:
    print(pickle.load(file))
