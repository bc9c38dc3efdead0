import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import Papa from "papaparse";

/** Commas, UTF-8, values rather than their looks, and a file for every sheet. */
const EVERY_SHEET = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1";

function run(program, args) {
  return promisify(execFile)(program, args).catch((thrown) => {
    if (thrown.code !== "ENOENT") throw thrown;
    throw new Error(`${program} is not on PATH. On Debian, install libreoffice-calc and poppler-utils.`);
  });
}

/** What LibreOffice finds in an .xlsx file: the named sheets' values, and the text of the PDF that it prints. */
export async function readInLibreOffice(bytes, sheetNames, prints = true) {
  const folder = mkdtempSync(path.join(tmpdir(), "theorycraft-"));
  const at = (name) => path.join(folder, name);
  const profile = `-env:UserInstallation=${pathToFileURL(at("profile"))}`;
  const convert = (to) =>
    run("soffice", [profile, "--headless", "--convert-to", to, "--outdir", folder, at("book.xlsx")]);
  try {
    writeFileSync(at("book.xlsx"), bytes);
    await convert(EVERY_SHEET);
    const rowsOf = (name) => Papa.parse(readFileSync(at(`book-${name}.csv`), "utf8"), { delimiter: "," }).data;
    if (!prints) return { sheets: sheetNames.map(rowsOf) };
    await convert("pdf");
    const { stdout } = await run("pdftotext", ["-layout", at("book.pdf"), "-"]);
    return { sheets: sheetNames.map(rowsOf), printed: stdout };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
