"""The shell steps of docs/workflows, against a bare repository and a mock of `gh`."""

import json
import re
import shutil
import textwrap

from mocks import ROOT, MockedCase

SHA = "c0ffee"
BRANCH = "fork:$(touch hacked)`touch hacked`'\""
PULLS = [{"number": 6, "head": {"sha": "other"}}, {"number": 7, "head": {"sha": SHA}}]
GH = f"""
case $* in
  *pulls*) echo '{json.dumps(PULLS)}' ;;
  'run download'*) cp -R "$RUNNER_TEMP/onionskin-summary" summary ;;
  *--paginate*) cat "$MOCKS/comments" ;;
  *) cp body.md "$MOCKS/posted" ;;
esac
"""
MARKER = "<!-- onionskin -->"


def steps(workflow: str) -> list[str]:
    """The scripts of several lines, in order."""
    text = (ROOT / "docs/workflows" / workflow).read_text()
    return [textwrap.dedent(s) for s in re.findall(r"run: \|\n((?: {10}.*\n|\n)+)", text)]


class Workflows(MockedCase):
    def setUp(self) -> None:
        super().setUp()
        self.remote = self.folder / "server/owner/app.git"
        self.summary = self.folder / "temp/onionskin-summary"
        self.call("git", "init", "--quiet", "--bare", self.remote, cwd=self.folder)
        self.mock("gh", GH)
        self.mock("swift", 'shift; exec "$@"')
        self.environment |= {
            "RUNNER_TEMP": str(self.summary.parent),
            "GITHUB_STEP_SUMMARY": str(self.folder / "step-summary"),
            "GITHUB_SERVER_URL": str(self.folder / "server"),
            "GH_REPO": "owner/app",
            "RUN_ID": "1",
            "HEAD": BRANCH,
        }

    def run_job(self, workflow: str, **variables: str) -> None:
        """As the runner does, it passes on what a step adds to GITHUB_ENV."""
        workspace, added = self.folder / "workspace", self.folder / "added"
        shutil.rmtree(workspace, ignore_errors=True)
        workspace.mkdir()
        added.write_text("")
        for script in steps(workflow):
            shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
            self.call(*shell, cwd=workspace, status=0, GITHUB_ENV=str(added), **variables)
            variables |= dict(line.split("=", 1) for line in added.read_text().splitlines())
            if variables.get("PULL") == "":
                break
        self.assertEqual(list(self.folder.rglob("hacked")), [])

    def summarise(self) -> None:
        results = str(self.folder / "results")
        check = ["onionskin", "check", "play-button/play-to-stop", "--set", "disc-radius=21"]
        folders = ["--goldens", str(ROOT / "Goldens"), "--results", results]
        self.call(*check, *folders, cwd=self.folder, status=1)
        self.run_job("goldens.yml", ONIONSKIN_RESULTS=results)

    def comment(self, conclusion: str, earlier: tuple[str, ...] = (), sha: str = SHA) -> str | None:
        """Gives what was posted. `earlier` has the author of each marked comment, one to a page."""
        pages = [
            json.dumps([{"id": index, "user": {"login": login}, "body": MARKER}])
            for index, login in enumerate(earlier)
        ]
        (self.mocks / "comments").write_text("".join(pages) or "[]")
        posted = self.mocks / "posted"
        posted.unlink(missing_ok=True)
        self.run_job("goldens-comment.yml", CONCLUSION=conclusion, HEAD_SHA=sha)
        return posted.read_text() if posted.exists() else None

    def hosted(self, revision: str = "refs/onionskin/pull-7") -> list[str]:
        return self.call("git", "ls-tree", "--name-only", revision, cwd=self.remote).stdout.split()

    def test_a_failure_is_posted_with_its_animation(self) -> None:
        self.summarise()
        body = self.comment("failure") or ""
        self.assertTrue(body.startswith(MARKER))
        self.assertIn("| play-button/play-to-stop | different |", body)
        [(commit, image)] = re.findall(r"!\[.*\]\(.*/owner/app/raw/(\w+)/(.*)\)", body)
        self.assertEqual(self.hosted(commit), [image])
        self.assertEqual(self.calls("gh", "api", "--method", "GET")[0][-1], "head=" + BRANCH)
        [[address, *_]] = self.calls("gh", "api", "--method", "POST")
        self.assertEqual(address, "repos/owner/app/issues/7/comments")
        step_summary = (self.folder / "step-summary").read_text()
        self.assertIn("play-to-stop", step_summary)
        self.assertNotIn(".png)", step_summary)

    def test_only_our_own_comment_is_updated(self) -> None:
        self.run_job("goldens.yml")
        self.assertIsNone(self.comment("success", earlier=("stranger",)))
        self.assertIsNone(self.comment("failure", sha="superseded"))
        body = self.comment("success", earlier=("stranger", "github-actions[bot]")) or ""
        self.assertIn("no golden was checked", body)
        [[address, *_]] = self.calls("gh", "api", "--method", "PATCH")
        self.assertEqual(address, "repos/owner/app/issues/comments/1")
        self.assertEqual(self.calls("gh", "api", "--method", "POST"), [])

    def test_a_run_that_left_no_summary_says_so(self) -> None:
        self.assertIn("did not run", self.comment("failure") or "")

    def test_a_forged_summary_stays_text(self) -> None:
        self.summarise()
        images = self.summary / "images"
        [genuine] = images.iterdir()
        (images / "1.png").write_text("<script>")
        (images / "2.png").symlink_to(genuine)
        (images / "3.png").write_bytes(genuine.read_bytes().ljust(500_001))
        shutil.copy(genuine, images / "$(touch hacked).png")
        row = "<img src=x> [a](b) ![a](//c) https://d WWW.e @f &#x40;g &commat;h &#064;i"
        row += " $(touch hacked)\n"
        (self.summary / "comment.md").write_text(row * 2000)
        body = self.comment("failure") or ""
        self.assertEqual(self.hosted(), [genuine.name])
        self.assertLess(len(body), 65536)
        self.assertIn("$(touch hacked)", body)
        self.assertNotRegex(body.split("\n", 2)[2], r"[<\[@]|://|WWW\.|&#x|&commat|&#0")
