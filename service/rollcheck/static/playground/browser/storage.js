// The browser's storage and downloads. Even naming a storage throws an error if it is turned off.

/** @param {() => Storage} storage @returns {import("../model/heroes.js").Store} */
function storeOf(storage) {
  const attempt = (use, otherwise) => {
    try {
      return use(storage()) ?? true;
    } catch {
      return otherwise;
    }
  };
  return {
    read: () => attempt((all) => ({ ...all }), {}),
    write: (key, text) => attempt((all) => all.setItem(key, text), false),
    remove: (key) => attempt((all) => all.removeItem(key), false),
  };
}

export const tabStore = storeOf(() => sessionStorage);

const local = storeOf(() => localStorage);
let hasAskedToPersist = false;

/** @type {typeof local} */
export const localStore = {
  ...local,
  write(key, text) {
    // This asks the browser not to delete the heroes by itself.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
    return local.write(key, text);
  },
};

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
