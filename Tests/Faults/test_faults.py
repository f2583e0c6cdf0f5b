"""Whatever happens to accept and update, each golden is wholly old or wholly new, and the exit
status is true. Scripts/test-faults runs this."""

import contextlib
import json
import os
import random
import resource
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from mocks import OUTLINE, ROOT, contents

KILLS = int(os.environ.get("KILLS", "10"))
CHECK = ".build/debug/onionskin check play-button --set disc-radius=21 --goldens Goldens"
# Stands in for SwiftPM, so that a kill lands in the update itself and not in a build.
SWIFT = f"""#!/bin/sh
[ "$1" = package ] && echo '{json.dumps(OUTLINE)}'
[ "$2" = --show-bin-path ] && echo .build/debug
[ "$2" = list ] && echo 'T.draws()' && exit
[ "$4" = --event-stream-output-path ] && cat stream >"$5" && cat next >"$5"
[ "$1" = test ] && {CHECK}
exit 0
"""
ENDED = '{"payload":{"kind":"testEnded","testID":"T.draws()/T.swift:1:1"}}'
RUN_ENDED = '{"payload":{"kind":"runEnded"}}'
# Runs a command with the folder $1 on a disk of its own that has $2 bytes free.
SMALL_DISK = """folder=$1 free=$2; shift 2
mv "$folder" outside && mkdir "$folder" && mount -t tmpfs -o size=32m small "$folder" || exit 99
cp -R outside/. "$folder"
cat /dev/zero >"$folder/ballast"
truncate -s "-$free" "$folder/ballast"
"$@"
status=$?
rm -r outside "$folder/ballast" && cp -R "$folder" outside
umount "$folder" && rmdir "$folder" && mv outside "$folder" || exit 99
exit $status
"""
COMMANDS = {"accept": [".build/debug/onionskin", "accept"], "update": ["Scripts/update-goldens"]}


def wait_for_replacement(path, inode, seconds):
    deadline = time.monotonic() + seconds
    while path.stat().st_ino == inode and time.monotonic() < deadline:
        time.sleep(0.0002)


