// raylib's names, which are loaded only for a program that includes it.
import entries from "../../build/api-raylib.json";
import { Api } from "./api.ts";

export const raylibNames = new Api(entries).members("");
