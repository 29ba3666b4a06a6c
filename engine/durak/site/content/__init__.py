"""What a site is made from: its pages' outlines, its examples, its scripts and styles, and the Play runtime."""
