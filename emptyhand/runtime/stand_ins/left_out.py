"""Stands in for a module that Pyodide imports and the page never uses."""

__all__ = ()


def __getattr__(name: str) -> type:
    """Something that can be imported, subclassed or made a default, but not called."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_: object, **__: object) -> None:
        raise NotImplementedError(f"{__name__}.{name} is left out of the page")

    return type(name, (), {"__new__": refuse})
