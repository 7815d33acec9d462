"""`python -m graders.locale`: add the code's new messages to the catalogue, and compile it."""

from graders.locale import FRENCH, read, save, updated

catalogue = updated(read())
save(catalogue)
missing = [message for message in catalogue if message.id and not any(message.string or ())]
print(f"{len(missing)} to translate in {FRENCH}" + (", then run this again." if missing else "."))
