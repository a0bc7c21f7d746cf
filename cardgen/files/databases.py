"""What SQLite's errors mean."""

_NOT_DAMAGE = ("BUSY", "LOCKED", "READONLY", "FULL", "IOERR", "CANTOPEN", "PERM", "NOMEM")


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, and not the disk or another program."""
    name: str = getattr(error, "sqlite_errorname", "")
    return not name.removeprefix("SQLITE_").startswith(_NOT_DAMAGE)
