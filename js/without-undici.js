// Takes the place of undici in the bundles.
//
// @actions/http-client imports it for `getAgentDispatcher` alone, which Pavo never calls: its own requests, through a
// proxy too, go by Node's `http`. undici would be most of each bundle, and loading it would delay every review.

export class ProxyAgent {}
