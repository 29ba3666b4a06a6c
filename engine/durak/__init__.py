"""The Durak family of card games."""
