// Runs Python away from the page. The first message says where the files are; the rest are the view's.

const LARGE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "app.zip"];
const DOWNLOADED = 70; // percent of the bar; the rest is Python starting

const tell = (type, details) => postMessage({ type, ...details });
const advance = (percent) => tell("progress", { percent, during: percent < DOWNLOADED ? "download" : "start" });
const fail = (error) =>
  tell("failed", { kind: error instanceof WebAssembly.CompileError ? "old-browser" : "failed", cause: String(error) });

/** All at once, counting bytes. Sizes come from the build, as a host's may be compressed ones. */
function download(files) {
  const total = LARGE_FILES.reduce((sum, name) => sum + files[name].size, 0);
  let [arrived, shown] = [0, 0];

  async function fetchCounting({ url, size }) {
    const response = await fetch(url);
    const name = url.split("/").pop();
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
    let length = 0;
    for (let chunk; (chunk = (await reader.read()).value); ) {
      if (length + chunk.length <= size) bytes.set(chunk, length);
      length += chunk.length;
      arrived += chunk.length;
      const percent = Math.floor((DOWNLOADED * arrived) / total);
      if (percent > shown) advance((shown = percent));
    }
    if (length !== size) throw new Error(`${name}: ${length} / ${size} B`);
    return bytes;
  }

  return Promise.all(LARGE_FILES.map((name) => fetchCounting(files[name])));
}

/** Pyodide takes only addresses, so it is handed the downloads when it asks for them. */
function standInForNetwork(downloads) {
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip"; // not all hosts know
    const response = new Response(downloads.get(name), { headers: { "content-type": type } });
    downloads.delete(name);
    return response;
  };
  // If its WebAssembly is refused, Pyodide only logs a warning and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
}

async function start({ files, lock }) {
  const [[wasm, standardLibrary, app], { loadPyodide }, runtime] = await Promise.all([
    download(files),
    import(files["pyodide.js"].url),
    import(files["pyodide.asm.js"].url),
  ]);
  standInForNetwork(new Map([["pyodide.asm.wasm", wasm], ["python_stdlib.zip", standardLibrary]]));
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
  });
  advance(80);
  pyodide.unpackArchive(app, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  advance(85);
  const bridge = pyodide.pyimport("widgets.hosting.site.bridge").Bridge();
  advance(95);
  return bridge;
}

onmessage = async ({ data }) => {
  try {
    const bridge = await start(data);
    let pause;
    onmessage = ({ data: message }) => {
      clearTimeout(pause);
      pause = setTimeout(() => bridge.prepare(), 80);
      const text = bridge.answer(message);
      if (text) tell("frame", { text });
    };
    tell("ready");
  } catch (error) {
    fail(error);
  }
};
