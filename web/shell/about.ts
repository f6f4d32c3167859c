// What the frame knows of the open project.

export interface About {
  title: string;
  /** Of its sheets. */
  language: string;
  is_empty: boolean;
  /** An empty folder shows the starter, which cannot be changed. */
  is_sample: boolean;
  can_undo: boolean;
  can_redo: boolean;
}
