"""The rows of the card or the panel, and the board between them. The stage places them."""
