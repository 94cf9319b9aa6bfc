"""Finding which routine each call means, and refusing recursion."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from wiles.lang import phrases
from wiles.lang.check.analysis import Analysis, Reference
from wiles.lang.check.inherit import FlatScript
from wiles.lang.check.linker import Linker
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Vocabulary

_MOST_CYCLES_REPORTED = 10

_Calls = dict[tree.Routine, dict[tree.Routine, tree.Call]]
"""For each routine: those that it calls, each with the first such call."""


def resolve_routines(
    flat: FlatScript,
    shared: Iterable[tree.Routine],
    vocabulary: Vocabulary,
    linker: Linker,
    analysis: Analysis,
) -> list[tree.Routine]:
    """Returns the script's routines, `shared` and all that they or its rules call, callees first.

    A script's own routines hide shared ones, which hide verbs.
    """

    def callees(
        block: tree.Block, caller: tree.Routine | None
    ) -> Iterator[tuple[tree.Routine, tree.Call]]:
        own = {} if caller and caller.shared else flat.routines
        for call in tree.statements_in(block):
            if not isinstance(call, tree.Call):
                continue
            name = call.name.text
            routine = own.get(name) or linker.routine(name, call.span.file)
            # Inside `routine jump()`, `jump(...)` is still the vocabulary's.
            if routine and not (routine is caller and name in vocabulary.verbs):
                analysis.meanings[call.name] = routine
                analysis.references.append(Reference(call.name.span, routine.span))
                yield routine, call

    routines = [*flat.routines.values(), *shared]
    for state in flat.root.walk():
        routines += (callee for rule in state.rules for callee, _ in callees(rule.block, None))
    calls: _Calls = {}
    for routine in routines:
        if routine not in calls:
            calls[routine] = dict(callees(routine.block, routine))
            routines += calls[routine]
    return _callees_first(calls, analysis)


def _callees_first(calls: _Calls, analysis: Analysis) -> list[tree.Routine]:
    for _ in range(_MOST_CYCLES_REPORTED):
        try:
            return list(TopologicalSorter(calls).static_order())
        except CycleError as error:
            ring: list[tree.Routine] = error.args[1][::-1]
            names = phrases.trail([routine.name for routine in ring])
            message = f"The routine '{ring[0].name}' can call itself: {names}. Use a loop instead."
            analysis.error(calls[ring[0]].pop(ring[1]).span, "recursive-routine", message)
    return list(calls)
