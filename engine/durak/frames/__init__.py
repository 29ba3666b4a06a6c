"""A replay as the viewer needs it: its frames, the choices at a question, and the seating."""
