"""Foe, the behaviour language. It knows the shape of a vocabulary, and nothing of any game.

A script passes through these stages, in order:

    search_path, source folders -> text
    parse               text -> syntax tree         grammar.lark, layout, builder, mistakes
    inherit             syntax tree -> outline      each enemy with its parent written in
    check, flow         outline -> findings         check_values, typing_rules
    compiler            findings -> tables          emit, sequences, nodes, arithmetic

`library` runs them and hands out breeds (`machine`). A `mind` runs a breed for one enemy, and
`adoption` moves it to a reloaded one.
"""
