/**
 * Defines `window.external`, through which office.js talks to Excel on Windows. It refers to nothing outside itself,
 * so that its source can be sent to a browser. `window.standIn` answers for the workbook, with promises.
 */
export function installExternal(window, { locale, excelApi, platform, background, startsHidden, settings }) {
  const safeArray = (items) => ({ toArray: () => items, dimensions: () => 1 });
  const succeed = (done) => void Promise.resolve().then(() => done(safeArray([0])));
  const RICH_API_REQUEST = 93;
  const RICH_API_MESSAGE = 33;
  const sets = {
    excelapi: excelApi,
    customfunctions: "1.8",
    customfunctionsruntime: "1.4",
    sharedruntime: "1.1",
    delayforcelledit: "1.1",
  };

  const context = {
    GetAppType: () => 1,
    GetSolutionRef: () => "stand-in",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => locale,
    GetAppDataLocale: () => locale,
    GetDocUrl: () => "Book1.xlsx",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 0,
    GetSolutionToken: () => "",
    GetHostFullVersion: () => "16.0.14332.20011",
    GetInitialDisplayMode: () => (startsHidden ? 1 : 2),
    GetSupportedMatrix: () => JSON.stringify(sets),
    GetSettings: () => ({
      Read(keys, values) {
        keys.push(...Object.keys(settings));
        values.push(...Object.values(settings));
      },
      WriteAsync: (keys, values, done) => void window.standIn("saveSettings", keys, values).then(done),
    }),
    GetOfficeThemeInfo:
      background === undefined ? undefined : () => JSON.stringify({ bodyBackgroundColor: background }),
  };

  window.external = {
    GetHostInfo: () => `Excel$Win32$16.01$${locale}$$$disableLogging$3`,
    GetLoggingAllowed: () => false,
    GetContext() {
      // Only the name changes: on a Mac and on the web office.js has other transports, which are not imitated.
      window.OfficeExt.HostName.Host.getInstance().getPlatform = () => platform;
      return context;
    },
    RegisterEvent(id, target, handler, done) {
      if (id === RICH_API_MESSAGE)
        window.receiveFromExcel = (entries) => handler(id, safeArray(entries.map(safeArray)));
      succeed(done);
    },
    UnregisterEvent: (id, target, done) => succeed(done),
    Execute(id, [request], done) {
      if (id !== RICH_API_REQUEST) return succeed(done);
      const [batch, flags] = [request[4], request[6]];
      void window.standIn("execute", batch, flags).then((body) => done(safeArray([0, safeArray([200, [], body])])));
    },
  };
}
