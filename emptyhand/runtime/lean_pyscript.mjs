// On every visit PyScript would fetch its plugins (editor, terminal), bring a worker, compile its
// own Python package and open IndexedDB, where blocked storage stops it. The page needs none.

const UNUSED =
  /@pyscript\/core\/src\/(plugins\/|stdlib\/)|polyscript\/esm\/(3rd-party\/|worker\/x)/;
const NO_STORE = "export default class { sync() {} clear() {} close() {} }";

/** A plugin for esbuild. */
export const leanPyScript = {
  name: "lean-pyscript",
  setup({ onLoad }) {
    onLoad({ filter: /idb-map/ }, () => ({ contents: NO_STORE }));
    onLoad({ filter: /script/ }, ({ path }) => {
      if (UNUSED.test(path.replaceAll("\\", "/"))) return { contents: "export default {}" };
    });
  },
};
