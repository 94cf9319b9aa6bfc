"""Scenario tests, which a designer writes with no Python. See docs/guides/scenarios.md.

`reader` parses a file into the records of `syntax`. `ascii_map` builds a stage from the map,
`assertions` resolves each condition against that stage, `runner` plays the steps, and
`failure_report` describes the world when a step fails.
"""
