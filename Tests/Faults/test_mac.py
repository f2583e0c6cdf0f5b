"""Scripts/onionskin-mac, with mocks for `docker` and `open`."""

import shutil
import subprocess
from itertools import pairwise

from mocks import ROOT, MockedCase

# A run writes the page that $PAGE names, a moment later so that the disk's clock has moved on.
DOCKER = """
case $1 in
  info) exit "${STOPPED:-0}" ;;
  image) [ -f "$MOCKS/Dockerfile" ] ;;
  build) cat >"$MOCKS/Dockerfile" ;;
  run)
    [ -z "$PAGE" ] || { sleep 0.05 && echo page >"$PAGE"; }
    while [ -n "$WATCHING" ] && ! grep -q '^."open"' "$MOCKS/calls"; do sleep 0.05; done
    exit "${STATUS:-0}" ;;
esac
"""


class MacScript(MockedCase):
    def setUp(self) -> None:
        super().setUp()
        self.repository = self.folder / "My App's $HOME"
        self.package = self.repository / "Golden Tests"
        (self.package / "Scripts").mkdir(parents=True)
        (self.package / "Package.swift").touch()
        shutil.copy(ROOT / "Scripts/onionskin-mac", self.package / "Scripts")
        self.call("git", "init", "--quiet", cwd=self.repository)
        self.report = self.package / ".build/onionskin/index.html"
        self.preview = self.package / ".build/onionskin-preview/index.html"
        self.mock("docker", DOCKER)
        self.mock("open")

    def mac(
        self, *words: str, status: int = 0, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        script = self.package / "Scripts/onionskin-mac"
        return self.call(script, *words, cwd=self.folder, status=status, **variables)

    def values(self, option: str) -> list[str]:
        words = self.calls("docker", "run")[-1]
        return [value for name, value in pairwise(words) if name == option]

    def last_command(self) -> list[str]:
        words = self.calls("docker", "run")[-1]
        return words[words.index("swift") :]

    def test_the_build_stays_in_a_volume_and_the_pages_on_the_mac(self) -> None:
        self.mac()
        self.assertEqual(self.last_command(), ["swift", "test"])
        self.assertEqual(self.values("--workdir"), [str(self.package)])
        sources = dict(reversed(volume.split(":")) for volume in self.values("--volume"))
        volume = sources.pop(f"{self.package}/.build")
        self.assertRegex(volume, r"^onionskin-build-\d+$")
        shared = map(str, [self.repository, self.report.parent, self.preview.parent])
        self.assertEqual(sources, {folder: folder for folder in shared})
        self.mac("clean")
        self.assertEqual(self.calls("docker", "volume"), [["rm", "--force", volume]])

    def test_the_image_is_built_once_and_arguments_stay_whole(self) -> None:
        self.mac("--filter", "a b")
        self.assertEqual(self.last_command(), ["swift", "test", "--filter", "a b"])
        self.mac("accept", "a $(name) *")
        self.assertEqual(
            self.last_command(), ["swift", "run", "onionskin", "accept", "a $(name) *"]
        )
        self.assertEqual(len(self.calls("docker", "build")), 1)
        self.assertIn("libpng-dev", (self.mocks / "Dockerfile").read_text())

    def test_only_a_new_report_of_a_failure_opens_by_itself(self) -> None:
        self.assertIn("no report yet", self.mac("open", status=2).stderr)
        self.mac("test", PAGE=str(self.report))
        self.mac("test", status=1, STATUS="1")
        self.assertEqual(self.calls("open"), [])
        self.mac("test", status=1, STATUS="1", PAGE=str(self.report))
        self.mac("open")
        self.assertEqual(self.calls("open"), [[str(self.report)]] * 2)

    def test_a_preview_opens_even_while_it_is_watching(self) -> None:
        self.mac("preview", "--watch", PAGE=str(self.preview), WATCHING="1")
        self.mac("preview", PAGE=str(self.preview))
        self.assertEqual(self.calls("open"), [[str(self.preview)]] * 2)

    def test_trouble_is_explained(self) -> None:
        self.assertIn("not running", self.mac(status=2, STOPPED="1").stderr)
        self.assertIn("above it", self.mac(status=2, ONIONSKIN_MOUNT=str(self.mocks)).stderr)
        self.assertEqual(self.calls("docker", "run"), [])
