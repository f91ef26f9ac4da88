import type { components } from "./api.js";

declare global {
  /** The server's own types, from its OpenAPI document. */
  type Api = components["schemas"];
  /** What a proposal and a verdict have in common. */
  type Judged = Partial<Api["Proposal"]>;
}
