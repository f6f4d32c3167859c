// Written by `python -m scripts.route_types` from the Python routes: edit those.

export type Gets = {
  "about": { answer: About };
  "all-problems": { answer: ProblemList };
  "art": { answer: Record<"art", ArtFile[]> };
  "art-picture": { answer: Blob };
  "art-uses": { answer: Record<"uses", string[]> };
  "charts": { answer: ShownCharts };
  "charts-title": { answer: ChartsTitle };
  "check": { answer: Record<"diagnostics", Diagnostic[]> };
  "design": { answer: Design };
  "design-check": { answer: DesignCheck };
  "design-fonts": { answer: Record<"fonts", FontSample[]> };
  "design-rows": { answer: Record<"rows", DesignRow[]> };
  "design-starts": { answer: Record<"starts", OfferedStart[]> };
  "design-tools": { answer: DesignTools };
  "designs": { answer: Record<"designs", Designable[]> };
  "desk-tasks": { answer: Record<"tasks", (EnquiryTask | KeyTask)[]> };
  "entries": { answer: Entries };
  "export.zip": { answer: Blob };
  "file": { answer: StoredFile };
  "files": { answer: Record<"own" | "built_in", string[]> };
  "found": { answer: PdfContents };
  "guessed": { answer: Record<"file", string> };
  "handout.pdf": { answer: Blob };
  "happening": { answer: HappeningForm };
  "happenings": { answer: Record<"happenings", HappeningTask[]> };
  "headers": { answer: string[] };
  "holders": { answer: Record<"groups", Holders[]> };
  "icons": { answer: Record<"icons", Icon[]> };
  "length": { answer: number };
  "list": { answer: Table };
  "lists": { answer: AllLists };
  "live": { answer: LivePiece };
  "look": { answer: Record<"pictures", OfferedPicture[]> };
  "matches": { answer: FoundCells };
  "matching": { answer: Offered };
  "outline": { answer: Record<"documents", OutlinedDocument[]> };
  "owners": { answer: Record<"owners", ListedOwner[]> };
  "packets-plan": { answer: PacketsPlan };
  "packets.zip": { answer: Blob };
  "packing-plan": { answer: Plan };
  "pdf": { answer: Blob };
  [path: `picture/${string}.png`]: { answer: Blob };
  "pictures": { answer: Record<"tiles", ShownTile[]> };
  "precautions": { answer: Record<"offers", OfferedPrecaution[]> };
  "print-plan": { answer: Plan };
  "print-settings": { answer: PrintSettings };
  "printed": { answer: Printed };
  "printout": { answer: Blob };
  "problems": { answer: ProblemList };
  "progress": { answer: number };
  "project.zip": { answer: Blob };
  "recipients": { answer: Recipient[] };
  "renamed": { answer: Renamed };
  "reprint-plan": { answer: Plan };
  "secrets": { answer: HeldSecrets };
  "shared-sheet": { answer: SharedSheet };
  "site-state": { answer: Record<"is_out_of_date", boolean> };
  "start": { answer: Start };
  "starter-picture": { answer: Blob };
  "starters": { answer: Record<"starters", Starter[]> };
  "test-sheet.pdf": { answer: Blob };
  "tiles": { answer: Listing };
  "unmatched": { answer: Record<"files", string[]> };
  "zips": { answer: Record<"backup" | "copy", ZipContents> };
};

export type Posts = {
  "begin": { answer: null; body: NewProject };
  "borrow-icon": { answer: Record<"value", string>; body: Borrowed };
  "bring-in": { answer: BroughtIn };
  "design-edit": { answer: Design; body: DesignEdit };
  "design-start": { answer: Design; body: SentStart };
  "document": { answer: Record<"value", string> };
  "edit": { answer: EditedTable; body: Edit };
  "enquire": { answer: Record<"rulings", Ruling[]> };
  "export": { answer: Record<"notes", string[]> };
  "file": { answer: FileState; body: SentText };
  "follow-renaming": { answer: Record<"notice", string> };
  "happen": { answer: Happened; body: Report };
  "identify": { answer: Identified };
  "import": { answer: Imported };
  "keep-key": { answer: null };
  "kit": { answer: Blob };
  "leaving": { answer: null };
  "mark": { answer: Record<"said", string> };
  "match": { answer: Updated; body: Matched };
  "match-documents": { answer: DocumentPlan; body: SentNames };
  "new-file": { answer: FileState; body: SentFile };
  "new-key": { answer: Record<"name" | "file", string> };
  "new-set": { answer: Table; body: NewSet };
  "packets": { answer: PacketsMade };
  "packing": { answer: Blob };
  "redo": { answer: Stepped };
  "release-roster": { answer: Record<"list", string> };
  "remove-art": { answer: null };
  "remove-file": { answer: FileState; body: SentFile };
  "remove-set": { answer: null; body: SentList };
  "replace": { answer: Replaced; body: Search };
  "reprint": { answer: Blob };
  "shared-sheet": { answer: SharedSheet; body: SentAddress };
  "take-precaution": { answer: Record<"said", string> };
  "undo": { answer: Stepped };
  "unmark": { answer: Record<"said", string> };
  "update": { answer: Updated; body: Answered };
  "update-otherwise": { answer: BroughtIn; body: Answered };
  "upgrade": { answer: Record<"said", string[]> };
  "upload": { answer: Record<"value", string> };
};

