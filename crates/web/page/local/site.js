// `just site` writes this file anew, with the names of the site's model files.

/**
 * The `starter` plays until the `main` model has come. The built-in one has no `name`.
 * @type {{ name: string | null, main: string, starter: string | null }}
 */
export const models = { name: null, main: "", starter: null };
