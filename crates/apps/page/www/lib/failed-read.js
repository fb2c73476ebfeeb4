// What a read from IndexedDB gives when it fails, in the page and in the site's worker.

/** For a read that fails: `nothing` if storage is off, and else the error, since what is stored
 * must not seem to be gone.
 * @template T @param {T} nothing @returns {(error: any) => T} */
export const unlessOff = (nothing) => (error) => {
  if (error?.name === "SecurityError") return nothing;
  throw new Error(
    `what this browser has stored cannot be read (${error?.message}). Reload to try again`,
  );
};