export type About = {
  title: string;
  language: string;
  is_empty: boolean;
  is_sample: boolean;
  can_undo: boolean;
  can_redo: boolean;
  to_undo: string;
  to_redo: string;
  home: string;
};

export type AllLists = {
  lists: ListSummary[];
  can_add_set: boolean;
  layouts: string[];
};

export type Answered = {
  token: string;
  answers?: Record<string, string>;
};

export type ArtFile = {
  value: string;
  path: string;
  kind: string;
  version: string;
};

export type Borrowed = {
  name: string;
  author: string;
  source: string;
  licence: string;
  path: string;
};

export type BroughtIn = {
  file: string;
  review: Review | null;
};

export type Candidate = {
  row: number | null;
  name: string;
  owner: string;
  present: string;
  names: string[];
};

export type Cell = {
  text: string;
  value?: string;
  locked?: string;
};

export type CellChange = {
  row: number;
  column: string;
  text: string;
};

export type Chart = {
  title: string;
  note: string;
  legend: string;
  columns: ChartBar[];
  bars: ChartBar[];
  rows: ChartRow[];
  remarks: ChartRemark[];
  more: string;
};

export type ChartBar = {
  label: string;
  share: number;
  text: string;
  tone: string;
  span: number[];
};

export type ChartCell = {
  share: number | null;
  text: string;
};

export type ChartFigure = {
  value: string;
  label: string;
  tone: string;
};

export type ChartRemark = {
  subject: string;
  text: string;
  tone: string;
};

export type ChartRow = {
  label: string;
  cells: ChartCell[];
};

export type Charts = {
  figures: ChartFigure[];
  sides: Chart[][];
  notes: string[];
};

export type ChartsTitle = {
  title: string;
};

export type Choice = {
  value: string;
  label: string;
};

export type Choices = {
  tab: string;
  list: string;
  fields: Record<number, string>;
  set_name?: string;
  replaces?: boolean;
  defaults?: Record<string, string>;
  only?: [number, string] | null;
  shape?: TableShape | null;
  labels?: Record<number, string>;
};

export type Column = {
  key: string;
  label: string;
  group: string;
  help: string;
  required: boolean;
  used: boolean;
  default: string;
  control: string;
  choices: Choice[];
  takes_others?: boolean;
  takes_picture?: boolean;
  low?: number;
  high?: number;
};

export type ColumnGuess = {
  chosen: string;
  likely: Choice[];
  own: string;
};

export type Condition = {
  field: string;
  test: "filled" | "empty" | "is" | "is-not" | "formula";
  value: string;
};

export type Design = {
  key: string;
  title: string;
  side: "face" | "back";
  state: "stock" | "own" | "closed";
  why: string;
  can_be_stock: boolean;
  path: string;
  version: string;
  size: [number, number];
  shape: string;
  bleed: number;
  safe: number;
  picture: OfferedPicture;
  guides: Guides;
  row: ShownRow;
  things: Thing[];
  fields: DesignField[];
  findings: DesignFinding[];
  needs: Need[];
  shared: string;
  can_be_copied: boolean;
  reserved: Reserved[];
  selected: number[];
};

export type DesignChange = {
  do: string;
  things?: number[];
  kind?: string;
  field?: string;
  content?: SentPart[] | null;
  box?: number[];
  boxes?: number[][];
  turns?: number[];
  settings?: Record<string, SentSetting>;
  condition?: SentCondition | null;
  to?: string;
  index?: number | null;
};

export type DesignCheck = {
  version: string;
  count: number;
  faulty: number;
  rows: HardRow[];
};

