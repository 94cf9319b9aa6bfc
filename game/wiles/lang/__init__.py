"""Foe, the behaviour language. It knows the shape of a vocabulary, and nothing of any game.

A script passes through these stages, one folder each:

    syntax/     text -> syntax tree
    check/      syntax tree -> a flat script (inheritance applied) and its analysis
    compile/    flat script -> a program: tables of small Python functions
    runtime/    a state machine runs a program for one actor

`library` reads folders of scripts, runs the first two stages and returns a `Behaviour` for each
script that has no errors. A behaviour is compiled when it is first run.
"""
