"""`playbyear web`: pages are devices and subscribers of the same session, and hold no rules."""
