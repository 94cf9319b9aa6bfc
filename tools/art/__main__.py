"""Make every picture again: `uv run --directory tools python -m art`."""

from pathlib import Path

import click

from art import cast, contact, gallery, lettering, logo, palette, quarry, scenery, zoo
from wiles import content

ZOO_LOOKS = content.TILED_MAPS / "zoo" / "looks"
HILLS_LOOKS = content.TILED_MAPS / "stomp" / "looks"
HILLS_BORROWS = {
    *("bombard", "brolly", "chain", "clanger", "ferry"),
    *("flitter", "leaper", "pelter", "pinecone", "skirter", "truckle"),
}
QUARRY = content.TILED_MAPS / "quarry"
DOCS = Path(__file__).parents[2] / "docs"


def build(tilesets: Path, assets: Path) -> None:
    cast.build(tilesets)
    scenery.build(tilesets)
    for part in (palette, lettering, logo):
        part.build(assets)


@click.command()
@click.option(
    "--contact-sheets",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write an enlarged, labelled sheet of each tileset into this folder.",
)
def main(contact_sheets: Path | None) -> None:
    """Draw the palette, the tilesets, the zoo, the font, the logo and the page of looks."""
    build(content.TILESETS, content.ASSETS)
    zoo.build(ZOO_LOOKS)
    zoo.build(HILLS_LOOKS, HILLS_BORROWS)
    quarry.build(QUARRY)
    gallery.build(content.TILESETS, DOCS)
    if contact_sheets:
        contact_sheets.mkdir(parents=True, exist_ok=True)
        for tileset in sorted(content.TILESETS.glob("*.tsx")):
            sheet = contact.contact_sheet(contact.read_strips(tileset))
            sheet.save(contact_sheets / f"{tileset.stem}.png")
        strips = {tile.name: tile.frames for tile in zoo.tiles()}
        contact.contact_sheet(strips).save(contact_sheets / "zoo.png")


if __name__ == "__main__":
    main()
