import subprocess
import sys

from audio_samples import write_tone
from wiles import content
from wiles.authoring.checking import check_paths
from wiles.sounds.files import audio_files
from workshop import YARD


def problems_in(workshop):
    return [(each.file.name, each.code) for each in check_paths([workshop.folder])[1]]


def test_only_the_nearest_folder_is_read_on_top_of_the_built_in_files(workshop):
    write_tone(workshop.folder / "sounds/far.wav")
    assert "far" in audio_files("sound", workshop.map)
    jump = write_tone(workshop.map.parent / "sounds/jump.flac")
    files = audio_files("sound", workshop.map)
    assert "far" not in files and "jump" not in audio_files("tune", workshop.map)
    assert files["jump"] == jump and files["coin"] == content.SOUNDS / "coin.wav"


def test_check_knows_an_authors_names_in_any_case_and_unicode_form(workshop):
    workshop.edit("turns += 1", 'sound("Caf\u00e9")')
    workshop.draw(YARD, tune="Deep")
    assert {code for _, code in problems_in(workshop)} >= {"unknown-sound", "unknown-tune"}
    write_tone(workshop.folder / "Sounds/cafe\u0301.WAV")
    write_tone(workshop.folder / "tunes/DEEP.ogg")
    assert not {code for _, code in problems_in(workshop)} & {"unknown-sound", "unknown-tune"}


def test_check_names_damaged_files_and_those_that_are_never_played(workshop):
    before, sounds = problems_in(workshop), workshop.folder / "sounds"
    write_tone(sounds / "ding.wav")
    write_tone(sounds / "ding.mp3")
    for name in "broken.ogg", "voice.m4a", "._ding.wav", "credits.txt":
        (sounds / name).write_text("not audio")
    assert [each for each in problems_in(workshop) if each not in before] == [
        ("broken.ogg", "bad-audio"),
        ("ding.mp3", "unused-audio"),
        ("voice.m4a", "unused-audio"),
    ]


def test_looking_up_names_imports_no_decoder():
    code = "import sys, wiles.sounds.checking; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
