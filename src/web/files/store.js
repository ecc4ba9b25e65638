// Each picture's work, and the latest pictures themselves, kept in the browser's own database.

const MOST_PICTURES = 12; // older ones lose their file, and keep their work for when it is reopened
const STORES = ["work", "files"];

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open("mizmaze", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return resultOf(request);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(work: IDBObjectStore, files: IDBObjectStore) => Promise<T>} use
 */
async function transact(mode, use) {
  const transaction = (await (database ??= openDatabase())).transaction(STORES, mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [work, files] = STORES.map((name) => transaction.objectStore(name));
  return (await Promise.all([use(work, files), done]))[0];
}

/** @param {IDBObjectStore} work @param {IDBObjectStore} files @returns {Promise<Kept[]>} */
async function latestFirst(work, files) {
  const keys = await resultOf(files.getAllKeys());
  const kept = await Promise.all(keys.map((key) => resultOf(work.get(key))));
  return kept.sort((a, b) => b.when - a.when);
}

/**
 * A picture is known by its bytes, as a phone gives every photograph one name. The hash is FNV-1a,
 * since crypto.subtle is withheld from a page that is served over plain HTTP.
 * @param {ArrayBuffer} contents
 */
export function keyOf(contents) {
  const bytes = new Uint8Array(contents);
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return `${bytes.length}-${hash >>> 0}`;
}

/** @param {Source} source @param {Work} done */
export function keepWork({ key, path, contents }, done) {
  return transact("readwrite", async (work, files) => {
    work.put({ key, path, when: Date.now(), work: done }, key);
    if (await resultOf(files.count(key))) return;
    files.put(contents, key);
    for (const old of (await latestFirst(work, files)).slice(MOST_PICTURES)) files.delete(old.key);
  });
}

/** @param {string} key @returns {Promise<Kept | undefined>} */
export function keptWork(key) {
  return transact("readonly", (work) => resultOf(work.get(key)));
}

/** @param {string} key @returns {Promise<ArrayBuffer | undefined>} */
export function keptFile(key) {
  return transact("readonly", (_, files) => resultOf(files.get(key)));
}

export function keptPictures() {
  return transact("readonly", latestFirst);
}

export function forgetAll() {
  return transact("readwrite", async (...stores) => stores.forEach((store) => store.clear()));
}
