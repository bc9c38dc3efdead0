import { readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "../../../scripts/project";
import { ExcelError } from "./excel-error";
import { Workbook } from "./model";

const PATH = { global: 1, created: 2, method: 3, property: 4, indexer: 5, reference: 6, none: 7 };
const ACTION = { instantiate: 1, query: 2, method: 3, setProperty: 4 };
const MESSAGE = { function: 1, event: 65536 };
const INVOCATION = 1000;
const PANE_VISIBILITY = 65539;
const EVENTS = { changed: 10, activated: 11, selected: 14, deleted: 15, calculated: 16 };
const ERRORS = { 1: "#N/A", 7: "#VALUE!" };
const DELAY_FOR_CELL_EDIT = 64;
const SETTINGS = { saved: 0, failed: 5001, readOnly: 5002 };
const MOST_BYTES_ON_THE_WEB = 5 * 2 ** 20;

const pascal = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * A small stand-in for Excel on Windows, to which the real office.js sends its batches. It keeps a workbook, but
 * calculates no formulas. Its members' names start with a capital where office.js asks for them by that name.
 */
export class StandInExcel {
  workbook = new Workbook();
  /** How many parameters each function has in an older functions.json that is still in the cache. */
  cachedParameters = {};
  /** The name of a method or property that fails from now on. */
  failing;
  /** While this promise is pending, the user is typing in a cell. */
  editing;
  /** The size of each batch so far. */
  batches = [];
  /** Set by whoever runs office.js: delivers a list of messages to it. */
  send;
  #ready = withResolver();
  #calls = [];

  /**
   * `platform` is "PC", "Mac" or "OfficeOnline". `background` is the Office theme's colour as a number. A host without
   * it has no theme. `startsHidden` is for a page that formulas have started, behind a closed pane.
   */
  constructor({
    locale = "en-US",
    excelApi = "1.14",
    platform = "PC",
    background = undefined,
    startsHidden = false,
  } = {}) {
    this.host = { locale, excelApi, platform, background, startsHidden };
  }

  /** The workbook's settings, each as JSON. */
  get settings() {
    return this.workbook.Settings.stored;
  }

  /** What `installExternal` needs to know as a page loads. */
  get setup() {
    return { ...this.host, settings: this.settings };
  }

  /** Resolves once office.js has said that custom functions may be called. */
  get ready() {
    return this.#ready.promise;
  }

  /** Calls a custom function. Resolves to `{ value }`, or to `{ code, message }` for a thrown error. */
  async call(name, ...args) {
    return (await this.callAll([[name, ...args]]))[0];
  }

  /** Sends several calls in one batch, as a recalculation does. */
  async callAll(calls) {
    await this.ready;
    const answers = calls.map(withResolver);
    const invocations = calls.map(([name, ...args], index) => {
      const sent = withOmitted(name, args).slice(0, this.cachedParameters[name]);
      return JSON.stringify([this.#calls.push(answers[index]), name, sent, null, 0]);
    });
    await this.send(invocations.map((invocation) => [MESSAGE.function, INVOCATION, "", invocation, "", false]));
    return Promise.all(answers.map(({ promise }) => promise));
  }

  /** Raises one of `EVENTS`, if office.js has asked for it. */
  async raise(event) {
    if (this.workbook.Worksheets.listening.has(event)) {
      await this.send([[MESSAGE.event, EVENTS[event], "Workbook", "{}", "", false]]);
    }
  }

  /** Opens or closes the pane. */
  showPane(isShown) {
    const message = JSON.stringify({ visibility: isShown ? "Visible" : "Hidden" });
    return this.send([[MESSAGE.event, PANE_VISIBILITY, "", message, "", false]]);
  }

  /** The document's `settings.saveAsync`, as office-js #3141 and #761 report it. */
  async saveSettings(keys, values) {
    if (this.workbook.Settings.readOnly) return SETTINGS.readOnly;
    if (this.editing) return SETTINGS.failed;
    this.workbook.Settings.stored = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    this.workbook.undoClearedBy.push("saveAsync");
    return SETTINGS.saved;
  }

  /** Runs a batch's actions in order. As in Excel, those before a failure stay done. */
  async execute(batch, flags) {
    const { Actions, ObjectPaths } = JSON.parse(batch);
    const Results = [];
    let Error;
    try {
      if (this.editing && !(flags & DELAY_FOR_CELL_EDIT)) throw new ExcelError("InvalidOperationInCellEditMode");
      await this.editing;
      const resolve = this.#resolver(ObjectPaths);
      for (const action of Actions) Results.push({ ActionId: action.Id, Value: this.#perform(action, resolve) });
    } catch (error) {
      Error = { Code: error.code ?? "GeneralException", Message: error.message };
    }
    const response = JSON.stringify({ Results, Error });
    const writes = Actions.filter(({ ActionType }) => ActionType === ACTION.setProperty).length;
    this.batches.push({ writes, responseBytes: response.length });
    return response;
  }

  #member(object, name) {
    if (name === this.failing) throw new ExcelError("GeneralException");
    if (!(name in object)) throw new Error(`The stand-in's ${object.constructor.name} has no ${name}.`);
    return object[name];
  }

  /** Finds the object that a path names, once for each batch. */
  #resolver(paths) {
    const found = new Map();
    const follow = ({ ObjectPathType, ParentObjectPathId, Name, ArgumentInfo }) => {
      if (ObjectPathType === PATH.global) return this.workbook;
      if (ObjectPathType === PATH.created) return this.#service;
      if (ObjectPathType === PATH.reference) return this.workbook.references.get(Name);
      if (ObjectPathType === PATH.none) return null;
      const parent = resolve(ParentObjectPathId);
      if (ObjectPathType === PATH.property) return this.#member(parent, Name);
      const method = this.#member(parent, ObjectPathType === PATH.indexer ? "GetItem" : Name);
      return method.apply(parent, argumentsOf(ArgumentInfo, resolve));
    };
    const resolve = (id) => {
      if (!found.has(id)) found.set(id, follow(paths[id]));
      return found.get(id);
    };
    return resolve;
  }

  #perform({ ActionType, Name, ObjectPathId, ArgumentInfo, QueryInfo }, resolve) {
    const object = ObjectPathId ? resolve(ObjectPathId) : null;
    if (object === null) return null;
    if (ActionType === ACTION.instantiate) return this.#describe(object, []);
    if (ActionType === ACTION.query) return this.#describe(object, QueryInfo.Select);
    if (Name === "_KeepReference") return this.workbook.keep(object);
    if (object.clearsUndo?.includes(Name)) this.workbook.undoClearedBy.push(Name);
    const args = argumentsOf(ArgumentInfo, resolve);
    if (ActionType === ACTION.method) return this.#member(object, Name).apply(object, args);
    if (Name === this.failing) throw new ExcelError("GeneralException");
    object[Name] = args[0];
    return null;
  }

  #describe(object, names) {
    if (object.items) return { _Items: names.length ? object.items.map((item) => this.#describe(item, names)) : null };
    const loaded = names.map((name) => pascal(name.replace("items/", "")));
    const properties = Object.fromEntries(loaded.map((name) => [name, this.#member(object, name)]));
    return { Id: object.Id, _ReferenceId: object.isRange ? this.workbook.keep(object) : undefined, ...properties };
  }

  /** Stands for each service that office.js creates for itself. */
  #service = {
    NotifyActionHandlerReady() {},
    _SetOsfControlContainerReadyForCustomFunctions: () => this.#ready.resolve(),
    SetInvocationArrayResults: (rows) => {
      for (const [id, succeeded, value, code] of rows) {
        const isLost =
          this.host.platform === "OfficeOnline" && Buffer.byteLength(JSON.stringify(value)) > MOST_BYTES_ON_THE_WEB;
        const outcome = succeeded ? { value } : { code: ERRORS[code] ?? code, message: value };
        this.#calls[id - 1].resolve(isLost ? { code: "#BUSY!" } : outcome);
      }
    },
  };
}

/** Excel sends null for each declared parameter that a formula leaves out. */
function withOmitted(name, args) {
  const { functions } = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
  return functions.find(({ id }) => id === name).parameters.map((_, index) => args[index] ?? null);
}

/** An argument that is an Excel object arrives as the id of its path. */
function argumentsOf(info, resolve) {
  const revive = (key, value) => (value?._ObjectPathId ? resolve(value._ObjectPathId) : value);
  return (info?.Arguments ?? []).map((argument, index) =>
    info.ReferencedObjectPathIds?.[index] ? resolve(argument) : JSON.parse(JSON.stringify(argument), revive),
  );
}

function withResolver() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
