"""Who a server runs as. Postgres refuses root, so root's servers run as an unprivileged user id."""

import os
import pwd
import stat
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import IO

_SHARED_CACHE = Path("/var/cache/giftgenius")
_OWN_WORKING_FOLDER = Path("/proc/self/cwd")
# Debian and systemd both leave these ids unassigned, and containers map them.
_SPARE_IDS = range(65520, 65532)


@dataclass(frozen=True)
class Account:
    """A user id to switch to, or None to stay the current user."""

    uid: int | None

    @classmethod
    def for_serving(cls) -> "Account":
        """Not `nobody`: other services run as that, and could read the data or signal the server."""
        if os.geteuid() != 0:
            return cls(None)
        return cls(next(uid for uid in _SPARE_IDS if not _has_name(uid)))

    @classmethod
    def for_setting_up(cls) -> "Account":
        """initdb insists on a user that has a name."""
        return cls(pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None)

    def own(self, folder: Path) -> None:
        """Also mends a home that was copied, which changes owners and modes."""
        folder.chmod(0o700)
        if self.uid is None or folder.stat().st_uid == self.uid:
            return
        for path in (*folder.rglob("*"), folder):  # The folder last, so that an interrupted pass is redone.
            os.chown(path, self.uid, self.uid, follow_symlinks=False)

    def programs_folder(self, cache: Path) -> Path:
        """Postgres finds its own files by their real path, so the account must be able to walk there."""
        cache = cache.resolve()
        cache.mkdir(parents=True, exist_ok=True)
        if self.uid is None or all(path.stat().st_mode & stat.S_IXOTH for path in (cache, *cache.parents)):
            return cache
        _SHARED_CACHE.mkdir(parents=True, exist_ok=True)
        _SHARED_CACHE.chmod(0o755)
        return _SHARED_CACHE

    def let_run(self, programs: Path) -> None:
        """Undo a strict umask on newly installed programs."""
        if self.uid is not None:
            for path in (programs, *programs.rglob("*")):
                if not path.is_symlink():
                    mode = path.stat().st_mode
                    path.chmod(mode | (0o055 if mode & stat.S_IXUSR else 0o044))

    def spawn(
        self,
        command: list[str],
        folder: Path,
        log: IO[bytes],
        *,
        stdin: str = "",
        inherit: tuple[int, ...] = (),
    ) -> subprocess.Popen[bytes]:
        """Start a program in the folder, with none of this process's pipes, signals or environment."""
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"},
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            pass_fds=inherit,
            start_new_session=True,
            user=self.uid,
            group=self.uid,
            extra_groups=None if self.uid is None else [],
            umask=0o077,
        )
        assert process.stdin is not None
        with process.stdin:
            process.stdin.write(stdin.encode())
        return process


def seen_from_inside(folder: Path) -> str:
    """The path by which a program spawned in the folder reaches it.

    The program enters the folder before it gives up root. Linux's link to the working folder then leads
    there without passing through the parents, which may be closed to the account, as /root is.
    """
    return str(_OWN_WORKING_FOLDER if _OWN_WORKING_FOLDER.exists() else folder)


def _has_name(uid: int) -> bool:
    try:
        pwd.getpwuid(uid)
    except KeyError:
        return False
    return True
