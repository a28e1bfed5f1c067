// Runs compile.py in Pyodide under Node.js. It is copied to a folder with Pyodide and app.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ indexURL: process.cwd() });
const archives = ["app.zip", "python_stdlib.zip"];
for (const name of archives) pyodide.FS.writeFile(name, readFileSync(name));
pyodide.runPython(readFileSync("compile.py", "utf8"));
for (const name of archives) writeFileSync(name, pyodide.FS.readFile(name));
