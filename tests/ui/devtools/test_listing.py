from lang.toy import SCRIPT, library_of
from wiles.ui.devtools.listing import Listing

TEXT = """\
routine greet():
    say("hello")
routine unused(): pass
enemy it:
    routine twice():
        for n in [1, 2]:
            greet()
    on poked: twice()
    on paid: pass
"""


def test_a_rule_lights_the_routines_that_it_calls():
    library = library_of(TEXT)
    listing = Listing(library.behaviours["it"], library, 80)
    assert {line for _, line in listing.rules[SCRIPT, 8]} == {1, 2, 5, 6, 7, 8}
    assert listing.rules[SCRIPT, 9] == {(SCRIPT, 9)}
    assert (SCRIPT, 2) in listing.row_at and (SCRIPT, 3) not in listing.row_at
