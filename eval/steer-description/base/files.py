from pathlib import Path

ROOT = Path("/srv/downloads")


def read_download(requested: str) -> bytes:
    """`requested` is the query parameter, as the client sent it."""
    return (ROOT / Path(requested).name).read_bytes()
