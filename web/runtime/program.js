// The page's <script type="py">, which has to be there when PyScript is imported.

import { url } from "../browser/assets.js";

const program = Object.assign(document.createElement("script"), {
  type: "py",
  text: "import web.main\nawait web.main.start()",
});
const interpreter = url("web/runtime/interpreter.js");
program.setAttribute("config", JSON.stringify({ ...PYSCRIPT_CONFIG, interpreter }));
document.head.append(program);
