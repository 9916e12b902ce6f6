"""A content folder as it was at a git revision."""

import subprocess
from pathlib import Path, PurePosixPath

from anima_engine.base import limits
from anima_engine.base.diagnostics import AnimaError

_PLAIN_FILES = (b"100644", b"100755")


def _git(folder: Path, *arguments: str, feed: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], input=feed, capture_output=True, check=False)
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout


def published(clone: Path) -> tuple[str, str]:
    """Where a clone came from, and its newest commit that is there too. Each is empty if it is not known."""
    url = _git(clone, "--git-dir=.git", "config", "--get", "remote.origin.url") or b""
    commit = _git(clone, "--git-dir=.git", "merge-base", "HEAD", "origin/HEAD") or b""
    return url.decode("utf-8", "replace").strip(), commit.decode().strip()


def check_out(revision: str, content: Path, into: Path) -> bool:
    """False if git knows no such revision. One from before the folder was made gives an empty folder."""
    near = next(each for each in (content.resolve(), *content.resolve().parents) if each.is_dir())
    commit = _git(near, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        return False
    inner = content.resolve().relative_to(near)
    listing = _git(near, "ls-tree", "-r", "-l", "-z", commit.decode().strip(), "--", inner.as_posix()) or b""
    files = {}
    for entry in filter(None, listing.split(b"\0")):
        (mode, _, blob, size), name = entry.partition(b"\t")[0].split(), entry.partition(b"\t")[2]
        parts = PurePosixPath(name.decode("utf-8", "replace")).parts[len(inner.parts) :]
        if name.lower().endswith((b".yaml", b".yml")) and not any(part.startswith(".") for part in parts):
            target = into.joinpath(*parts).resolve()
            if mode not in _PLAIN_FILES or int(size) > limits.FILE_BYTES or not target.is_relative_to(into.resolve()):
                file = "/".join(parts)
                raise AnimaError(f"At {revision}, {file} is a link, or too large. Compare two folders instead.")
            files[target] = blob
    if len(files) > limits.FILES:
        raise AnimaError(f"At {revision}, {content} holds more than the limit of {limits.FILES:,} files.")
    data, start = _git(near, "cat-file", "--batch", feed=b"".join(blob + b"\n" for blob in files.values())) or b"", 0
    for target in files:
        body = data.index(b"\n", start) + 1
        start = body + int(data[start:body].split()[2]) + 1
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data[body : start - 1])
    return True
