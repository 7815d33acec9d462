import random

secret = random.randint(1, 20)
# TODO: give the player five tries. Answer a wrong guess with "higher" or "lower".
