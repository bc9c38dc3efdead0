const REFERENCE = /\$[A-Z]+\$\d+(?::\$[A-Z]+\$\d+)?/g;

/** A custom rule that sets a number format. It knows the few functions that our rules use. */
export class ConditionalFormat {
  #formula;
  #references;

  constructor(sheet, area, type) {
    if (type !== "Custom") throw new Error(`The stand-in has no conditional format of the type ${type}.`);
    Object.assign(this, { sheet, area, Id: sheet.conditionalFormats.length });
    this.Custom = { Rule: this, Format: {} };
    sheet.conditionalFormats.push(this);
    sheet.references.push(this);
  }

  set Formula(formula) {
    this.#references = [];
    this.#formula = formula.slice(1).replace(REFERENCE, (address) => {
      return `areas[${this.#references.push({ area: this.sheet.GetRange(address).area }) - 1}]`;
    });
    this.sheet.references.push(...this.#references);
  }

  holdsAt(row, column) {
    const { area } = this;
    const areas = this.#references.map((reference) => reference.area);
    if (!area || areas.includes(undefined)) return false;
    if (row < area.row || row >= area.row + area.rows) return false;
    if (column < area.column || column >= area.column + area.columns) return false;
    const scope = {
      areas,
      AND: (...conditions) => conditions.every(Boolean),
      MAX: Math.max,
      ROW: (at = { row }) => at.row + 1,
      COLUMN: (at = { column }) => at.column + 1,
      ROWS: ({ rows }) => rows,
      COLUMNS: ({ columns }) => columns,
    };
    return new Function(...Object.keys(scope), `return ${this.#formula}`)(...Object.values(scope));
  }
}

/** The number format that a cell is shown in. */
export function shownFormat(sheet, row, column) {
  const rule = sheet.conditionalFormats.find((format) => format.holdsAt(row, column));
  return rule?.Custom.Format.NumberFormat ?? sheet.cell(row, column).numberFormat;
}
