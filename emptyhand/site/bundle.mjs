// Bundles and minifies scripts and style sheets. Reads a job on stdin, prints the files as JSON.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { leanPyScript } from "../runtime/lean_pyscript.mjs";

const { scripts, sheets, constants } = JSON.parse(readFileSync(0, "utf8"));

const options = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome112", "firefox121", "safari16.4"],
  external: ["node:*", "ws"],
  // The pictures are a few hundred bytes each, which is less than asking for one.
  loader: { ".woff2": "file", ".svg": "dataurl" },
  define: Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  ),
  legalComments: "none",
  logLevel: "error",
  outdir: "out",
  plugins: [leanPyScript],
};

const bundles = {};
const fonts = {};
const packages = new Set();

async function bundle(name, input) {
  const { outputFiles, metafile } = await build({ ...options, ...input });
  for (const path of Object.keys(metafile.inputs)) {
    const [folder] = path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) packages.add(folder);
  }
  for (const file of outputFiles) {
    if (file.path.endsWith(".woff2")) {
      fonts[basename(file.path)] = Buffer.from(file.contents).toString("base64");
    } else {
      bundles[name] = file.text;
    }
  }
}

function script(path) {
  // The loader has to run in the very browsers that it tells are too old.
  const old = path === "web/runtime/loader.js" && {
    target: "es2017",
    supported: { "dynamic-import": true },
  };
  return { entryPoints: [path], ...old };
}

const iconRules = readdirSync("web/art/icons")
  .filter((file) => file.endsWith(".svg"))
  .map((file) => `[data-icon="${basename(file, ".svg")}"]{--icon:url("./web/art/icons/${file}")}`);

function joined(name, paths) {
  const imports = paths.map((path) => `@import "./${path}";`);
  const contents = [...imports, ...(name === "game.css" ? iconRules : [])].join("");
  return { stdin: { contents, loader: "css", resolveDir: "." } };
}

try {
  await Promise.all([
    ...scripts.map((path) => bundle(path, script(path))),
    ...Object.entries(sheets).map(([name, paths]) => bundle(name, joined(name, paths))),
  ]);
  console.log(JSON.stringify({ bundles, fonts, packages: [...packages] }));
} catch (error) {
  // esbuild has already said what is wrong with a source file.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
