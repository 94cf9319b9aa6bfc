"""A sentence of help for each word of Foe's core, grouped by where it is valid."""

TOP = {
    "enemy": "`enemy NAME:` or `enemy NAME extends OTHER:` defines an enemy.",
    "thing": "`thing NAME:` defines an actor that is not an enemy, such as a shot or a key.",
    "hero": "`hero NAME:` defines a script for the player.",
    "rules": "`rules NAME:` defines a script with no body. Any script can use `NAME.VAR`.",
    "routine": "`routine NAME(PARAMETER = DEFAULT):` names statements that any script can call.",
}
AFTER_A_NAME = {"extends": "Begins with all of another script's settings, states and rules."}
IN_A_SCRIPT = {
    "setting": "A constant that a Tiled object may override. The comment above it is its help.",
    "var": "This actor's own memory.",
    "let": "A named formula, worked out at each use.",
    "routine": "`routine NAME(PARAMETER = DEFAULT):` names statements to be called like a verb.",
}
IN_A_STATE = {
    "state": "`state NAME:` is a child state. The first is entered by default.",
    "extend": "`extend state NAME:` adds to an inherited state. The new rules come first.",
    "replace": "`replace state NAME:` swaps an inherited state for this one.",
    "on": "`on EVENT:` or `on EVENT if CONDITION:` runs when it happens.",
    "when": "`when CONDITION:` runs on every tick on which it holds.",
    "after": "`after DURATION:` runs once, that long after this state was entered.",
    "every": "`every DURATION:` runs again and again, counted from entering this state.",
    "do": "A sequence that may take time. A state has one at most.",
    "pass": "Does nothing.",
}
IN_A_RULE = {
    "goto": "`goto STATE` changes state, unless that one is already active, and ends the block.",
    "restart": "`restart STATE` is like `goto`, but an active state is left and entered again.",
    "resume": "`resume STATE` is like `goto`, but into the children that it was last left in.",
    "var": "`var NAME = VALUE` is a local, which lasts until the end of this block.",
    "for": "`for NAME in LIST:` runs its block for each item, within the tick unless it waits.",
    "if": "`if CONDITION:` runs its block only if the condition holds.",
    "elif": "`elif CONDITION:` is tried if the conditions above it did not hold.",
    "else": "Runs if none of the conditions above it held.",
    "pass": "Does nothing.",
}
IN_A_SEQUENCE = {
    "wait": "`wait DURATION` pauses this `do`.",
    "loop": "Runs its block for as long as the state lasts.",
    "repeat": "`repeat N:` runs its block N times.",
    "while": "`while CONDITION:` runs its block as long as that holds, a tick or more a pass.",
}
EVENTS = {"enter": "This state has just been entered.", "exit": "This state is being left."}
VALUES = {
    "true": "The truth value for yes.",
    "false": "The truth value for no.",
    "not": "True if what follows is false.",
}
OPERATORS = {
    "and": "True if both sides are.",
    "or": "True if either side is.",
    "in": "`ITEM in LIST` is true if the list holds the item.",
    "if": "`A if CONDITION else B`, or `on EVENT if CONDITION:`.",
    "else": "`A if CONDITION else B` is B when the condition does not hold.",
}
UNITS = {
    "ticks": "A duration. There are 60 ticks a second.",
    "s": "A duration in seconds, rounded to the nearest tick.",
    "tiles/s": "A speed.",
    "deg": "An angle: 0 is right and 90 is up.",
}
