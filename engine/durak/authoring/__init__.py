"""Tools for people who write replays: reconstructing hands, finding examples, and respelling."""
