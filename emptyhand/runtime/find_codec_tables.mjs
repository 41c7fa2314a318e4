// Asks Pyodide for the content of its multibyte codecs' tables, and prints each in hex.

import { loadPyodide } from "pyodide";

// The structures are those of CPython's Modules/cjkcodecs/cjkcodecs.h.
const FIND = `
from ctypes import POINTER, Structure, c_char_p, c_ubyte, c_void_p, py_object, pythonapi, string_at

class Row(Structure):
    _fields_ = [("start", c_void_p), ("first", c_ubyte), ("last", c_ubyte)]

class Charset(Structure):
    _fields_ = [("name", c_char_p), ("encode", POINTER(Row * 256)), ("decode", POINTER(Row * 256))]

unwrap = pythonapi.PyCapsule_GetPointer
unwrap.argtypes, unwrap.restype = [py_object, c_char_p], POINTER(Charset)

def content(rows):
    first, *_, last = (row for row in rows if row.start)
    return string_at(first.start, last.start + 2 * (last.last - last.first + 1) - first.start)

" ".join(
    content(rows.contents).hex()
    for region in ("cn", "hk", "jp", "kr", "tw")
    for name, capsule in vars(__import__(f"_codecs_{region}")).items()
    if name.startswith("__map_") and not name.endswith("_pair")
    for charset in [unwrap(capsule, b"multibytecodec.map").contents]
    for rows in (charset.encode, charset.decode)
    if rows
)
`;

console.log(JSON.stringify((await loadPyodide()).runPython(FIND).split(" ")));
