// `just site` writes this file anew, with the names of the site's models and its book.

/**
 * The `starter` plays until the `main` model has come. The built-in one has no `name`, and
 * another plays for it under `freePlacement`.
 * @type {{ name: string | null, main: string, starter: string | null, freePlacement: string | null }}
 */
export const models = { name: null, main: "", starter: null, freePlacement: null };

/** The built-in book has no `name`. @type {{ name: string | null, file: string }} */
export const book = { name: null, file: "" };
