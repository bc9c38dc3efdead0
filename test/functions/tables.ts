import { BUILDS } from "../../src/elsword/fields";
import { SOLDIERS } from "../../src/mtw/fields";
import { PARKS, RIDES } from "../../src/rct/fields";

export const TABLE_KINDS = [BUILDS, SOLDIERS, PARKS, RIDES];
