"""Small modules that the page gets in place of large ones, named in `standard_library.py`."""
