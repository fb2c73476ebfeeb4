// What the page and its worker say to each other.

export type Ask =
  | { kind: "request"; method: string; path: string; headers: string[]; body: Blob }
  | { kind: "follow"; game: string }
  | { kind: "recentGames" }
  | { kind: "removeGame"; game: string }
  | { kind: "addModel"; file: File }
  | { kind: "removeModel"; name: string }
  | { kind: "setBook"; file: File | null }
  | { kind: "online" };

/** An `id` pairs an ask with its answers, and with the `abort` that calls it off. */
export type ToWorker = (Ask | { kind: "abort" }) & { id: number };

export type State = {
  /** The model of the levels and the coach: the `starter` while `loading` or once `failed`. */
  model: "none" | "loading" | "failed" | "main";
  /** The opening book, once it has come. The built-in one has no name. */
  book: { name: string | null; positions: number; isOwn: boolean } | null;
  /** Why the browser does not keep something. */
  storage: "full" | "off" | null;
};

export type ToPage =
  { id: number; value: unknown } | { id: number; error: string } | { state: Partial<State> };