export type DesignEdit = {
  design: string;
  version: string;
  changes: DesignChange[];
  row?: string;
  subject?: string;
};

export type DesignField = {
  key: string;
  label: string;
  kind: "text" | "image" | "icon" | "colour" | "qr";
  sample: string;
  values: string[];
  is_placed: boolean;
};

export type DesignFinding = {
  kind: "overflow" | "overlap" | "near-cut" | "error" | "warning";
  message: string;
  things: number[];
  lost: string;
};

export type DesignRow = {
  key: string;
  name: string;
};

export type DesignTools = {
  properties: Record<string, Property>;
  colours: NamedColour[];
  fonts: Named[];
};

export type Designable = {
  key: string;
  document: string;
  list: string;
  title: string;
  side: "face" | "back";
  state: "stock" | "own" | "closed";
  size: [number, number];
};

export type Diagnostic = {
  severity: string;
  path: string;
  line: number;
  column: number;
  code: string;
  message: string;
  remedy: string;
  excerpt: string;
  also_lines: number[];
};

export type DocumentPlan = {
  candidates: Candidate[];
  matched: (number | null)[];
};

export type Edit = {
  list: string;
  version: string;
  changes?: CellChange[];
  remove?: number[];
  renew?: number[];
  typing?: boolean;
  batch?: string;
};

export type EditedTable = {
  key: string;
  title: string;
  help: string;
  kind: "list" | "record";
  path: string;
  tab: string;
  version: string;
  locked: string;
  columns: Column[];
  takes_columns: boolean;
  takes_extra: boolean;
  options: string[];
  long_texts: string[];
  texts_folder: string;
  rows: Row[];
  notice: string;
};

export type EnquiryTask = {
  kind: "enquiry";
  id: string;
  game: string;
  words: Record<"title" | "about" | "label" | "example" | "aim", string>;
};

export type Entries = {
  entries: ListRow[];
  is_gone: boolean;
};

export type FileState = {
  version: string;
  is_own: boolean;
  is_built_in: boolean;
};

export type Finding = {
  key: string;
  kind: "asked" | "new" | "changed" | "gone" | "kept";
  list: string;
  row: string;
  column: string;
  here: string;
  there: string;
  side: "here" | "there" | null;
  base: string;
  possible: "here" | "there" | null;
  why: string;
};

export type FontSample = {
  value: string;
  label: string;
  picture: OfferedPicture;
};

export type FoundCell = {
  list: string;
  row: number;
  column: string;
  where: string;
  parts: string[];
  locked: string;
};

export type FoundCells = {
  cells: FoundCell[];
  total: number;
  changeable: number;
};

export type Guides = {
  cut: string;
  safe: string;
  fold: string;
};

export type HandoutRow = {
  who: string;
  what: string;
  hand_out: string;
  take_back: string;
};

export type Happened = {
  said: string;
  version: string;
  concerning: string[];
  lost: string[];
};

export type HappeningForm = {
  version: string;
  whom: Choice[];
  columns: Column[];
};

export type HappeningTask = {
  id: string;
  title: string;
  about: string;
  who: string;
  tick: string;
  action: string;
};

export type HardRow = {
  key: string;
  name: string;
  reason: "longest" | "emptiest" | "overflow" | "overlap" | "near-cut" | "error" | "warning";
  label: string;
  message: string;
  things: number[];
  picture: OfferedPicture;
};

export type HeldSecrets = {
  secrets: string[];
  private: (Record<"name" | "title", string>)[];
};

export type Holders = {
  game: string;
  kind: string;
  choices: Choice[];
};

export type Icon = {
  value: string;
  label: string;
  names: string[];
  svg: string;
};

export type Identified = {
  path: string;
  text: string;
  titles: string[];
};

export type Imported = {
  notes: string[];
  table: string;
};

export type KeyTask = {
  kind: "key";
  id: string;
  game: string;
  words: Record<"title" | "about" | "signed" | "unsigned" | "unsigned-means" | "care" | "lost" | "lost-means", string>;
  state: "kept" | "none" | "lost" | "faulty";
  name: string;
  takes_new: boolean;
};

export type ListGuess = {
  list: string;
  columns: ColumnGuess[];
  only: [number, string] | null;
};

export type ListRow = {
  list: string;
  row: number;
};

export type ListSummary = {
  key: string;
  title: string;
  help: string;
  kind: "list" | "record";
  group: string;
  count: number;
  exists: boolean;
};

