class Series {
  constructor(collection, name, values) {
    Object.assign(this, { collection, Name: name ?? `Series${collection.items.length + 1}`, values });
    /** Whether the name follows a header cell, which only Excel's own guess can arrange. */
    this.linked = Boolean(name && values);
    collection.items.push(this);
  }

  SetValues = (range) => void (this.values = range.area);
  SetXAxisValues = (range) => void (this.x = range.area);
  Delete = () => void this.collection.items.splice(this.collection.items.indexOf(this), 1);
}

class SeriesCollection {
  items = [];
  Add = (name) => new Series(this, name);
  GetItemAt = (index) => this.items[index];
}

class Chart {
  Series = new SeriesCollection();
  Title = {};
  Legend = {};
  Axes = { CategoryAxis: { Title: {} } };

  /** Guesses as Excel does: a first row of text holds names, and only a scatter chart takes numbers for x. */
  constructor(id, type, { area, Values: rows }) {
    Object.assign(this, { Id: id, type });
    const named = rows[0].every((header) => typeof header === "string") && rows[0].some(Boolean);
    const hasX = area.columns > 1 && (type.startsWith("XYScatter") || typeof rows[1][0] === "string");
    for (let across = hasX ? 1 : 0; across < area.columns; across++) {
      const values = { row: area.row + named, column: area.column + across, rows: area.rows - named, columns: 1 };
      new Series(this.Series, named ? rows[0][across] : undefined, values);
    }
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
