import { BooleanNumber, type Injector } from "@univerjs/core";
import {
  AsyncObject,
  type BaseAstNode,
  BaseFunction,
  type BaseValueObject,
  FunctionType,
  IDescriptionService,
  type IFunctionInfo,
  IFunctionService,
  Interpreter,
} from "@univerjs/engine-formula";
import type { Language } from "../../src/cells";
import { messageOf } from "../../taskpane/messages";
import type { SheetInterpreter } from "../grid/patches/interpreter";
import type { AddIn } from "./load";
import { type Declaration, FunctionError } from "./runtime";
import { arrayConstant, matrixFrom, valueFrom } from "./values";

/** Gives Univer the add-in's functions, with their help in `language`. Call it again to change the language. */
export function registerFunctions(injector: Injector, addIn: AddIn, language: Language): void {
  const declarations = addIn.declarations[language];
  const interpreter = injector.get(Interpreter) as SheetInterpreter;
  const functions = injector.get(IFunctionService);
  functions.registerExecutors(...declarations.map((each) => new AddInFunction(each, addIn, language, interpreter)));
  functions.deleteFormulaAstCacheKey(...declarations.map(({ name }) => name));
  injector.get(IDescriptionService).registerDescriptions(declarations.map(helpOf));
}

function helpOf({ name, description, parameters }: Declaration): IFunctionInfo {
  return {
    functionName: name,
    functionType: FunctionType.User,
    description,
    abstract: description,
    functionParameter: parameters.map((parameter) => ({
      name: parameter.name,
      detail: parameter.description,
      example: parameter.name,
      require: parameter.optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
      repeat: BooleanNumber.FALSE,
    })),
  };
}

/** Calls one custom function the way Excel does. */
class AddInFunction extends BaseFunction {
  // Only the syntax tree tells an omitted argument from a blank cell, and holds an array constant as it was typed.
  override needsAstChildren = true;

  constructor(
    private readonly declaration: Declaration,
    private readonly addIn: AddIn,
    private readonly language: Language,
    private readonly interpreter: SheetInterpreter,
  ) {
    super(declaration.name);
  }

  override isAsync(): boolean {
    return true;
  }

  override calculateAst(nodes: BaseAstNode[], valueOf: (node: BaseAstNode) => unknown): BaseValueObject | AsyncObject {
    const { id, parameters } = this.declaration;
    const required = parameters.filter(({ optional }) => !optional).length;
    if (nodes.length < required || nodes.length > parameters.length) return valueFrom(this.wrongCount(nodes.length));
    const args = parameters.map((_, index) => {
      const node = nodes[index];
      const value = node && (valueOf(node) as BaseValueObject | null);
      if (!value || (value.isNull() && node.getChildren().length === 0)) return null;
      return arrayConstant(node.getToken()) ?? matrixFrom(value);
    });
    if (!this.interpreter.canWait) return valueFrom(this.addIn.callHere(id, args));
    const failure = (thrown: unknown): FunctionError => new FunctionError("#N/A", messageOf(thrown)[this.language]);
    return new AsyncObject(this.addIn.callInWorker(id, args, this.language).catch(failure).then(valueFrom));
  }

  /** Excel would not let such a formula be entered. Here it has to say why. */
  private wrongCount(count: number): FunctionError {
    const names = this.declaration.parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
    const signature = `${this.declaration.name}(${names.join(", ")})`;
    const tooMany = count > names.length;
    const message = {
      en: `Too ${tooMany ? "many" : "few"} arguments. Write ${signature}.`,
      ko: `인수가 너무 ${tooMany ? "많습니다" : "적습니다"}. ${signature} 형식으로 입력하세요.`,
    };
    return new FunctionError("#VALUE!", message[this.language]);
  }
}
