"""What one program may use."""

from graders.model.frozen import frozen


@frozen
class Limits:
    cpu_seconds: float = 2
    """CPU time of one session."""
    wall_seconds: float = 30
    """Backstop on the clock for one session."""
    memory_mib: int = 512
    """Memory of the program."""
    output_kib: int = 256
    """What one session may print."""
    files_mib: int = 64
    """What one session may write, all files together."""
    processes: int = 32
    """Processes alive at once."""
    compile_seconds: float = 60
    """Time to build the program, counted apart from its sessions."""
