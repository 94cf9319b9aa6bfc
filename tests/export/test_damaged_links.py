"""The page's own reader of shared links, run in Node.js so that it needs no browser."""

import json
import random
import shutil
import subprocess
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

import wiles.export
from fuzzing import EXAMPLES, SEED, damage_bytes, damage_value
from wiles.lang.limits import LARGEST_SCRIPT

LINKS = Path(wiles.export.__file__).parent / "page" / "links.js"
PATHS = [f"/game/{name}.foe" for name in "abcde"]
SCRIPTS = {PATHS[0]: "enemy a:\n    # Déjà vu\n    pass\n", PATHS[1]: "thing b: pass\n"}
DOM = f"export const settings = {{largestScript: {LARGEST_SCRIPT}}}, button=0, element=0, make=0;"
RUNNER = f"""
import {{ readFileSync }} from "node:fs";
import {{ BadLink, readLink }} from "./links.mjs";
const byPath = new Map({PATHS}.map((path) => [path, {{ name: path.slice(6) }}]));
for (const code of JSON.parse(readFileSync(0, "utf8"))) {{
  const result = await readLink(code, {{ byPath }}).then(Object.fromEntries, (error) => {{
    if (error instanceof BadLink) return error.message;
    throw error;
  }});
  console.log(JSON.stringify(result));
}}
"""


@pytest.fixture
def read_links(tmp_path):
    """For each code, gives the scripts in it or the cause of its refusal."""
    if not shutil.which("node"):
        pytest.skip("needs Node.js")
    source = LINKS.read_text("utf-8").replace("page/dom.js", "./dom.mjs")
    for name, text in ("links", source), ("dom", DOM), ("run", RUNNER):
        (tmp_path / f"{name}.mjs").write_text(text, "utf-8")

    def read(codes):
        command, given = ["node", tmp_path / "run.mjs"], json.dumps(codes).encode()
        done = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return read


def code_of(scripts):
    data = zlib.compress(json.dumps(scripts, separators=(",", ":")).encode())
    return urlsafe_b64encode(data).decode().rstrip("=")


def test_a_damaged_link_is_refused_or_gives_what_was_shared(read_links):
    rng, links = random.Random(SEED), []
    for _ in range(EXAMPLES or 200):
        scripts = dict(SCRIPTS)
        if rng.random() < 0.3:
            damage_value(scripts, rng, ["\ud800"])
            links.append((code_of(scripts), scripts))
        else:
            links.append((damage_bytes(code_of(scripts).encode(), rng).decode("latin-1"), scripts))
    results = read_links([code for code, _ in links])
    for (code, scripts), result in zip(links, results, strict=True):
        assert isinstance(result, str) or result == scripts, code
    assert {type(result) for result in results} == {str, dict}


def test_a_link_survives_being_wrapped_or_punctuated_in_a_message(read_links):
    code = code_of(SCRIPTS)
    wrapped = [f"{code[:30]}{gap}{code[30:]}" for gap in ("%20", "%0D%0A", "%0a%20%20")]
    ended = [code + end for end in (".", ").", "%22", "%3E", "&utm_source=chat")]
    assert read_links(wrapped + ended) == [SCRIPTS] * 8


def test_a_link_is_read_up_to_each_limit(read_links):
    def filled(size):
        scripts = dict.fromkeys(PATHS, "#" * (LARGEST_SCRIPT * 3 // 4))
        scripts[PATHS[0]] += "#" * (size - len(json.dumps(scripts, separators=(",", ":"))))
        return scripts

    most = [{PATHS[0]: "#" * LARGEST_SCRIPT}, filled(4 * LARGEST_SCRIPT)]
    more = [{PATHS[0]: "#" * (LARGEST_SCRIPT + 1)}, filled(4 * LARGEST_SCRIPT + 1)]
    assert read_links([code_of(each) for each in most + more]) == [
        *most,
        "its a.foe is over the limit of 256 KiB",
        "its scripts are over the limit of 1024 KiB in all",
    ]
