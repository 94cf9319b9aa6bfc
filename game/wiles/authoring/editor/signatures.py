"""Formats a word's signature and help, for the reference page and for editors."""

from wiles.authoring.tiled.custom_types import format_value
from wiles.lang.vocabulary import TEXT, Event, Member, Parameter, Sensor, Trait, Verb, Word


def usage(word: Word) -> str:
    """Returns the signature, such as `chase(target: target, via?: list of direction)`."""
    match word:
        case Event():
            return f"on {word.name}"
        case Trait() if word.default is None:
            return f"{word.name} = ..."
        case Trait():
            default = format_value(word.type, word.default)
            if word.type.item:
                default = f"[{default}]"
            return f"{word.name} = " + (f'"{default}"' if word.type == TEXT else default)
        case Member():
            return f"{word.owner}.{word.name}{_brackets(word.parameters)}"
        case Verb() if word.settings_of:
            return f"{word.name}{_brackets(word.parameters)[:-1]}, SETTING=...)"
        case Sensor() | Verb():
            return word.name + _brackets(word.parameters)
    return word.name


def gives(word: Word) -> str:
    """The type of a sensor or a trait, or the names that an event's handlers can read."""
    if isinstance(word, Event):
        return ", ".join(map(_parameter, word.gives))
    return str(word.type) if isinstance(word, Sensor | Trait) else ""


def help_text(word: Word) -> str:
    slow = isinstance(word, Verb) and word.takes_time
    return word.help + (" It takes time, so it belongs in `do`." if slow else "")


def _brackets(parameters: tuple[Parameter, ...] | None) -> str:
    return "" if parameters is None else f"({', '.join(map(_parameter, parameters))})"


def _parameter(parameter: Parameter) -> str:
    name = parameter.name + ("" if parameter.required else "?")
    return name if parameter.name == str(parameter.type) else f"{name}: {parameter.type}"
