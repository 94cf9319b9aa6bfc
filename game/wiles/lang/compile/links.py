"""Run-time support for `NAME.VAR`: reading and setting another actor's vars and settings.

They are found by a key that holds both name and type, because the other actor may run any script.
"""

from wiles.lang.host import Host, Scripted
from wiles.lang.vocabulary import Fault, Type


def slot_key(name: str, type: Type) -> str:
    return f"{name}: {type}"


def read_actor(actor: Scripted, key: str, empty: object) -> object:
    """Returns `empty` if the actor has no such value. None stands for the actor itself."""
    machine = actor.machine
    if machine and (slot := machine.behaviour.program.slots_by_key.get(key)):
        value = machine.values[slot.index]
        if value is not None:
            return value
    return actor if empty is None else empty


def write_actor(actor: Scripted, key: str, value: object) -> None:
    """Does nothing if the actor has no such var."""
    machine = actor.machine
    slot = machine.behaviour.program.slots_by_key.get(key) if machine else None
    if slot and slot.is_var and machine.values[slot.index] is not None:
        machine.set_var(slot.index, value)


def read_rules(world: Host, name: str, key: str) -> object:
    actor = world.rules_named(name)
    if actor is None:
        raise Fault(f"the rules '{name}' are not running in this level")
    machine = actor.machine
    slot = machine.behaviour.program.slots_by_key.get(key)
    if slot is None:
        raise Fault(f"the rules '{name}' that are running have no '{key}'")
    if machine.values[slot.index] is None:  # It is read before its own script has started.
        machine.initialise(actor, world)
    return machine.values[slot.index]


def write_rules(world: Host, name: str, key: str, value: object) -> None:
    read_rules(world, name, key)  # Raises the same faults, and gives the var its first value.
    actor = world.rules_named(name)
    assert actor
    write_actor(actor, key, value)
