"""The desktop binding: the only code that uses arcade, pyglet and the operating system."""
