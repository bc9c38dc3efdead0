import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/**
 * A minimal .xlsx file. `sheets` maps each name to the XML inside its sheetData, or to that and what follows it.
 * `extraParts` are XML or bytes by path, and `afterSheets` is more of the workbook's own XML.
 */
export function xlsxOf(sheets, extraParts = {}, afterSheets = "") {
  const names = Object.keys(sheets);
  const list = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`);
  const links = names.map(
    (_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n + 1}.xml"/>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${list.join("")}</sheets>${afterSheets}</workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => {
        const [rows, after = ""] = [sheets[name]].flat();
        return [`xl/worksheets/sheet${n + 1}.xml`, `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`];
      }),
    ),
    ...extraParts,
  };
  const bytesOf = (part) => (typeof part === "string" ? strToU8(part) : part);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, bytesOf(part)])));
}

export function textCell(address, text) {
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}
