"""A small vocabulary and a world to match, for trying the language without the simulation."""

import io
import pickle
from dataclasses import dataclass, field, replace
from pathlib import Path
from textwrap import dedent

from wiles.lang import vocabulary as foe
from wiles.lang.behaviour import Behaviour
from wiles.lang.host import Budget
from wiles.lang.library import Library, read_library
from wiles.lang.runtime.hot_swap import hot_swap
from wiles.lang.runtime.machine import StateMachine
from wiles.lang.standard import standard_vocabulary
from wiles.lang.vocabulary import ACTOR, ITEM, NUMBER, TEXT, TILE, Parameter, list_of
from wiles.shared import Shared

SCRIPT = Path("toy.foe")


@dataclass(eq=False)
class Toy:
    """It is both the actor and its world. `others` run the file's other scripts, by name."""

    machine: StateMachine
    cell: tuple[int, int] = (2, 3)
    rolls: int = 0
    said: list[object] = field(default_factory=list)
    others: dict[str, "Toy"] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)

    def think(self, ticks: int = 1) -> "Toy":
        for _ in range(ticks):
            self.budget.reset()
            for actor in (self, *self.others.values()):
                actor.machine.think(actor, self)
        return self

    def rules_named(self, name: str) -> "Toy | None":
        return self if name == "it" else self.others.get(name)

    def handle(self, event: str, *given: object) -> bool:
        return self.machine.handle(self, self, event, *given)

    def reload(self, text: str, **overrides: object) -> list[str]:
        return hot_swap(self.machine, behaviour_of(text), overrides, self, self)

    def copy(self) -> "Toy":
        """As a snapshot does it: what is Shared is only pointed at."""
        data, shared = self.pickled()

        class Reader(pickle.Unpickler):
            def persistent_load(self, index):
                return shared[index]

        return Reader(io.BytesIO(data)).load()

    def pickled(self) -> tuple[bytes, list[Shared]]:
        shared, buffer = [], io.BytesIO()

        class Writer(pickle.Pickler):
            def persistent_id(self, value):
                if not isinstance(value, Shared):
                    return None
                shared.append(value)
                return len(shared) - 1

        Writer(buffer).dump(self)
        return buffer.getvalue(), shared

    def __getitem__(self, name: str) -> object:
        return (self.machine.traits | self.machine.settings() | self.machine.variables())[name]


def _roll(me, world):
    me.rolls += 1
    return me.rolls


def _walk(me, world, to):
    me.cell = (me.cell[0] + (to > me.cell[0]) - (to < me.cell[0]), me.cell[1])
    return me.cell[0] == to


def _trip(me, world):
    raise foe.Fault("it tripped")


def _called(me, world, name):
    if name not in world.others:
        raise foe.Fault(f"nobody is called {name}")
    return world.others[name]


def _spawn(me, world, name, heading=None, settings=()):
    behaviour = _called(me, world, name).machine.behaviour
    me.said.append((name, behaviour.overrides_from(settings)))


