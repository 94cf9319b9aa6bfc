"""Matching a call's arguments to the parameters of a word or a routine."""

from collections.abc import Sequence

from wiles.lang.check.analysis import Analysis
from wiles.lang.syntax import tree
from wiles.lang.vocabulary import Parameter


def bind(
    call: tree.Call, parameters: Sequence[Parameter] | None, analysis: Analysis
) -> dict[str, tree.Expression]:
    """Returns the arguments by parameter, and reports the first that does not fit.

    If the call has an entry in `analysis.settings`, unknown named arguments are added to it.
    """
    bound = analysis.arguments[call] = {}
    settings = analysis.settings.get(call)
    names = [parameter.name for parameter in parameters or ()]
    advice = f"Write {usage(call.name.text, parameters)}."
    given: set[str] = set()
    named = False
    for position, argument in enumerate(call.arguments or ()):
        named |= argument.name is not None
        name = argument.name.text if argument.name else "".join(names[position : position + 1])
        if argument.name and name not in names and settings is None:
            cause = f"There is no argument named '{name}'.{analysis.near(name, names)}"
        elif named and not argument.name:
            cause = "An argument without a name cannot follow one with a name."
        elif name in given or not name:
            cause = f"'{name}' is given twice." if name else "This is one argument too many."
        else:
            given.add(name)
            if settings is None or name in names:
                bound[name] = argument.value
            else:
                settings.append(argument)
            continue
        analysis.error(argument.span, "bad-arguments", f"{cause} {advice}")
        return bound
    if missing := [p.name for p in parameters or () if p.required and p.name not in bound]:
        analysis.error(call.span, "bad-arguments", f"'{missing[0]}' is missing. {advice}")
    return bound


def usage(name: str, parameters: Sequence[Parameter] | None) -> str:
    if parameters is None:
        return f"`{name}`"
    names = (each.name if each.required else f"{each.name}=..." for each in parameters)
    return f"`{name}({', '.join(names)})`"
