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

  /** Excel makes a series of its own from the source range. */
  constructor(id, type) {
    Object.assign(this, { Id: id, type });
    this.Series.Add();
  }

  SetPosition = (first, last) => void (this.corners = [first, last].map(({ area }) => [area.row, area.column]));
}

export class Charts {
  items = [];

  Add(type) {
    this.items.push(new Chart(`{chart-${this.items.length}}`, type));
    return this.items.at(-1);
  }

  GetItem = (id) => this.items.find(({ Id }) => Id === id);
  _GetItem = this.GetItem;
}