def _vocabulary() -> foe.Vocabulary:
    words = standard_vocabulary()

    def named(name):
        return {"name": name, "help": "", "topic": ""}

    def takes(types):
        return tuple(Parameter(n.rstrip("_"), t, not n.endswith("_")) for n, t in types.items())

    def event(name, **gives):
        words.events[name] = foe.Event(**named(name), gives=takes(gives))

    def trait(name, type, default):
        words.traits[name] = foe.Trait(
            **named(name), type=type, default=default, kept_on_fault=name == "look"
        )

    def sensor(name, type, read, /, steady=False, **types):
        words.sensors[name] = foe.Sensor(
            **named(name), type=type, read=read, steady=steady, parameters=takes(types) or None
        )

    def member(owner, name, type, read, /, **types):
        words.members[owner, name] = foe.Member(
            **named(name), owner=owner, type=type, read=read, parameters=takes(types) or None
        )

    def verb(name, act, /, takes_time=False, **types):
        words.verbs[name] = foe.Verb(
            **named(name), act=act, takes_time=takes_time, parameters=takes(types)
        )

    event("poked")
    event("paid", amount=NUMBER)
    event("fined", reason=TEXT, amount=NUMBER)
    trait("look", foe.Type("text", refers_to="look"), "placeholder")
    trait("speed", foe.SPEED, 0)
    trait("harmful", foe.TRUTH, False)
    sensor("me", ACTOR, lambda me, world: me)
    sensor("here", TILE, lambda me, world: me.cell)
    sensor("pace", foe.SPEED, lambda me, world: 10, steady=True)
    sensor("roll", NUMBER, _roll)
    sensor("at", TILE, lambda me, world, x, y: (x, y), steady=True, x=NUMBER, y=NUMBER)
    sensor("first", ITEM, lambda me, world, items: items[0], items=list_of(ITEM))
    sensor("is_actor", foe.TRUTH, lambda me, world, target: target is me, target=foe.TARGET)
    sensor(
        "digits",
        NUMBER,
        lambda me, world, a, b=0, c=0: a * 100 + b * 10 + c,
        a=NUMBER,
        b_=NUMBER,
        c_=NUMBER,
    )
    member(ACTOR, "tile", TILE, lambda actor, world: actor.cell)
    member(TILE, "x", NUMBER, lambda cell, world: cell[0])
    member(TILE, "lower", TILE, lambda cell, world, by: (cell[0], cell[1] + by), by=NUMBER)
    verb("say", lambda me, world, what: me.said.append(what), what=ITEM)
    verb("say_look", lambda me, world: me.said.append(me.machine.traits["look"]))
    verb("turn", lambda me, world, way: None, way=foe.DIRECTION)
    verb("poke_self", lambda me, world: me.handle("poked"))
    verb("trip", _trip)
    verb("walk", _walk, takes_time=True, to=NUMBER)

    def amend(table, name, **fields):
        table[name] = replace(table[name], **fields)

    script_name = foe.Type("text", refers_to="enemy")
    gait, key = foe.Type("text", choices=("walk", "fly")), foe.Type("text", choices=("up", "fire"))
    event("pressed", key=key)
    trait("motion", gait, "walk")
    sensor("called", ACTOR, _called, name=script_name)
    sensor("nobody", ACTOR, lambda me, world: Toy(None))
    sensor(
        "upto",
        list_of(NUMBER),
        lambda me, world, n: tuple(range(1, int(min(n, 1e5)) + 1)),
        n=NUMBER,
    )
    member(
        ACTOR,
        "in_state",
        foe.TRUTH,
        lambda actor, world, name: bool(actor.machine) and actor.machine.state.name == name,
        name=foe.Type("text", refers_to="state"),
    )
    verb("spawn", _spawn, name=script_name, heading_=foe.DIRECTION)
    verb("vanish", lambda me, world: me.machine.stop())
    verb("chase", lambda me, world, target: None, target=foe.TARGET)
    for name, movements in {"junction": ("maze",), "landed": ("floors", "platform")}.items():
        event(name)
        amend(words.events, name, movements=movements)
    amend(words.verbs, "chase", needs_trait="speed")
    amend(words.verbs, "spawn", settings_of="name")
    amend(words.verbs, "turn", kinds=foe.BODIES)
    amend(words.events, "pressed", kinds=("hero",))
    amend(words.traits, "speed", kinds=foe.BODIES, default_for={"hero": None})
    return words


TOY = _vocabulary()


def library_of(text: str) -> Library:
    return read_library([], TOY, texts={SCRIPT: dedent(text)})


def behaviour_of(text: str) -> Behaviour:
    """The script named `it`."""
    library = library_of(text)
    assert "it" in library.behaviours, "\n".join(map(str, library.problems))
    return library.behaviours["it"]


def start(text: str, state: str | None = None, **overrides: object) -> Toy:
    toy = Toy(StateMachine(behaviour_of(text), overrides))
    for name, behaviour in library_of(text).behaviours.items():
        if name != "it" and name not in toy.machine.behaviour.lineage:
            toy.others[name] = Toy(StateMachine(behaviour, {}))
    toy.machine.start(toy, toy, state)
    for other in toy.others.values():
        other.machine.start(other, toy)
    return toy


def codes_of(text: str) -> list[str]:
    return [problem.code for problem in library_of(text).problems]


def read_cases(*names: str) -> dict[str, str]:
    """The scripts in these files of cases/, by title."""
    cases = {}
    for name in names:
        text = (Path(__file__).parent / "cases" / f"{name}.txt").read_text("utf-8-sig")
        for part in f"\n{text}".split("\n--- ")[1:]:
            title, _, script = part.partition("\n")
            cases[f"{name}: {title}"] = script
    return cases


RUNNING = read_cases(
    "timers",
    "states",
    "events",
    "sequences",
    "traits",
    "inheritance",
    "faults",
    "routines",
    "loops",
    "values",
    "links",
)
MISTAKEN = read_cases("syntax_errors", "check_errors", "link_errors", "warnings")
