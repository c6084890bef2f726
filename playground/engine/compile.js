// @ts-check
/**
 * `node compile.js ENGINE` replaces sources with bytecode in a built engine's two archives, which makes the first answer
 * much quicker. Only Pyodide's own version of Python can write that bytecode.
 */

const { argv, getBuiltinModule } = Reflect.get(globalThis, "process");
const { readFileSync } = getBuiltinModule("fs");
const { resolve } = getBuiltinModule("path");
const { pathToFileURL } = getBuiltinModule("url");

const { loadPyodide } = await import(pathToFileURL(resolve(argv[2], "vendor/pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/engine", resolve(argv[2]));
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
