"""What one submission may hold, and what is said when it cannot be taken."""

from graders.model.errors import Explained
from graders.model.text import Text

MIB = 1 << 20

KEPT_FILES = 1000
KEPT_BYTES = 16 * MIB
ENTRIES = 20_000  # files and folders looked at, kept or not
FOLDER_DEPTH = 32
NAME_BYTES = 255  # no disk takes more
PATH_LENGTH = 800
ARCHIVE_DEPTH = 3
ARCHIVE_BYTES = 64 * MIB  # all of a student's archives, as they are packed
UNPACKED_BYTES = 128 * MIB  # a student's tarballs, which have to be unpacked whole
CLASS_TARBALL_BYTES = 1024 * MIB
CLASS_ENTRIES = 1_000_000


class Refused(Explained):
    """One submission cannot be taken. The rest of the class is not affected."""


TOO_MANY = Text(
    "The submission has more than {limit} files. Hand in only the program and the data that it reads.",
    "Le travail compte plus de {limit} fichiers. Ne remettez que le programme et les données qu'il lit.",
)
TOO_LARGE = Text(
    "With {name}, the submission is over the size limit of {limit} MiB. "
    "Hand in only the program and the data that it reads.",
    "Avec {name}, le travail dépasse la taille limite de {limit} Mio. "
    "Ne remettez que le programme et les données qu'il lit.",
)
UNPACKS_TOO_LARGE = Text(
    "{name} unpacks to more than the size limit of {limit} MiB.",
    "Une fois décompressé, {name} dépasse la taille limite de {limit} Mio.",
)
TOO_DEEP = Text(
    "Folders are nested more than {limit} deep. Move the program nearer the top.",
    "Les dossiers sont imbriqués sur plus de {limit} niveaux. Placez le programme plus haut.",
).format(limit=FOLDER_DEPTH)
TOO_LONG = Text("The path {name}… is too long. Shorten it.", "Le chemin {name}… est trop long. Raccourcissez-le.")
TOO_NESTED = Text(
    "{name}: archives are nested more than {limit} deep. Hand in a single zip.",
    "{name} : les archives sont imbriquées sur plus de {limit} niveaux. Remettez un seul zip.",
)
PATH_OUTSIDE = Text(
    "The path {name} leads outside the submission. Make the archive again from the program's folder.",
    "Le chemin {name} mène hors du travail remis. Refaites l'archive à partir du dossier du programme.",
)
LINK_OUTSIDE = Text(
    "{name} is a link that leads outside the submission. Put the file itself in its place.",
    "{name} est un lien qui mène hors du travail remis. Mettez le fichier lui-même à sa place.",
)
NOT_A_FILE = Text(
    "{name} is a pipe, a socket or a device, not a file. Remove it.",
    "{name} est un tube, un socket ou un périphérique, et non un fichier. Supprimez-le.",
)
UNREADABLE = Text("{name} cannot be read: {cause}.", "Impossible de lire {name} : {cause}.")
DAMAGED = Text(
    "{name} is damaged, or is not a zip or a tarball. Make the archive again.",
    "{name} est endommagé, ou n'est ni un zip ni une archive tar. Refaites l'archive.",
)
ENCRYPTED = Text(
    "{name} is encrypted. Make the archive again without a password.",
    "{name} est chiffré. Refaites l'archive sans mot de passe.",
)
ODD_COMPRESSION = Text(
    "{name} is compressed in an unusual way. Make the zip again with the default settings.",
    "{name} est compressé d'une façon inhabituelle. Refaites le zip avec les réglages par défaut.",
)
