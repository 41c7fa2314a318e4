// Keeps Pyodide from using wasm GC on iOS, where it crashes iOS 18 (Pyodide 5428, WebKit 293113).
// Pyodide tries two small modules that need it, and does without any that fails to compile.

/** An iPad calls itself a Mac. */
export const IOS =
  /iPad|iPhone|iPod/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

const GC_EXPORTS = ["trampoline_call", "Jsv_GetError_import"];
const { Module, compile } = WebAssembly;

function unlessGc(module) {
  if (!Module.exports(module).some(({ name }) => GC_EXPORTS.includes(name))) return module;
  throw new WebAssembly.CompileError("wasm GC is not safe on iOS");
}

if (IOS) {
  WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => unlessGc(new Module(code)) });
  WebAssembly.compile = (code) => compile(code).then(unlessGc);
}
