"""./run and tools/need, round a stand-in project and stand-ins for the package manager."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from manual import ROOT

STAND_IN = {
    "meson.build": "project('p', 'c')\nexecutable('mizmaze', 'main.c')\n",
    "main.c": """
        #include <stdio.h>
        #include <unistd.h>
        int main(int argc, char **argv)
        {
            char folder[4096];
            puts(getcwd(folder, sizeof folder));
            for (int i = 1; i < argc; i++)
                puts(argv[i]);
            return argc == 2 && argv[1][0] == '4' ? 4 : 0;
        }
    """,
    "plans/fetch": '#!/bin/sh\necho fetch "$@"\n',
    "tools/packages": "build command:bash bash\n",
}


class Scratch(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="a b ")
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.project = self.scratch / "project"
        for name in ("run", "tools/need", "meson_options.txt"):
            self.write(f"project/{name}", (ROOT / name).read_text())

    def write(self, name, text):
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)


class Run(Scratch):
    def setUp(self):
        super().setUp()
        for name, text in STAND_IN.items():
            self.write(f"project/{name}", text)

    def call(self, *arguments, program="project/run"):
        environment = {name: value for name, value in os.environ.items() if "MIZMAZE" not in name}
        return subprocess.run(
            [program, *arguments], cwd=self.scratch, env=environment, capture_output=True, text=True
        )

    def test_arguments_folder_and_status_pass_through_and_the_build_stays_off_stdout(self):
        done = self.call("--json", "a b.png", "", "*")
        self.assertEqual(done.stdout, f"{self.scratch}\n--json\na b.png\n\n*\n", done.stderr)
        self.assertIn("Building", done.stderr)
        (self.scratch / "link").symlink_to("project/run")
        done = self.call("4", program="./link")
        self.assertEqual((done.returncode, done.stderr), (4, ""))

    def test_the_samples_and_the_plates_go_to_out(self):
        done = self.call()
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(f"{self.project}/plans/hatfield.png\n", done.stdout)
        self.assertIn(f"The overlays are in {self.project}/out/", done.stdout)
        self.assertIn("run plates", done.stdout)
        done = self.call("plates", "--from", "my plates")
        self.assertTrue(done.stdout.startswith("fetch --from my plates\n"), done.stdout)
        self.assertIn(f"-o\n{self.project}/out/\n", done.stdout)

    def test_a_broken_build_is_shown_and_is_not_taken_for_no_route(self):
        self.write("project/main.c", "#error broken on purpose\n")
        done = self.call("--json", "plan.png")
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertIn("broken on purpose", done.stderr)

    def test_it_goes_on_without_an_optional_format(self):
        self.write("project/tools/need", '#!/bin/sh\ntest "$1" != formats\n')
        done = self.call("plan.png")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("Going on without", done.stderr)


class Need(Scratch):
    """PATH holds only what a test puts there, so the real package manager is out of reach."""

    def setUp(self):
        super().setUp()
        table = "# note\n\nbuild command:bash bash\nbuild command:absent-a package-a\n"
        self.write("project/tools/packages", table + "lint command:absent-b package-b\n")
        (self.scratch / "bin").mkdir()
        for name in ("bash", "dirname", "env"):
            (self.scratch / "bin" / name).symlink_to(shutil.which(name))

    def be_debian(self, apt_status=0):
        self.write("bin/apt-get", f'#!/bin/sh\necho "apt-get $*" >&2\necho x\nexit {apt_status}\n')
        self.write("bin/dpkg-query", "#!/bin/sh\n")
        self.write("bin/sudo", '#!/bin/sh\necho "through sudo" >&2\nexec "$@"\n')

    def need(self, *jobs):
        done = subprocess.run(
            [self.project / "tools" / "need", *jobs],
            env={"PATH": str(self.scratch / "bin")},
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.stdout, "")
        return done.returncode, done.stderr

    def test_debian_gets_only_what_the_job_lacks_and_is_told_first(self):
        self.be_debian()
        status, said = self.need("build")
        self.assertEqual(status, 0)
        self.assertRegex(said, r"\AInstalling what is missing.*: package-a\n")
        self.assertRegex(said, r"apt-get .*install .*-recommends package-a\n")
        self.assertEqual("through sudo" in said, os.geteuid() != 0)

    def test_nothing_is_said_when_nothing_is_missing(self):
        self.be_debian()
        self.write("bin/absent-a", "")
        self.assertEqual(self.need("build"), (0, ""))

    def test_a_failed_install_is_a_failure(self):
        self.be_debian(apt_status=100)
        self.assertNotEqual(self.need("build")[0], 0)

    def test_other_systems_get_a_list(self):
        status, said = self.need("build", "lint")
        self.assertEqual(status, 1)
        self.assertRegex(said, r"absent-a .*package-a.*\n.*absent-b .*package-b")


class Table(unittest.TestCase):
    def test_the_manual_lists_every_package_that_a_user_needs(self):
        page = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
        for line in (ROOT / "tools" / "packages").read_text().splitlines():
            if line.startswith(("build ", "formats ", "test ")):
                self.assertTrue(f"`{line.split()[2]}`" in page, line)


if __name__ == "__main__":
    unittest.main()
