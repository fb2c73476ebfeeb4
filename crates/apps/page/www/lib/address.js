// A view's address, such as `/games/ID?kifu`. The static site keeps it after a `#`, since its host
// has no such paths and may serve it from any folder.

/** Whether this is the static site, where a worker stands in for the server. */
export const isStatic = document.querySelector('meta[name="montano-site"]') !== null;

/** The `href` for an address. Any other link stays as it is. @param {string} address */
export const linkTo = (address) => (isStatic && address.startsWith("/") ? `#${address}` : address);

/** The address that is shown. */
export function here() {
  const inHash = `${location.origin}/${location.hash.replace(/^#\/*/, "")}`;
  return new URL(isStatic ? inHash : location.href);
}

/** Changes the address of the view that is shown. @param {string} address */
export function setAddress(address) {
  const { pathname, search, hash } = here();
  if (address !== pathname + search + hash)
    history.replaceState(history.state, "", linkTo(address));
}