export type ListedOwner = {
  key: string;
  name: string;
  about: string;
};

export type ListedProblem = {
  severity: "error" | "warning";
  path: string;
  line: number;
  column: number;
  code: string;
  message: string;
  remedy: string;
  excerpt: string;
  also_lines: number[];
  spots: Spot[];
};

export type ListedTile = {
  key: string;
  name: string;
  about: string;
  group: string;
  group_key: string;
  group_about: string;
  copies: number;
  size: [number, number];
  is_editable: boolean;
};

export type Listing = {
  switches: Switches;
  document: string;
  title: string;
  has_pieces: boolean;
  is_blind: boolean;
  is_public: boolean;
  has_backs: boolean;
  is_held_back: boolean;
  found: number;
  tiles: ListedTile[];
};

export type LivePiece = {
  document: string;
  piece: string;
  state: string;
  pictures: OfferedPicture[];
};

export type Marked = {
  what: Unmarked;
  when: string;
  is_kept: boolean;
  can_unmark: boolean;
};

export type Matched = {
  file: string;
  tables: Choices[];
  version?: string;
};

export type Named = {
  value: string;
  label: string;
};

export type NamedColour = {
  value: string;
  label: string;
  code: string;
};

export type Need = {
  field: string;
  message: string;
};

export type NewProject = {
  name: string;
  language?: string;
  title?: string;
  answer?: string;
};

export type NewSet = {
  name: string;
  layout?: string;
};

export type Offered = {
  file: string;
  version: string;
  is_imported: boolean;
  lists: OfferedList[];
  tables: OfferedTable[];
  layouts: Choice[];
  is_lone: boolean;
};

export type OfferedColumn = {
  number: number;
  letters: string;
  header: string;
  samples: string[];
  kinds: [string, number][];
  label: string;
};

export type OfferedField = {
  key: string;
  label: string;
  takes_several: boolean;
};

export type OfferedList = {
  key: string;
  title: string;
  group: string;
  count: number;
  required: Record<string, string>;
  switches: string[];
  fields: OfferedField[];
};

export type OfferedPicture = {
  digest: string;
  size: [number, number];
  side: string;
  shape: string;
  guides: Guides;
  text: string;
};

export type OfferedPrecaution = {
  id: string;
  about: string;
  action: string;
};

export type OfferedShape = {
  header_row: number;
  layout: string;
  title: string;
  every_row: boolean;
};

export type OfferedStart = {
  key: string;
  title: string;
  picture: OfferedPicture;
};

export type OfferedTable = {
  tab: string;
  name: string;
  count: number;
  read_as: string;
  likeliest: string;
  shape: OfferedShape;
  first_rows: [number, string][];
  columns: OfferedColumn[];
  guesses: ListGuess[];
};

export type OutlinedDocument = {
  name: string;
  title: string;
  count: number | null;
};

export type PacketsMade = {
  changes: string[];
  notes: string[];
};

export type PacketsPlan = {
  secrets: string[];
};

export type Part = {
  text: string;
  field: string;
};

export type PdfContents = {
  pages: number[];
  pieces: number;
  owners: string[];
  secrets: string[];
  all_pieces: number;
  all_secrets: string[];
};

export type Plan = {
  errors: string[];
  files: PlannedFile[];
  paper: string;
  notes: string[];
  secrets: string[];
  changes: HandoutRow[];
  reasons: string[];
  in_older_design: string[];
};

export type PlannedFile = {
  path: string;
  title: string;
  game: string;
  pieces: number;
  sheets: number;
  secrets: string;
  is_two_sided: boolean;
  how: string;
  labels: [number, number] | null;
};

export type PrintSettings = {
  values: PrintValues;
  bounds: Record<"paper" | "card" | "back_offset" | "bleed" | "gap" | "margin", [number, number]>;
  sizes: Record<"paper" | "card", Record<string, [number, number]>>;
  has_economy: boolean;
};

export type PrintValues = {
  language: string;
  paper: [number, number];
  card: [number, number];
  sides: string;
  manual_duplex: string;
  ink: string;
  marks: string;
  back_offset: [number, number];
  bleed: number;
  gap: number;
  margin: number;
};

export type Printed = {
  last_marked: string;
  unmarked: Unmarked[];
  marked: Marked[];
};

export type ProblemList = {
  problems: ListedProblem[];
  more: number;
  is_held_back: boolean;
  can_upgrade: boolean;
  is_unbegun: boolean;
};

