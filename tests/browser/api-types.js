// Writes the API's types, so that the console is checked against what the server really sends.

import { writeFileSync } from "node:fs";
import openapiTypes, { astToString } from "openapi-typescript";
import { Home } from "./home.js";

const home = new Home();
try {
  const { url } = await home.serve();
  writeFileSync("api.d.ts", astToString(await openapiTypes(await (await fetch(`${url}/openapi.json`)).json())));
} finally {
  await home.remove();
}
