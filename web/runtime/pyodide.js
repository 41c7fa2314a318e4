// Starts Pyodide from our own downloads.

import "./ios.js"; // Before Pyodide, which compiles as it is imported.
import { loadPyodide } from "pyodide";

const LIBRARY = "/library";
const NOTHING = "data:,";

/** `emscripten` and `wasm` promise the interpreter's two halves. `files` are its library. */
export async function boot({ emscripten, wasm }, files, options) {
  const create = (await emscripten).default;
  return loadPyodide({
    // Pyodide would fetch its files by fixed names, with no progress and no word of a failure.
    indexURL: NOTHING,
    stdLibURL: NOTHING,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule: (settings) => instantiate(create, settings, wasm),
    env: { PYTHONPATH: LIBRARY },
    fsInit: (disk) => write(disk, files),
    ...options,
  });
}

function instantiate(create, settings, wasm) {
  async function link(imports, receive) {
    // The two imports that Pyodide's own `instantiateWasm` adds.
    const error = Symbol("error");
    imports.env.Jsv_GetError_import = () => error;
    imports.env.JsvError_Check = (value) => value === error;
    // Only now, so that all else is made ready while the largest file arrives.
    const module = await wasm;
    receive(await WebAssembly.instantiate(module, imports), module);
  }
  return new Promise((resolve, reject) => {
    settings.instantiateWasm = (imports, receive) => link(imports, receive).catch(reject);
    create(settings).then(resolve, reject);
  });
}

/** Add [path, bytes] pairs to the library. */
export function write(disk, files) {
  for (const [name, bytes] of files) {
    const path = `${LIBRARY}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes, { canOwn: true });
  }
}
