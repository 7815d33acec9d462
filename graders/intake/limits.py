"""What one submission may hold, and what is said when it cannot be taken."""

from graders.model.errors import Explained
from graders.model.text import tr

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


TOO_MANY = tr("The submission has more than {limit} files. Hand in only the program and the data that it reads.")
TOO_LARGE = tr(
    "With {name}, the submission is over the size limit of {limit} MiB. "
    "Hand in only the program and the data that it reads."
)
UNPACKS_TOO_LARGE = tr("{name} unpacks to more than the size limit of {limit} MiB.")
TOO_DEEP = tr("Folders are nested more than {limit} deep. Move the program nearer the top.").format(limit=FOLDER_DEPTH)
TOO_LONG = tr("The path {name}… is too long. Shorten it.")
TOO_NESTED = tr("{name}: archives are nested more than {limit} deep. Hand in a single zip.")
PATH_OUTSIDE = tr("The path {name} leads outside the submission. Make the archive again from the program's folder.")
LINK_OUTSIDE = tr("{name} is a link that leads outside the submission. Put the file itself in its place.")
NOT_A_FILE = tr("{name} is a pipe, a socket or a device, not a file. Remove it.")
UNREADABLE = tr("{name} cannot be read: {cause}.")
DAMAGED = tr("{name} is damaged, or is not a zip or a tarball. Make the archive again.")
ENCRYPTED = tr("{name} is encrypted. Make the archive again without a password.")
ODD_COMPRESSION = tr("{name} is compressed in an unusual way. Make the zip again with the default settings.")
