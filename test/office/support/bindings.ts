import { ExcelError } from "./excel-error";
import { Range } from "./range";

export class Bindings {
  all = new Map();

  Add({ sheet, area }, type, Id) {
    const binding = {
      Id,
      area,
      GetRange: () => new Range(sheet, binding.area),
      Delete: () => void this.all.delete(Id),
    };
    sheet.references.push(binding);
    this.all.set(Id, binding);
    return binding;
  }

  /** One whose cells are gone stays in the collection, and cannot even be deleted (office-js #6122). */
  GetItem(id) {
    if (!this.all.has(id)) throw new ExcelError("ItemNotFound");
    if (!this.all.get(id).area) throw new ExcelError("InvalidBinding");
    return this.all.get(id);
  }
}
