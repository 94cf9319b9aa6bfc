"""Checks a game, and gathers the files that the loaders read for it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from wiles import content
from wiles.authoring.checking import check_paths
from wiles.authoring.recording.packing import is_tiled_asset, outside_warning
from wiles.authoring.tiled.boundary import files_outside, workspace_of
from wiles.export.conversion import packed_audio, packed_font, packed_picture, packed_recording
from wiles.export.places import Places
from wiles.export.program import Files
from wiles.files import is_folder, is_inside, nearest_folder, real_path
from wiles.games.finding import built_in_games, built_in_guides, game_in, game_of, levels_in
from wiles.games.model import Game
from wiles.lang.library import scripts_folders, scripts_in
from wiles.maps.images import BadImage
from wiles.maps.load import load_looks
from wiles.maps.look_files import LOOKS_FOLDER
from wiles.maps.references import noting_references
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import load_stage
from wiles.sim.load.lint import mentioned_texts
from wiles.sounds.files import KINDS, Kind, audio_files, audio_name, own_files, own_folder
from wiles.ui.audio.music import MOODS
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.browser.manifest import MANIFEST_FILE, Manifest
from wiles.ui.games import default_tune


@dataclass(frozen=True)
class PackedGame:
    title: str
    id: str
    """Differs between two games of one name, and stays the same when a game is exported again."""
    files: Files
    warnings: list[Problem]


def pack_game(source: Path | None, title: str | None = None) -> PackedGame:
    """Packs a folder or a map, or with None the arcade. Raises a Refusal if it has an error."""
    games = [_game_at(source, title)] if source else list(built_in_games())
    maps = [real_path(path) for game in games for path in game.every_map]
    warnings = _check(source, games)
    with noting_references() as references:
        stages = [load_stage(path) for path in maps]
        for tileset in content.TILESETS.glob("*.tsx"):  # Their looks serve every map and menu.
            load_looks(tileset)

    audio = dict(_audio(stages))
    fonts = {game.font for game in games if game.font}
    paths = {*filter(is_tiled_asset, set(references.values())), *maps, *audio, *fonts}
    paths.update(_built_in_files(maps), (game.file for game in games if game.file))
    paths.update(script for stage in stages for script in stage.library.sources)

    folder = _folder_of(games[0]) if source else None
    places = Places(folder, [*([folder] if folder else []), *map(_top_of, maps)])
    game_file = games[0].file if source else None
    manifest = Manifest(
        title=games[0].title if source else title or "Wiles",
        maps=[places.of(real_path(path)) for game in games for path in game.maps],
        is_arcade=source is None,
        game_file=places.of(game_file) if game_file else None,
        references={},
    )
    place_of = cache(places.of)  # A few files make thousands of references.
    for (holder, text), target in references.items():
        manifest.references.setdefault(place_of(holder), {})[text] = place_of(target)
    contents = _contents(sorted(paths), audio, fonts, manifest.title)
    files = {places.of(path): data for path, data in contents} | {MANIFEST_FILE: manifest.encode()}
    if folder is None:
        return PackedGame(manifest.title, "arcade", files, warnings)
    game_id = games[0].id or sha256(os.fsencode(folder)).hexdigest()[:16]
    return PackedGame(manifest.title, game_id, files, warnings + _outside(folder, games[0], paths))


def _game_at(source: Path, title: str | None) -> Game:
    """Some of a game's maps keep its title and help. Maps of no game are given a plain one."""
    maps = levels_in(source)
    if not maps:
        raise Refusal(Problem(source, "no-maps", "this folder holds no Tiled map (.tmx or .tmj)."))
    game = game_in(source) or game_of(maps[0])
    if game is None:
        place = real_path(source)
        name = place.parent.name if place.name == "maps" else place.name
        game = Game(None, (), name if is_folder(source) else source.stem)
    return replace(game, maps=tuple(maps), title=title or game.title)


def _folder_of(game: Game) -> Path:
    if game.file:
        return real_path(game.file.parent)
    return real_path(Path(os.path.commonpath([path.absolute().parent for path in game.maps])))


def _check(source: Path | None, games: list[Game]) -> list[Problem]:
    """Returns the warnings. An author's scripts count wherever they are."""
    maps = [path for game in games for path in game.every_map]
    problems = [problem for game in games for problem in game.problems]
    if source:
        folders = {real_path(each) for path in maps for each in scripts_folders(path)[1:]}
        scripts = [path for each in folders for path in scripts_in(each)]
        problems += check_paths([source, *(s for s in scripts if not is_inside(s, source))])[1]
    if errors := errors_in(problems):
        raise Refusal(*dict.fromkeys(errors))
    return list(dict.fromkeys(problems))


def _top_of(map_path: Path) -> Path:
    """The highest folder in which the map finds a folder by its name."""
    nearest = [
        *scripts_folders(map_path)[1:],
        *(own_folder(kind, map_path) for kind in KINDS),
        nearest_folder(LOOKS_FOLDER, map_path),
    ]
    parents = (each.parent for each in (map_path, *nearest) if each)
    return min(parents, key=lambda parent: len(parent.parts))


def _built_in_files(maps: list[Path]) -> Iterator[Path]:
    yield from filter(Path.is_file, content.ASSETS.iterdir())
    yield from content.TILESETS.glob("*.tsx")
    # Any level borrows the controls of the built-in game that is most like it.
    yield from (game.file for game in built_in_guides() if game.file)
    # The title's demos. An author's recording stays out, since it holds copies of other files.
    built_in = (path for path in maps if path.is_relative_to(content.TILED_MAPS))
    yield from filter(Path.is_file, (path.with_suffix(".replay") for path in built_in))


def _audio(stages: list[Stage]) -> Iterator[tuple[Path, Kind]]:
    """Every sound, since an edited script may play any, and the tunes that may be asked for."""
    tunes = _tunes_named(stages)
    for kind in KINDS:
        built_in = audio_files(kind).items()
        yield from ((path, kind) for name, path in built_in if kind == "sound" or name in tunes)
        for stage in stages:
            yield from ((path, kind) for path in own_files(kind, stage.level.path).values())


def _tunes_named(stages: list[Stage]) -> set[str]:
    """The tunes that the screens, the levels and their scripts may play."""
    names = {*ScreenTune, *MOODS}
    for stage in stages:
        mentioned = (each for actor in stage.every_blueprint for each in mentioned_texts(actor))
        names.update(text for mention, text, _ in mentioned if mention.refers_to == "tune")
        names.update((stage.tune, default_tune(stage)))
    return set(map(audio_name, names))


def _contents(
    paths: list[Path], audio: dict[Path, Kind], fonts: set[Path], title: str
) -> Iterator[tuple[Path, bytes]]:
    text = [title]
    for path in paths:
        if path in audio:
            yield path, packed_audio(path, audio[path])
        elif path.suffix == ".replay":
            yield path, packed_recording(path)
        elif path not in fonts:
            data = path.read_bytes()
            with suppress(BadImage):
                yield path, packed_picture(data)
                continue
            text += path.name, data.decode(errors="ignore")
            yield path, data
    yield from ((path, packed_font(path, "".join(text))) for path in fonts)


def _outside(folder: Path, game: Game, paths: set[Path]) -> list[Problem]:
    workspace = workspace_of(game.maps[0])
    return [
        outside_warning(path, workspace)
        for path in files_outside(workspace, sorted(paths))
        if not is_inside(path, folder) and not is_inside(path, content.ASSETS)
    ]
