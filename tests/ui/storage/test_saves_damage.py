"""Whatever is in the save file, the game opens, shows its screens and can save again."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from fake_platform import fake_app
from fuzzing import fuzzing
from wiles.games.finding import built_in_games
from wiles.ui.desktop.storage import FileStorage
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.screens.options import Assist, Options
from wiles.ui.screens.rebinding import Keys, PadButtons
from wiles.ui.screens.scores import InitialsPage, ScoresPage
from wiles.ui.storage.saves import Saves

SAMPLE = (Path(__file__).parent / "samples" / "saves-version-2.json").read_bytes()
ODD_TEXT = ["", "\ud800", "\0", "ßßß", "\n", "İ", "__doc__", "x" * 5000, "0000-00-00", "UP"]
TEXTS = st.sampled_from(ODD_TEXT) | st.text(max_size=4)
NUMBERS = st.sampled_from([0, 1, -1, 10**4000]) | st.integers() | st.floats()
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


@st.composite
def damaged(draw):
    document = json.loads(SAMPLE)
    for _ in range(draw(st.integers(1, 4))):
        places = list(places_in(document))
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        # A value of the right type gets furthest.
        alike = {str: TEXTS, int: NUMBERS}.get(type(holder[key]), VALUES)
        holder[key] = draw(alike if draw(st.integers(0, 3)) else VALUES)
    data = json.dumps(document).encode()
    if draw(st.integers(0, 5)) == 5:
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 9)) :]
    return data


@fuzzing(15)
@given(damaged())
def test_a_damaged_save_file_never_stops_the_game(data):
    with TemporaryDirectory() as folder:
        (Path(folder) / "saves.json").write_bytes(data)
        app = fake_app(FileStorage(Path(folder)))
        saves = app.saves
        dots = next(game for game in built_in_games() if game.key == "dots")
        for screen in (
            ScoresPage(app, [dots]),
            InitialsPage(app, dots, 10, "a level", app.pop),
            Options(app),
            Keys(app),
            PadButtons(app),
            Assist(app),
        ):
            app.push(screen)
            app.advance(1 / 60)
            app.draw(ImagePainter())
        saves.record_clear("a level", 5)
        again = Saves.open(FileStorage(Path(folder)))
        assert again.best_score("a level") == 5 or "newer Wiles" in again.notices[0]
