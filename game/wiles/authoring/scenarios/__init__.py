"""Scenario tests, which a designer writes with no Python. docs/scenarios.md gives the format.

`reader` turns a file into `plan`'s records. `sketch` makes a stage of the map, `claims` gives the
conditions their meaning on that stage, `runner` plays the steps and `evidence` explains a failure.
"""
