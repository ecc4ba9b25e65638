"""judge_route.py CORPUS KEY: exit 0 if the corpus's judge accepts the route on standard input."""

import importlib
import json
import sys
from pathlib import Path

corpus, key = Path(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text())
sys.path.insert(0, str(corpus))
judge = importlib.import_module("judge")
answer = judge.answer_for(judge.load_picture(corpus / "images" / key["image"]), key)
sys.exit(1 if answer.fault(json.load(sys.stdin)) else 0)
