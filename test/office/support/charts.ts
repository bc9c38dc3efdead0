class Series {
  Format = { Line: {}, Fill: { SetSolidColor: (color) => void (this.fill = color) } };

  constructor(collection, name) {
    Object.assign(this, { collection, Name: name ?? `Series${collection.items.length + 1}` });
    collection.items.push(this);
  }

  SetValues = ({ sheet, area }) => void (this.y = { ...area, sheetName: sheet.Name });
  SetXAxisValues = ({ sheet, area }) => void (this.x = { ...area, sheetName: sheet.Name });
  Delete = () => void this.collection.items.splice(this.collection.items.indexOf(this), 1);
}

class SeriesCollection {
  items = [];
  Add = (name) => new Series(this, name);
  GetItemAt = (index) => this.items[index];
}

class Chart {
  Series = new SeriesCollection();
  Title = { Format: { Font: {} } };
  Legend = {};
  DataLabels = {};
  Axes = { CategoryAxis: { Title: {} }, ValueAxis: {} };

  /** Guesses as Excel does: a first row of text holds names, and a scatter chart takes its first column for x. */
  constructor(id, type, { Values: [headers] }) {
    Object.assign(this, { Id: id, type });
    const hasX = headers.length > 1 && type.startsWith("XYScatter");
    for (const header of headers.slice(Number(hasX)))
      this.Series.Add(header || undefined).followsHeader = header !== "";
  }

  SetPosition = (first, last) => void (this.corners = [first, last].map(({ area }) => [area.row, area.column]));
}

export class Charts {
  items = [];

  Add(type, source) {
    this.items.push(new Chart(`{chart-${this.items.length}}`, type, source));
    return this.items.at(-1);
  }

  GetItem = (id) => this.items.find(({ Id }) => Id === id);
  _GetItem = this.GetItem;
}
