"""What English and French say of a win and of a loss. Phrases are folded; `*` stands for the rest of a word."""


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(",") if phrase.strip())


# Enough to claim a win.
WIN = _phrases("""
    win, wins, won, winner, victory, victorious, congrat*, bravo, you got it, you did it, you guessed it,
    you found it,
    gagne, gagnes, gagnee, gagnez, gagner, gagnant*, victoire, vainqueur, felicitation*, remport*, 🏆, 🎉, 🥳
""")
LOSS = _phrases("""
    lose, loses, lost, loose, looses, loser, loss, defeat*, fail*, wrong, incorrect*, nope, better luck,
    i win, i won, computer wins, computer won,
    perdu*, perd, perds, perdez, perdant*, defaite, echec, echou*, rate, faux, mauvais*, j'ai gagne, je gagne,
    ordinateur a gagne, ordinateur gagne, ❌, ✗, ✘, 💀
""")

# These only lean one way.
GOOD = _phrases("""
    correct*, right, yes, yep, yay, true, good, great, nice, well done, excellent, perfect, awesome, amazing,
    brilliant, success*, solved, found, guessed, got it, spot on, nailed, cracked, bingo, hooray, match, matches,
    saved, survive*, that's it, that is it, hit,
    oui, vrai, exact*, juste, bon, bonne, bien, super, parfait, trouve*, devine*, reussi*, sauve*, ✅, ✓, ✔, 👍
""")
BAD = _phrases("""
    no, false, sorry, miss, missed, unlucky, unfortunately, oops, too bad, bad luck, hard luck, tough luck, nice try,
    good try, good effort, nice effort, try again, next time, almost, so close, not quite, not it,
    not in, game over, dead, absent*,
    non, dommage, desole*, helas, presque, bien essaye, bien tente, prochaine fois, manque, pas ca,
    pas dans, mort, 👎, 😢, 😞
""")

# They hold one of the words above, and are said whatever the outcome.
NEUTRAL = _phrases("""
    correct * was, correct * is, correct *:, right * was, right * is, right *:, correct guesses, wrong guesses,
    incorrect guesses, you guessed:, good game, good luck, good bye, good day, nice day, great day, win or lose, won't,
    bon * etait, bonne * etait, bonne chance, bonne journee, gagne ou perdu
""")

# Earlier in the clause, these turn a phrase round.
NEGATION = _phrases("""
    not, n't, never, no, nobody, cannot, didnt, dont, isnt, wasnt, failed to,
    pas, ni, jamais, rien, aucun*, personne, sans
""")
# Earlier in the clause, these make it a wish, a rule or a near thing.
UNREAL = _phrases("""
    to, if, will, would, could, can, may, might, maybe, almost, nearly, hope,
    si, aurais, auriez, aurait, peut*, peux, pouvez, pourr*, presque, failli, faut, fallait, allez, vas
""")
# Right before an infinitive. After `avez`, the same infinitive is only misspelt.
PURPOSE = _phrases("pour, de, a, afin de")
