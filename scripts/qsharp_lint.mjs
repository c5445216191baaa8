// Runs the Q# linter and formatter, which only the npm package qsharp-lang has.
// Usage: node qsharp_lint.mjs PACKAGE_FOLDER check|fix FOLDER...
// The files of a folder without qsharp.json cannot compile alone, so they are only formatted.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [packageFolder, mode, ...projects] = process.argv.slice(2);
const qsharp = await import(pathToFileURL(path.join(packageFolder, "dist/main.js")));
await qsharp.loadWasmModule(readFileSync(path.join(packageFolder, "lib/web/qsc_wasm_bg.wasm")));

const slashed = (name) => name.replaceAll(path.sep, "/");
const isProject = (folder) => existsSync(`${folder}/qsharp.json`);

function hostFor(project) {
  return {
    readFile: async (file) => readFileSync(file, "utf8"),
    listDirectory: async (folder) =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => [
        `${folder}/${entry.name}`,
        entry.isDirectory() ? 2 : 1,
      ]),
    resolvePath: async (base, relative) => slashed(path.resolve(base, relative)),
    fetchGithub: async () => "",
    findManifestDirectory: async () => (isProject(project) ? project : null),
  };
}

function edited(text, edits) {
  const lines = text.split("\n");
  const offset = ({ line, character }) =>
    lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, character);
  return edits.reduceRight(
    (result, { range, newText }) =>
      result.slice(0, offset(range.start)) + newText + result.slice(offset(range.end)),
    text,
  );
}

async function problemsOf(project) {
  const service = await qsharp.getLanguageService(hostFor(project));
  const lints = [{ group: "deprecations", level: "warn" }];
  await service.updateConfiguration({ packageType: "lib", lints });
  const diagnostics = new Map();
  service.addEventListener("diagnostics", ({ detail }) =>
    diagnostics.set(detail.uri, detail.diagnostics),
  );
  const sources = isProject(project) ? `${project}/src` : project;
  const files = readdirSync(sources, { recursive: true })
    .filter((name) => name.endsWith(".qs"))
    .map((name) => slashed(`${sources}/${name}`));
  const problems = [];
  for (const file of files) {
    await service.updateDocument(file, 1, readFileSync(file, "utf8"), "qsharp");
  }
  // Updates compile in the background. Completions are the one request that waits for them.
  const start = { line: 0, character: 0 };
  for (let tries = 1; (await service.getCompletions(files.at(-1), 1, start)).isIncomplete; tries++) {
    if (tries > 60) throw new Error(`${project} was never compiled.`);
  }
  for (const file of files) {
    const edits = await service.getFormatChanges(file);
    if (edits.length > 0 && mode === "fix") {
      writeFileSync(file, edited(readFileSync(file, "utf8"), edits));
    } else if (edits.length > 0) {
      problems.push(`${file}:${edits[0].range.start.line + 1}: not formatted`);
    }
  }
  await service.dispose();
  for (const [file, found] of isProject(project) ? diagnostics : []) {
    problems.push(...found.map(({ range, message }) => `${file}:${range.start.line + 1}: ${message}`));
  }
  console.log(`${project}: ${files.length} Q# files, ${problems.length} problems`);
  return problems;
}

let failed = false;
for (const project of projects) {
  const problems = await problemsOf(slashed(path.resolve(project)));
  problems.forEach((problem) => console.log(problem));
  failed ||= problems.length > 0;
}
process.exit(failed ? 1 : 0);
