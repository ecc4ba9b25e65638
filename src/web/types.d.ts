/** In pixels of the upright picture, where 0,0 is the middle of the top left pixel. */
type Point = [x: number, y: number];

/** A flag of the command, without its dashes. The value "auto" takes a setting back. */
type Flag = [name: string, value: string];

/** As for the command: a plan file, with flags laid over it. */
type Settings = { plan: Uint8Array | null; flags: Flag[] };

type End = "from" | "to";
type View = "route" | "left" | "right" | "tremaux" | "shade";
type Tool = "move" | "hedge" | "erase" | "crop" | "via" | "bridge";

// What describe.c writes.

type Remark = { text: string; at: Point | null };
type Gap = { across: Point[]; through: Point[]; onRoute: boolean };
type Doubt = Remark & { code: string; setting: string | null; value: string | null; gap?: Gap };
type GapDoubt = Doubt & { at: Point; gap: Gap };
type Alternative = { route: Point[]; flags: Flag[] };
type Stroke = { erase: boolean; width: number; points: Point[] };
type EndKind = "none" | "given" | "doorway" | "centre" | "mark" | "far-end";
type CheckName = "sealed" | "strict" | "width";

type Check = {
  outcome: "not-run" | "passed" | "failed" | "no-meaning";
  reason: string | null;
  at: Point | null;
};

type Solution = {
  verdict: "solved" | "doubtful" | "no-route";
  length: number;
  from: Point | null;
  to: Point | null;
  fromKind: EndKind;
  toKind: EndKind;
  entrances: number;
  threshold: number;
  darkPath: boolean;
  alley: number;
  line: number;
  mended: number;
  checks: Record<CheckName, Check>;
  confidence: number;
  doubts: Doubt[];
  notes: Remark[];
  alternatives: Alternative[];
  /** Empty unless there are alternatives to compare it with. */
  route: Point[];

  settings: Flag[];
  given: Record<End, Point | null>;
  strokes: Stroke[];
  crop: [Point, Point] | null;
  strict: boolean;
  raw: boolean;
  unit: string | null;
  pixelsPerUnit: number;
  planFile: string;
  maze: number;
  parts: Part[];
};

type Walk = {
  reachedGoal: boolean;
  length: number;
  islands: number;
  islandsToBlame: boolean;
  cameOutElsewhere: boolean;
  blindAlleys: number;
};

type Figure = {
  kind: "stroke" | "ring" | "polygon";
  colour: number;
  opacity: number;
  width: number;
  radius: number;
  runs: number[][];
};

type Tint = {
  kind: "tint";
  colour: number;
  opacity: number;
  origin: Point;
  cell: number;
  columns: number;
  rows: number;
  stride: number;
  address: number;
  /** Added by the worker. */
  bitmap: ImageBitmap;
};

/** Its shapes are in pixels of the picture enlarged by `zoom`. */
type Drawing = { zoom: number; shapes: (Figure | Tint)[]; walk?: Walk };

// Between the page and its worker.

type Wish = { settings: Settings; view: View; grid: boolean };
/** One of the mazes of a picture that has several. */
type Part = { solution: Solution; box: Point[]; solutions: string; difficulty: number };
type Answer = {
  solution: Solution;
  drawing: Drawing;
  grid: Drawing | null;
  view: View;
  parts: Part[];
};

type Jobs = {
  open(given: { module: WebAssembly.Module; picture: ImageBitmap }): Promise<void>;
  solve(settings: Settings): Promise<Solution>;
  show(wish: Wish): Promise<Answer>;
  data(given: {
    settings: Settings;
    kind: string;
    format: string;
  }): Promise<{ contents: BlobPart; doubts: number }>;
  overlay(wish: Wish): Promise<Blob>;
};

// Within the page.

/** A picture's file. `path` is as the command would be given it. */
type Source = { key: string; path: string; contents: ArrayBuffer };
type Work = { history: Settings[]; present: number; view: View };
type Kept = { key: string; path: string; when: number; work: Work };

type Headline = { tone: string; title: string; length?: string; words?: string };
type Actions = { picture: ImageBitmap; goTo(at: Point): void; edit(flags: Flag[]): void };
