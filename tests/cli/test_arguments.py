"""Mistakes on the command line."""

from harness import ERROR, CommandTest, Maze


class Mistakes(CommandTest):
    def test_a_mistyped_verb_gets_a_suggestion(self):
        for typed, meant in (("slove", "solve"), ("chek", "check"), ("CHECK", "check")):
            self.refused(typed, "plan.png", saying=f"did you mean {meant}?")

    def test_a_missing_file_is_no_mistyped_verb(self):
        self.refused("solve.png", status=ERROR, saying=["solve.png", "no such file"])

    def test_a_mistyped_flag_gets_a_suggestion(self):
        for typed, meant in (
            ("--treshold", "--threshold"),
            ("--thresh", "--threshold"),
            ("--form=1,2", "--from"),
            ("--no_overlay", "--no-overlay"),
            ("-json", "--json"),
        ):
            self.refused("plan.png", typed, saying=f"did you mean {meant}?")

    def test_a_flag_like_no_other_gets_none(self):
        self.assertNotIn("did you mean", self.refused("plan.png", "--zzzz", saying="--help"))

    def test_a_wrong_value_names_the_flag_and_the_value(self):
        for flag, value in (
            ("--threshold", "abc"),
            ("--threshold", "256"),
            ("--threshold", "12x"),
            ("--mend", "-1"),
            ("--mend", "nan"),
            ("--speck", "1,5"),
            ("--from", "10"),
            ("--to", "1,2,3"),
            ("--path", "grey"),
            ("--crop", "1,2,3"),
            ("--hedge", "1,2"),
            ("--erase", "1,2,3,4:0"),
            ("--checks", "sealed,wide"),
            ("--page", "0"),
            ("--scale", "12"),
            ("--scale", "0/m"),
        ):
            self.refused("a.png", "b.png", "--json", flag, value, saying=[flag, f'"{value}"'])

    def test_a_forgotten_value_does_not_swallow_the_next_flag(self):
        self.refused("plan.png", "--from", saying="--from needs a value")
        self.refused("plan.png", "-o", "--json", saying="--output needs a value")

    def test_no_input(self):
        self.refused("solve", saying="no input")

    def test_standard_streams_serve_once(self):
        self.write("plan.png", Maze())
        self.refused("plan.png", "-o", "-", "--json", saying="standard output")
        self.refused("plan.png", "-o", "-", "--save-plan", "-", saying="standard output")
        self.refused("plan.png", "-o", "/dev/stdout", "--json", saying="standard output")
        self.refused("-", "-", saying="standard input")
        self.refused("-", "--plan", "-", saying="standard input")

    def test_several_inputs_cannot_share_one_output(self):
        self.refused("a.png", "b.png", "-o", "both.png", saying="folder")
        self.refused("a.png", "b.png", "--save-plan", "both.plan", saying="one input")

    def test_an_output_format_that_cannot_be_written(self):
        self.refused("a.png", "-o", "route.tiff", saying=["route.tiff", ".png"])