class Trials:
    """What is tried on each format."""

    swift = SWIFT
    # Free bytes that are enough to replace every golden.
    room = 1 << 20

    def setUp(self):
        self.package = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.goldens, self.results = self.package / "Goldens", self.package / ".build/onionskin"
        for folder in (".build/debug", "Scripts", "bin"):
            (self.package / folder).mkdir(parents=True)
        shutil.copy(os.environ["ONIONSKIN_TOOL"], self.package / ".build/debug")
        shutil.copy(ROOT / "Scripts/update-goldens", self.package / "Scripts")
        (self.package / "Package.swift").touch()
        (self.package / "bin/swift").write_text(self.swift)
        (self.package / "bin/swift").chmod(0o755)
        self.make_goldens()
        self.start(["swift", "test"]).wait()
        self.old, self.new = contents(self.goldens), contents(self.results / "actual")
        self.assertEqual(self.old.keys(), self.new.keys())
        shutil.copytree(self.results, self.package / "saved")

    def start(self, command, **options):
        path = {"PATH": f"{self.package}/bin:{os.environ['PATH']}"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.package, env=path, **quiet, **options)

    def is_busy(self):
        """A killed update leaves its tests running for a moment."""
        for link in Path("/proc").glob("[0-9]*/cwd"):
            with contextlib.suppress(OSError):
                if link.readlink() == self.package:
                    return True
        return False

    def wait_for_strays(self):
        while self.is_busy():
            time.sleep(0.01)

    def reset(self):
        self.wait_for_strays()
        for name, data in self.old.items():
            (self.goldens / name).write_bytes(data)
        shutil.rmtree(self.results)
        shutil.copytree(self.package / "saved", self.results)

    def updated(self, *statuses):
        """How many goldens are new, once all are known to be whole."""
        now = contents(self.goldens)
        self.assertEqual(now.keys(), self.old.keys())
        self.assertTrue(all(now[name] in (self.old[name], self.new[name]) for name in now))
        count = sum(now[name] == self.new[name] for name in now)
        if 0 in statuses:
            self.assertEqual(count, len(now))
        return count

    def test_killed_at_random(self):
        rng = random.Random(1)
        for name, command in COMMANDS.items():
            self.reset()
            began = time.monotonic()
            self.assertEqual(self.start(command).wait(), 0)
            length, partial = time.monotonic() - began, 0
            for kill in range(KILLS):
                self.reset()
                target = self.goldens / rng.choice(sorted(self.old))
                inode = target.stat().st_ino
                process = self.start(command, process_group=0)
                # Writing is a small part of a run, so every other kill waits for it to begin.
                if kill % 2:
                    wait_for_replacement(target, inode, seconds=5 * length)
                time.sleep(rng.random() * (0.003 if kill % 2 else length))
                os.killpg(process.pid, signal.SIGKILL)
                partial += 0 < self.updated(process.wait()) < len(self.old)
            self.wait_for_strays()
            self.assertEqual(self.start(command).wait(), 0)
            self.updated(0)
            print(f"\n{name}: {KILLS} kills, {partial} of them between two goldens")

    def test_two_at_once(self):
        for pair in (["accept"] * 2, ["accept", "update"], ["update"] * 2):
            for _ in range(max(1, KILLS // 10)):
                self.reset()
                processes = [self.start(COMMANDS[name]) for name in pair]
                self.updated(*(process.wait() for process in processes))

    def test_a_disk_that_takes_only_small_files(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

        for command in COMMANDS.values():
            self.reset()
            status = self.start(command, preexec_fn=limit, restore_signals=False).wait()
            self.assertNotEqual(status, 0)
            self.assertLess(self.updated(), len(self.old))

    def test_a_full_disk(self):
        private = ["unshare", "--map-root-user", "--mount"]
        if self.start([*private, "mount", "-t", "tmpfs", "probe", "bin"]).wait() != 0:
            self.skipTest("this machine allows no private mounts")
        statuses = []
        for folder in (self.goldens, self.results):
            for command in COMMANDS.values():
                for free in (0, 8192, self.room):
                    self.reset()
                    script = ["sh", "-c", SMALL_DISK, "sh", folder, str(free)]
                    statuses.append(self.start([*private, *script, *command]).wait())
                    is_done = self.updated(statuses[-1]) == len(self.old)
                    self.assertIn(statuses[-1], (0,) if is_done else (1, 2))
        self.assertIn(2, statuses)
        print(f"\nexit statuses on a full disk: {statuses}")


class Sheets(Trials, unittest.TestCase):
    """Goldens of format 1."""

    def make_goldens(self):
        shutil.copytree(ROOT / "Goldens/play-button", self.goldens / "play-button")

    def test_a_run_that_checks_no_golden_prunes_none(self):
        (self.package / "bin/swift").write_text(SWIFT.replace("= test ]", "= never ]"))
        self.assertEqual(self.start([*COMMANDS["update"], "--prune"]).wait(), 1)
        self.assertEqual(contents(self.goldens), self.old)

    def test_a_run_that_leaves_no_record_of_its_tests_prunes_none(self):
        orphan = self.goldens / "orphan.png"
        orphan.touch()
        # Each of two test programs opens the stream anew.
        for first, second, status in (("", "", 1), (ENDED, "", 1), (ENDED, RUN_ENDED, 0)):
            (self.package / "stream").write_text(first + "\n")
            (self.package / "next").write_text(second)
            self.assertEqual(self.start([*COMMANDS["update"], "--prune"]).wait(), status)
            self.assertEqual(orphan.exists(), status != 0)

    def test_check_in_another_package_offers_it_no_goldens(self):
        shutil.rmtree(self.results)
        (self.package / "Sources/Examples/OnionskinCatalog").mkdir(parents=True)
        check = [".build/debug/onionskin", "check", "play-button/play"]
        for name, status in (("Mine", 2), ("Onionskin", 0)):
            dependency = '.package(name: "Onionskin", path: "..")'
            manifest = f'let package = Package(name: "{name}", dependencies: [{dependency}])'
            (self.package / "Package.swift").write_text(manifest)
            self.assertEqual(self.start(check).wait(), status)
            self.assertEqual(self.results.exists(), status == 0)

    def test_read_only_goldens(self):
        # Permissions do not bind root.
        user = {"user": 65534} if os.geteuid() == 0 else {}
        for command in COMMANDS.values():
            self.reset()
            subprocess.run(["chmod", "-R", "a+rwX", self.package], check=True)
            subprocess.run(["chmod", "-R", "a-w", self.goldens], check=True)
            self.assertEqual(self.start(command, **user).wait(), 2)
            self.assertEqual(self.updated(), 0)
            subprocess.run(["chmod", "-R", "u+w", self.goldens], check=True)


class Animations(Trials, unittest.TestCase):
    """Goldens of format 2: a tenth of a second of a phone screen."""

    swift = SWIFT.replace(CHECK, "screen spinner fail")
    room = 12 << 20

    def make_goldens(self):
        shutil.copy(os.environ["ONIONSKIN_BENCH"], self.package / ".build/debug")
        screen = self.package / "bin/screen"
        screen.write_text('#!/bin/sh\nexec .build/debug/onionskin-bench screen "$@" . 0.1\n')
        screen.chmod(0o755)
        self.assertEqual(self.start(["screen", "spinner", "record"]).wait(), 0)
        self.assertIn(b"acTL", (self.goldens / "spinner.png").read_bytes()[:50])
