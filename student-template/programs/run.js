// node programs/run.js FILE.ts [ARGUMENTS]
// Runs a TypeScript program. Only the files that it imports are read, and a type error does not stop it.
const { existsSync, readFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, relative, resolve } = require("node:path");
const ts = require("typescript");

const compilerOptions = { target: "ES2023", module: "commonjs", esModuleInterop: true, inlineSourceMap: true };

require.extensions[".ts"] = (module, fileName) => {
  const source = readFileSync(fileName, "utf8");
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName,
    compilerOptions,
    reportDiagnostics: true,
  });
  if (diagnostics.length > 0) stopAt(diagnostics[0]);
  // Lets `import "./names.js"` find names.ts.
  module.require = (request) => {
    const twin = resolve(dirname(fileName), request.replace(/\.js$/, ".ts"));
    return Module.prototype.require.call(module, /^\..*\.js$/.test(request) && existsSync(twin) ? twin : request);
  };
  module._compile(outputText, fileName);
};

function stopAt({ file, start, messageText }) {
  const line = file.getLineAndCharacterOfPosition(start).line + 1;
  console.error(`${relative(".", file.fileName)}, line ${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
  process.exit(1);
}

process.setSourceMapsEnabled(true);
process.on("uncaughtException", (error) => {
  const isNoise = (line) => /^\s+at /.test(line) && !/\.ts:\d/.test(line);
  const lines = String(error?.stack ?? error).split("\n");
  console.error(lines.filter((line) => !isNoise(line)).join("\n"));
  process.exit(1);
});

process.argv.splice(1, 1);
if (process.argv[1] && existsSync(process.argv[1])) {
  require(resolve(process.argv[1]));
} else {
  console.error("Name a TypeScript file that exists: node programs/run.js FILE.ts");
  process.exitCode = 2;
}
