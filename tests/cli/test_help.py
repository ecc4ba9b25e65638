"""Help, the version, the man page and the completions, and that they agree."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import MIZMAZE, PATIENCE, ROOT, USAGE, CommandTest

MANUAL = Path(os.environ.get("MIZMAZE_BUILD", Path(MIZMAZE).parent)) / "src" / "cli" / "manual"
NEGATIONS = {"--no-strict", "--no-raw", "--no-any-order", "--no-unique"}


class HelpTest(CommandTest):
    def verbs(self):
        verbs = re.findall(r"^  ([a-z]+)   *[a-zA-Z]", self.mizmaze("--help").stdout, re.M)
        self.assertLessEqual({"solve", "check"}, set(verbs))
        return verbs

    def flags(self, verb):
        text = self.mizmaze(verb, "--help-all").stdout
        flags = set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", text, re.M))
        self.assertIn("--json", flags)
        return flags

    def tool(self, *command, **options):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=self.folder, timeout=PATIENCE, **options
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout


class Help(HelpTest):
    def test_help_begins_with_examples_and_fits_a_screen(self):
        for arguments in [()] + [(verb,) for verb in self.verbs()]:
            lines = self.mizmaze(*arguments, "--help").stdout.splitlines()
            self.assertEqual(lines[0], "Examples:")
            self.assertTrue(lines[1].startswith("  mizmaze "))
            self.assertLess(len(lines), 24, arguments)
            self.assertEqual([line for line in lines if len(line) > 80], [])

    def test_short_help_names_every_flag(self):
        for verb in self.verbs():
            named = set(re.findall(r"--[a-z-]+", self.mizmaze(verb, "-h").stdout))
            self.assertEqual(self.flags(verb) - named, {"--help"})

    def test_help_is_also_a_word(self):
        self.assertEqual(self.mizmaze("help").stdout, self.mizmaze("-h").stdout)
        self.assertEqual(self.mizmaze("help", "check").stdout, self.mizmaze("check", "-h").stdout)
        self.refused("help", "chek", saying="did you mean check?")

    def test_with_no_arguments_help_goes_to_standard_error(self):
        done = self.mizmaze(status=USAGE)
        self.assertEqual((done.stdout, done.stderr), ("", self.mizmaze("--help").stdout))

    def test_version_lists_the_formats(self):
        text = self.mizmaze("--version").stdout
        self.assertRegex(text, r"\Amizmaze \d+\.\d+\.\d+\nReads: PNG, JPEG")

    def test_the_docs_describe_every_flag(self):
        docs = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        named = set(re.findall(r"--[a-z-]+", docs))
        for verb in self.verbs():
            self.assertEqual(self.flags(verb) - named, set())


class ManPage(HelpTest):
    def test_it_sets_without_warning_and_has_every_flag(self):
        page = self.tool("groff", "-man", "-ww", "-Tutf8", "-P-cbou", str(MANUAL / "mizmaze.1"))
        self.assertNotIn("@", page)
        described = set(re.findall(r"^ {5,7}(?:-\w, )?(--[a-z-]+)", page, re.M))
        for verb in self.verbs():
            self.assertIn(f"mizmaze {verb}", page)
            self.assertEqual(self.flags(verb) - described, set())


class Bash(HelpTest):
    def complete(self, *words):
        script = """source "$0"; COMP_WORDS=(mizmaze "$@"); COMP_CWORD=$#; _mizmaze
                    printf '%s\\n' "${COMPREPLY[@]}" """
        offered = self.tool("bash", "-c", script, str(MANUAL / "mizmaze"), *words)
        return set(offered.splitlines()) - {""}

    def test_verbs_and_files(self):
        self.write("chartres plan.png", "")
        self.assertEqual(self.complete("ch"), {"check", "chartres plan.png"})
        self.assertEqual(self.complete("check", "ch"), {"chartres plan.png"})

    def test_flags(self):
        for verb in self.verbs():
            self.assertEqual(self.complete(verb, "--") - NEGATIONS, self.flags(verb))
        self.assertEqual(self.complete("plan.png", "--thres"), {"--threshold"})

    def test_values(self):
        self.write("folder/file", "")
        self.write("file", "")
        self.assertEqual(self.complete("--path", ""), {"light", "dark"})
        self.assertEqual(self.complete("check", "--path", "=", "d"), {"dark"})
        self.assertEqual(self.complete("--stages", "f"), {"folder"})
        self.assertEqual(self.complete("-o", "f"), {"folder", "file"})
        self.assertEqual(self.complete("--threshold", ""), set())


class Zsh(HelpTest):
    def test_each_verb_offers_its_flags(self):
        script = """_arguments() { print -rl -- "$@" }
                    words=(mizmaze $1 --) CURRENT=3 PREFIX=--; run() { source $1 }; run $0"""
        for verb in self.verbs():
            offered = self.tool("zsh", "-f", "-c", script, str(MANUAL / "_mizmaze"), verb)
            flags = set(re.findall(r"^\*?(--[a-z-]+)=?\[", offered, re.M))
            self.assertEqual(flags - NEGATIONS, self.flags(verb))