export type Property = {
  label: string;
  type: "number" | "flag" | "choice" | "colour" | "font";
  choices: Named[];
  least: number;
  most: number;
  step: number;
  unit: string;
  takes_field: boolean;
  may_be_none: boolean;
};

export type Question = {
  text: Record<string, string>;
  answers: Record<string, Record<string, string>>;
};

export type Recipient = {
  id: string;
  name: string;
  player: string;
};

export type Renamed = {
  names: (Record<"old" | "new", string>)[];
  cells: number;
};

export type Replaced = {
  cells: number;
  notice: string;
};

export type Report = {
  task: string;
  version: string;
  who: string;
  is_ticked?: boolean;
  row?: Record<string, string>;
};

export type Reserved = {
  label: string;
  box: [number, number, number, number];
};

export type Review = {
  token: string;
  kind: "tables" | "workbook" | "zip";
  name: string;
  remarks: ShownRemark[];
  findings: Finding[];
  other_way: "" | "match" | "whole";
};

export type Row = {
  id: string;
  name: string;
  cells: Record<string, Cell>;
};

export type Ruling = {
  level: "clean" | "warning" | "error" | "nothing";
  headline: string;
  text: string;
  subject: string;
  table: string[][];
};

export type Search = {
  text: string;
  by?: string;
  list?: string;
  match_case?: boolean;
  whole_words?: boolean;
};

export type SentAddress = {
  address: string;
};

export type SentCondition = {
  field: string;
  test: string;
  value?: string;
};

export type SentFile = {
  file: string;
  version?: string;
};

export type SentList = {
  list: string;
  version: string;
};

export type SentNames = {
  list: string;
  column: string;
  paths: string[];
};

export type SentPart = {
  text?: string;
  field?: string;
};

export type SentSetting = {
  value?: string | null;
  field?: string;
  cases?: Record<string, string> | null;
};

export type SentStart = {
  design: string;
  start: string;
  row?: string;
  picture?: string;
};

export type SentText = {
  file: string;
  version: string;
  text: string;
  typing?: boolean;
  in_unicode?: boolean;
};

export type Setting = {
  value: string;
  field: string;
  is_set: boolean;
  cases: Record<string, string>;
  otherwise: string;
};

export type SharedSheet = {
  address: string;
  link: string;
  roster: string;
};

export type ShownCharts = {
  charts: Charts | null;
  is_held_back: boolean;
};

export type ShownRemark = {
  level: "info" | "warning";
  text: string;
};

export type ShownRow = {
  key: string;
  name: string;
  number: number;
  count: number;
};

export type ShownTile = {
  state: string;
  pictures: OfferedPicture[];
};

export type Spot = {
  list: string;
  row: number | null;
  column: string;
  title: string;
  message: string;
  remedy: string;
};

export type Start = {
  language: string;
  words: Record<string, Record<string, string>>;
  choices: Record<string, string[]>;
};

export type Starter = {
  name: string;
  title: Record<string, string>;
  about: Record<string, string>;
  question: Question | null;
};

export type Stepped = {
  said: string;
  is_done: boolean;
  can_undo: boolean;
};

export type StoredFile = {
  version: string;
  is_own: boolean;
  is_built_in: boolean;
  text: string;
  encoding: string;
};

export type Switches = {
  lang: string;
  look: string;
  paper: string;
  card: string;
  ink: string;
};

export type Table = {
  key: string;
  title: string;
  help: string;
  kind: "list" | "record";
  path: string;
  tab: string;
  version: string;
  locked: string;
  columns: Column[];
  takes_columns: boolean;
  takes_extra: boolean;
  options: string[];
  long_texts: string[];
  texts_folder: string;
  rows: Row[];
};

export type TableShape = {
  header_row: number;
  layout: string;
  title: string;
  every_row: boolean;
};

export type Thing = {
  kind: "text" | "image" | "icon" | "shape" | "qr" | "pattern" | "part";
  label: string;
  box: [number, number, number, number];
  turn: number;
  is_shown: boolean;
  is_locked: boolean;
  content: Part[];
  settings: Record<string, Setting>;
  condition: Condition | null;
};

export type Unmarked = {
  id: string;
  kind: "kit" | "part" | "reprint";
  number: number;
  documents: string[];
  people: string[];
};

export type Updated = {
  lists: string[];
  review: Review | null;
  remarks: string[];
};

export type ZipContents = {
  secrets: string[];
  notes: string[];
  files: string[];
  refusal: string;
};
