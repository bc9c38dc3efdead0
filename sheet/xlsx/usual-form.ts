// ExcelTS reads only the commonest forms of a file's parts. These functions put other lawful forms into those.

const LINKS = "xl/_rels/workbook.xml.rels";

export function inUsualForm(parts: Record<string, string>): Record<string, string> {
  const entries = Object.entries(withNumberedSheets(parts));
  const mended = (xml: string): string => withPlainLists(withKnownDates(withWholeDates(withRunsOnly(xml))));
  return Object.fromEntries(entries.map(([path, xml]) => [path, mended(xml)]));
}

/** ExcelTS finds only a sheet whose part is named sheet1.xml and so on. Apple Numbers names its first sheet.xml. */
function withNumberedSheets(parts: Record<string, string>): Record<string, string> {
  const renamed = { ...parts };
  let number = 0;
  for (const [path, xml] of Object.entries(parts)) {
    const [, name] = /^xl\/worksheets\/(?!sheet\d+\.xml)([^/]+)$/.exec(path) ?? [];
    if (name === undefined) continue;
    do number++;
    while (`xl/worksheets/sheet${number}.xml` in parts);
    const [usual, links] = [`sheet${number}.xml`, parts[`xl/worksheets/_rels/${name}.rels`]];
    delete renamed[path];
    renamed[`xl/worksheets/${usual}`] = xml;
    if (links) renamed[`xl/worksheets/_rels/${usual}.rels`] = links;
    renamed[LINKS] = renamed[LINKS]?.replace(`worksheets/${name}`, `worksheets/${usual}`) ?? "";
  }
  return renamed;
}

/** Korean Excel has date and time formats of its own, by number. ExcelTS drops them, leaving a bare 46085. */
function withKnownDates(xml: string): string {
  const known = (_: string, start: string, id: string): string => `${start}${id === "32" || id === "33" ? 21 : 14}"`;
  return xml.replace(/(<(?:\w+:)?xf [^<>]*numFmtId=")(2[7-9]|3[0-6]|5[0-8])"/g, known);
}

/** ExcelTS fails on a time without a day, and takes one without a zone for the computer's. */
function withWholeDates(xml: string): string {
  const time = /( t="d"[^<>]*>\s*<(?:\w+:)?v>)(\d{4}-\d\d-\d\d)?T?(\d\d:[\d:.]+)Z?</g;
  return xml.replace(time, (_, start, day = "1899-12-30", clock) => `${start}${day}T${clock}Z<`);
}

/** ExcelTS fails on a text that starts plain and goes on in styled runs. */
function withRunsOnly(xml: string): string {
  return xml.replace(/(<(\w+:|)(?:is|si)>\s*)(<\2t\b[^<>]*>[^<]*<\/\2t>)(?=\s*<\2r>)/g, "$1<$2r>$3</$2r>");
}

/** ExcelTS skips drop-downs in an extension, which is where Excel stores those whose items are on another sheet. */
function withPlainLists(xml: string): string {
  const stored =
    /type="list"[^<>]*>\s*<x14:formula1>\s*<xm:f>([^<]*)(?:<\/?(?:xm:f|x14:formula\d)>[^<]*)*<xm:sqref>([^<]*)/g;
  let lists = "";
  for (const [, source, cells] of xml.matchAll(stored)) {
    lists += `<dataValidation type="list" sqref="${cells}"><formula1>${source}</formula1></dataValidation>`;
  }
  const withLists = (tag: string): string =>
    tag === "</worksheet>" ? `<dataValidations>${lists}</dataValidations>${tag}` : tag + lists;
  return lists ? xml.replace(/<dataValidations[^<>/]*>|<\/worksheet>/, withLists) : xml;
}
