// In jest's usual sandbox every use of a global, such as Math or Object, is a slow call out of the engine.
// A context that is not "contextified" has ordinary globals, and is as well isolated.
const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

module.exports = class extends TestEnvironment {
  constructor(...args) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants?.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
  }
};
