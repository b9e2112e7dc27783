// Starts the site's Python under Node.js, for the build's trials. Each line read is a call, and each written its reply.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { startPython } from "../static/player/site/python.js";

const [folder, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: `${folder}/`, stdout: console.error });
const answer = await startPython(
  pyodide,
  archives.map(async (path) => new Uint8Array(readFileSync(path))),
);
for await (const line of createInterface({ input: process.stdin })) {
  const [name, body] = JSON.parse(line);
  const compile = () => ({ status: 200, text: pyodide.pyimport("static_site.bytecode").compile_loaded() });
  console.log(JSON.stringify(name === "compile_loaded" ? compile() : answer(name, body)));
}
